// Tools that list local sockets, but ask a name server about a host in their filter.
import { type Argument, textsOf } from "../../model/argument.js";
import { type Analyzer, type Call, hasFlag, type Report, valuesOf } from "../common/analyzer.js";
import { connects } from "../common/network.js";

const DOMAIN = /\.[a-z]/i;
// A name without a dot is looked up too. An address has no letter before its first colon, or else a second colon.
const HOST = String.raw`(?!localhost\b|unix:|[\da-f]*:[\da-f]*:)[\d.-]*[a-z_\\]`;
// In a filter of ss, any word is a host but for the leading states, the keywords, and the value of a port, device or mark.
const STATES = /^(?:(?:state|exclude|excl) \S+ ?)+/;
const OTHER_CONDITION =
  /(?<![^\s(!])(?:[sd]port|dev|fwmark|cgroup)(?:\s*[!=<>]+\s*|\s+(?:(?:eq|neq?|[gl](?:t|eq?))\s+)?)\S+/g;
const KEYWORD = "(?:and|or|not|dst|src|eq|autobound)(?![^\\s=)])";
const FILTERED_HOST = new RegExp(String.raw`(?<![^\s(!=[])(?:inet6?:)?(?!${KEYWORD}|inet6?:)${HOST}`, "i");
const HOST_AFTER_AT = new RegExp(`@${HOST}`, "i");
const HOST_AFTER_COMMA = new RegExp(`^[^,]*,${HOST}`, "i");

function lookUp(call: Call, word: Argument | undefined): Report {
  return { actions: word ? [{ ...connects(word, call), host: null }] : [] };
}

/** `ss dst example.com`, and `ss db`, which looks the name up before it finds the filter wrong. */
export const readSocketFilter: Analyzer = (call) =>
  FILTERED_HOST.test(textsOf(call.operands).join(" ").replace(STATES, "").replace(OTHER_CONDITION, ""))
    ? lookUp(call, call.operands[0])
    : lookUp(
        call,
        call.operands.find(({ text, unknown }) => DOMAIN.test(text) || unknown?.carriesData),
      );

/** `fuser 22,example.com/tcp`. */
export const readFuser: Analyzer = (call) => {
  const mayNameHost = ({ text, unknown }: Argument): boolean =>
    unknown
      ? unknown.carriesData && !/^[^,]*\//.test(unknown.prefix)
      : text.includes(",") && (DOMAIN.test(text) || HOST_AFTER_COMMA.test(text));
  return lookUp(call, call.operands.find(mayNameHost));
};

/** `lsof -i @example.com`. No host comes after the colon of a port, and none is in a path. */
export const readLsof: Analyzer = (call) => {
  const addresses = hasFlag(call, "-i") ? [...valuesOf(call, "-i"), ...call.operands] : [];
  return lookUp(
    call,
    addresses.find(({ text, unknown }) => {
      if (HOST_AFTER_AT.test(text) || (text.includes("@") && DOMAIN.test(text))) return true;
      return unknown?.carriesData && (unknown.splits || !/[:/]/.test(unknown.prefix));
    }),
  );
};
