// The hook in a host's JSON settings.
import { isDeepStrictEqual } from "node:util";
import { getNodeValue, type Node, parse } from "jsonc-parser";
import type { Fields } from "../common/fields.js";
import { checkSyntax, parseSettings } from "../common/settings-files.js";
import { QUOTE_VARIABLE } from "../common/windows-shells.js";
import type { Commands, HookFormat, Host, JsonLayout } from "../host.js";
import { isOurCommand } from "./command.js";
import { append, childOf, holdsOnly, remove, replace } from "./json-edit.js";
import { isForSeveralShells } from "./windows-command.js";

const STYLES = {
  grouped: { commandKey: "command", empty: "{}\n" },
  flat: { commandKey: "bash", empty: '{\n  "version": 1\n}\n' },
};

interface Found {
  /** The item of the event's list: the hook itself, or the group that holds it. */
  group: Node;
  hook: Node;
  command: Node;
}

/** The format of a host that keeps hooks in JSON. */
export function jsonFormat(host: Host, { events, style, fields, env, syntax }: JsonLayout): HookFormat {
  const { commandKey, empty } = STYLES[style];
  const { key: windowsKey, escapesQuotes } = host.windows;
  const allEvents = [...Object.values(events), host.output.event];

  function ours(text: string, event: string): Found[] {
    const groups = childOf(childOf(parseSettings(text), "hooks"), event)?.children ?? [];
    return groups.flatMap((group) =>
      (style === "flat" ? [group] : (childOf(group, "hooks")?.children ?? [])).flatMap((hook) => {
        const command = childOf(hook, commandKey);
        return command && isOurCommand(command.value, host) ? [{ group, hook, command }] : [];
      }),
    );
  }

  function hookFor(event: string, { windows, ...posix }: Commands): Fields {
    const phase = event === host.output.event ? "output" : "tool";
    const variables = windows && escapesQuotes ? { ...env, [QUOTE_VARIABLE]: '"' } : env;
    const commands = { [commandKey]: posix[phase], ...(windows && { [windowsKey ?? commandKey]: windows[phase] }) };
    return { type: "command", ...commands, ...fields, ...(variables && { env: variables }) };
  }

  function addTo(text: string, event: string, hook: Fields): string {
    const [found, ...more] = ours(text, event);
    const command = hook[commandKey];
    // Without a matcher, the hook is called for every tool.
    const matching = event !== host.output.event && { matcher: Object.keys(host.tools).join("|") };
    const group = style === "flat" ? { ...matching, ...hook } : { ...matching, hooks: [hook] };
    // Every key counts: `async`, `if` or a short timeout lets calls pass unchecked.
    if (found && more.length === 0 && differsOnlyIn(found.group, group, style === "flat" ? commandKey : "hooks")) {
      // In place, because Codex trusts the hooks that follow by their position.
      if (style === "grouped" && !differsOnlyIn(found.hook, hook, commandKey)) return replace(text, found.hook, hook);
      return found.command.value === command ? text : replace(text, found.command, command);
    }
    return appendGroup(removeFrom(text, event), event, group);
  }

  function removeFrom(text: string, event: string): string {
    const [found] = ours(text, event);
    return found ? removeFrom(remove(text, outermost(text, found)), event) : text;
  }

  return {
    add(text = "", commands) {
      const start = parseSettings(text) ? text : text.replace(/[^\n\ufeff]$/, "$&\n") + empty;
      checkSyntax(text, syntax);
      const result = allEvents.reduce((edited, event) => addTo(edited, event, hookFor(event, commands)), start);
      checkComments(result);
      return result;
    },
    remove(text) {
      const edited = allEvents.reduce(removeFrom, text);
      return style === "flat" && edited !== text && edited === empty ? undefined : edited;
    },
    find(text, phase) {
      const event = phase === "output" ? host.output.event : events.tool;
      const [found] = ours(text, event);
      if (!found) return undefined;
      const [group = 0, index = 0] = [found.group, found.hook].map((node) => node.parent?.children?.indexOf(node));
      const command = found.command.value as string;
      const forWindows: unknown = windowsKey
        ? childOf(found.hook, windowsKey)?.value
        : isForSeveralShells(command) && command;
      return {
        command,
        ...(typeof forWindows === "string" && { windowsCommand: forWindows }),
        place: { event, group, index, value: getNodeValue(found.group) },
      };
    },
  };
}

/** Gemini CLI and Qwen Code end a `//` comment only at a line feed, so one before a lone CR hides what follows it. */
function checkComments(text: string): void {
  const withoutLoneCr = text.replace(/\r(?!\n)/g, " ");
  if (withoutLoneCr !== text && !isDeepStrictEqual(parse(withoutLoneCr), parse(text)))
    throw new Error("a comment ends in a lone CR, so the host reads on past it. Save the file with LF line ends");
}

function differsOnlyIn(node: Node, expected: object, key: string): boolean {
  // The parser's objects have no prototype, which the copy gives them.
  return isDeepStrictEqual({ ...structuredClone(getNodeValue(node)), [key]: null }, { ...expected, [key]: null });
}

function appendGroup(text: string, event: string, group: object): string {
  const root = parseSettings(text) as Node;
  const hooks = childOf(root, "hooks");
  if (!hooks) return append(text, root, { [event]: [group] }, "hooks");
  if (hooks.type !== "object") throw new Error('"hooks" is not an object');
  const groups = childOf(hooks, event);
  if (!groups) return append(text, hooks, [group], event);
  if (groups.type !== "array") throw new Error(`"hooks.${event}" is not an array`);
  return append(text, groups, group);
}

/** The hook, or the largest part of the settings that exists only to hold it. */
function outermost(text: string, { group, hook }: Found): Node {
  if (hook !== group && !holdsOnly(text, hook.parent as Node, hook)) return hook;
  const groups = group.parent as Node;
  if (!holdsOnly(text, groups, group)) return group;
  const hooks = groups.parent?.parent as Node;
  return holdsOnly(text, hooks, groups) ? hooks : groups;
}
