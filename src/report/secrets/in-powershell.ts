// Secrets that only PowerShell's own ways of setting one mark.
import type { Span } from "../../model/span.js";
import { holdsSecret } from "../mask.js";

const QUOTED = String.raw`(?<value>'[^'\n]{1,4096}'|"[^"\n]{1,4096}")`;
const SETTERS: readonly string[] = [
  String.raw`::SetEnvironmentVariable\( ?["'](?<name>\w+)["'] ?, ?${QUOTED}`,
  String.raw`\bConvertTo-SecureString(?: +-\w+){0,4} +(?<value>'[^'\n]+'|"[^"\n]+"|[^\s$(;|-][^\s;|)]*)`,
  String.raw`${QUOTED} ?\| ?ConvertTo-SecureString\b`,
];

export function secretsInPowerShell(text: string): Span[] {
  if (!/SetEnvironmentVariable|ConvertTo-SecureString/i.test(text)) return [];
  return SETTERS.flatMap((source) =>
    [...text.matchAll(new RegExp(source, "gid"))].flatMap(({ groups, indices }): Span[] => {
      const [start = 0, end = 0] = indices?.groups?.value ?? [];
      const quote = /['"]/.test(text[start] ?? "") ? 1 : 0;
      return groups?.name === undefined || holdsSecret(groups.name) ? [[start + quote, end - quote]] : [];
    }),
  );
}
