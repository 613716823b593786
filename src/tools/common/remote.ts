// The command that ssh, `docker exec` or `kubectl exec` runs in another place. It is judged as a line of its own.
import { type Argument, textsOf, unproved } from "../../model/argument.js";
import { askFinding, opaque } from "../../model/finding.js";
import { alwaysQuote } from "../../model/quote.js";
import { type Call, type LanguageReader, type Report, valuesOf } from "./analyzer.js";

/** ssh joins its words with blanks, and the remote shell reads the result. */
export const readSshCommand: LanguageReader = (words, call) => {
  const text = textsOf(words).join(" ");
  const report = remote(words, text, call);
  // In fish, `'a\'` leaves the quote open. Shells differ on which quotes pair up, so any two count.
  if (
    !text
      .split("'")
      .slice(1, -1)
      .some((piece) => piece.includes("\\"))
  )
    return report;
  const message = "the login shell there may be fish, which reads a backslash between single quotes as an escape";
  const span = report.remote?.[0]?.span ?? call.program.span;
  const finding = askFinding("unsupported", message, span, "Use double quotes inside the remote command.");
  return { ...report, findings: [...(report.findings ?? []), finding] };
};

/** A container gets the words as they are, in the folder that `--workdir` names. */
export const readExecCommand: LanguageReader = (words, call) => {
  const folder = valuesOf(call, "--workdir").at(-1);
  const command = textsOf(words).map(alwaysQuote).join(" ");
  return remote(words, folder ? `cd ${alwaysQuote(folder.text)} && ${command}` : command, call);
};

function remote(words: readonly Argument[], text: string, call: Call): Report {
  const [first, last] = [words[0], words.at(-1)];
  // Without a command, a shell reads the input. ssh also takes flags after the host's name.
  if (!first || !last || first.text[0] === "-")
    return { findings: [opaque(call.tool.path, call.program.span)], remote: [] };
  return {
    findings: call.words.filter(({ unknown }) => unknown).map((word) => unproved(word, "change what runs there")),
    remote: [{ text, span: [first.span[0], last.span[1]], unknown: null }],
  };
}
