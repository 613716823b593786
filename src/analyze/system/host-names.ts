// Tools that list local sockets, but ask a name server about a host in their filter.
import { type Argument, textsOf } from "../../model/argument.js";
import { type Analyzer, hasFlag, type Report, valuesOf } from "../report.js";

const DOMAIN = /\.[a-z]/i;
// A name without a dot is looked up too. An address has no letter before its first colon, or else a second colon.
const HOST = String.raw`(?!localhost\b|unix:|[\da-f]*:[\da-f]*:)[\d.-]*[a-z_\\]`;
const FILTERED_HOST = new RegExp(String.raw`\b(?:dst|src)[\s=]+(?:eq\s+)?(?:inet6?:)?(?!eq\s|inet6?:)${HOST}`, "i");
const HOST_AFTER_AT = new RegExp(`@${HOST}`, "i");
const HOST_AFTER_COMMA = new RegExp(`^[^,]*,${HOST}`, "i");

function lookUp(word: Argument | undefined): Report {
  return { actions: word ? [{ kind: "network", span: word.span }] : [] };
}

/** `ss dst example.com` */
export const readSocketFilter: Analyzer = ({ operands }) =>
  FILTERED_HOST.test(textsOf(operands).join(" "))
    ? lookUp(operands[0])
    : lookUp(operands.find(({ text, unknown }) => DOMAIN.test(text) || unknown?.carriesData));

/** `fuser 22,example.com/tcp`. */
export const readFuser: Analyzer = (call) => {
  const mayNameHost = ({ text, unknown }: Argument): boolean =>
    unknown
      ? unknown.carriesData && !/^[^,]*\//.test(unknown.prefix)
      : text.includes(",") && (DOMAIN.test(text) || HOST_AFTER_COMMA.test(text));
  return lookUp(call.operands.find(mayNameHost));
};

/** `lsof -i @example.com`. No host comes after the colon of a port, and none is in a path. */
export const readLsof: Analyzer = (call) => {
  const addresses = hasFlag(call, "-i") ? [...valuesOf(call, "-i"), ...call.operands] : [];
  return lookUp(
    addresses.find(({ text, unknown }) => {
      if (HOST_AFTER_AT.test(text) || (text.includes("@") && DOMAIN.test(text))) return true;
      return unknown?.carriesData && (unknown.splits || !/[:/]/.test(unknown.prefix));
    }),
  );
};
