// The network actions of a command.
import type { NetworkAction } from "../../model/action.js";
import { bareHostOf, hostOf } from "../../model/address.js";
import { type Argument, certainText, wordFrom } from "../../model/argument.js";
import { flatMap } from "../../model/lists.js";
import type { Call } from "./analyzer.js";

// Many tools take a URL in place of a name or a file, as in `kubectl get -f a.yaml,https://example.com/b.yaml`.
const URL_START = /(?<=^|[,=:])(?:https?|ftps?|wss?|oci|ssh|git(?:\+\w+)?):\/\//gi;
const PAST_HOST = /^(?:https?:\/\/)?[^/]+\/(?<!:\/)/i;
// Docker takes the first part of an image's name for a host if it could not be the name of a user.
const REGISTRY = /^(?:localhost\/|(?=[^/]*[.:A-Z])[^/]*\/)/;
const MAX_URLS = 8;

/** The tool talks to the server that it is set up for. */
export function connects({ span }: Argument, { tool }: Call): NetworkAction {
  return { kind: "network", tool: tool.path.split(" ", 1)[0] as string, reaches: tool.reaches, span };
}

/** The tool talks to a host that the text does not show. */
export function connectsAnywhere(word: Argument, call: Call): NetworkAction {
  return { ...connects(word, call), host: null };
}

/** The tool talks to the host whose bare name the word is. */
export function connectsToHost(word: Argument, call: Call): NetworkAction {
  return { ...connects(word, call), host: word.unknown ? null : bareHostOf(word.text) };
}

/** The tool talks to the registry that an image's name starts with, or else to its default one. */
export function connectsToRegistry(image: Argument, call: Call): NetworkAction {
  return mayHideHost(image) || REGISTRY.test(certainText(image)) ? connectsTo(image, call) : connects(image, call);
}

/** The tool talks to the host in an address, which may have a scheme, a login and a path. */
export function connectsTo(word: Argument, call: Call): NetworkAction {
  return { ...connects(word, call), host: mayHideHost(word) ? null : hostOf(certainText(word)) };
}

/** One action for each URL among the arguments of a command that uses the network. */
export function connectionsToUrls(call: Call): NetworkAction[] {
  const anywhere = (word: Argument): NetworkAction => connectsAnywhere(word, call);
  const named = flatMap([...flatMap(call.flags, ({ values }) => values), ...call.operands], (word) => {
    const starts = [...certainText(word).matchAll(URL_START)].map(({ index }) => index);
    return starts.length > MAX_URLS ? [anywhere(word)] : starts.map((at) => connectsTo(wordFrom(word, at), call));
  });
  return [...named, ...call.operands.filter((word) => mayHideHost(word) && !word.unknown?.isInteger).map(anywhere)];
}

/** Whether the unknown part of the word could choose a host, as in `{h,}ttps://example.com`. */
function mayHideHost({ unknown }: Argument): boolean {
  return unknown !== null && (unknown.splits || !PAST_HOST.test(unknown.prefix));
}
