// Finds the SQL that each client is given.
import { type Argument, isLiteral, literalIn, textsOf, unproved } from "../../model/argument.js";
import { askFinding, effectFinding, excerpt, type Finding } from "../../model/finding.js";
import { flagOf } from "../../schema/compile.js";
import { reads, reveals } from "../common/actions.js";
import { type Analyzer, type Call, hasFlag, type Report, usesOf, valuesOf } from "../common/analyzer.js";
import { namesCredential } from "./credentials.js";
import { MYSQL, POSTGRES, SQLITE } from "./dialects.js";
import { checkStatement, type Dialect } from "./sql.js";
import { type SqlToken, statementsOf, syntaxAt, Unproved } from "./sql-tokens.js";
import { CHANGING_STATEMENTS } from "./sql-vocabulary.js";

function objection(problem: string, { span }: Argument): Finding {
  return askFinding(
    "unknown-argument",
    `the SQL has ${problem}, which is not known to be read-only`,
    span,
    undefined,
    "SQL",
  );
}

/** The objection to some SQL, if `attempt` throws one. */
function tried(word: Argument, attempt: () => Finding[]): Finding[] {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Unproved) return [objection(error.message, word)];
    throw error;
  }
}

function readSql(word: Argument, dialect: Dialect): Finding[] {
  if (word.unknown) return [unproved(word, "be any SQL")];
  const judge = (tokens: readonly SqlToken[]): Finding[] => {
    const verb = syntaxAt(tokens, 0);
    if (Object.hasOwn(CHANGING_STATEMENTS, verb))
      return [effectFinding(CHANGING_STATEMENTS[verb] ?? "write", verb, word.span, "SQL")];
    return tried(word, () => {
      checkStatement(tokens, dialect);
      return [];
    });
  };
  return tried(word, () => statementsOf(word.text, dialect).flatMap(judge));
}

/** Reads the SQL in the arguments, or else in the input. */
function readGiven(texts: readonly Argument[], call: Call, dialect: Dialect): Report {
  const { input, program, tool } = call;
  const given = texts.length > 0 || input.kind !== "text" ? texts : [input.text];
  if (given.length === 0) {
    const message = `${excerpt(tool.path)} runs statements that the command does not show`;
    return { findings: [askFinding("unknown-command", message, program.span, undefined, tool.path)] };
  }
  const showsCredential = namesCredential([...given, ...call.operands, ...valuesOf(call, "--database")]);
  return {
    findings: given.flatMap((text) => readSql(text, dialect)),
    actions: showsCredential ? [reveals(given[0] as Argument, "credential")] : [],
  };
}

function withFindings(report: Report, findings: readonly Finding[]): Report {
  return { ...report, findings: [...(report.findings ?? []), ...findings] };
}

/** In an argument, a command of the client takes all the lines after it as its own arguments. */
function multilineCommands(texts: readonly Argument[], start: string): Finding[] {
  return texts
    .filter(({ text }) => text.startsWith(start) && text.includes("\n"))
    .map((word) => objection("a client command of several lines", word));
}

export const psql: Analyzer = (call) => {
  const texts = valuesOf(call, "-c");
  if (texts.length === 0 && hasFlag(call, "-l")) return {};
  // Without a terminal, a password prompt takes the first line of the input, which may open a string around `\!`.
  const typed = texts.length === 0 && call.input.kind === "text" && !hasFlag(call, "-w") ? call.input.text : null;
  const rest = typed?.text.slice(typed.text.indexOf("\n") + 1);
  const afterPrompt = typed && rest?.includes("\\") ? readSql(literalIn(typed, rest), POSTGRES) : [];
  return withFindings(readGiven(texts, call, POSTGRES), [...multilineCommands(texts, "\\"), ...afterPrompt]);
};

export const mysql: Analyzer = (call) => {
  const texts = valuesOf(call, "-e");
  // The client joins the values of several -e.
  const joined = texts[1] ? [literalIn(texts[1], textsOf(texts).join(" "))] : [];
  const prompt = texts.length === 0 ? usesOf(call, "--password").find(({ values }) => values.length === 0) : undefined;
  const report = readGiven([...texts, ...joined], call, MYSQL);
  if (!prompt) return report;
  const message = "without a terminal, the password prompt reads the start of the SQL, and the rest may mean anything";
  return withFindings(report, [askFinding("unsupported", message, prompt.word.span, "Give the SQL with -e.")]);
};

// `file://localhost/a` names /a.
const READ_ONLY_ADDRESS = /^file:(?:\/\/(?:localhost)?(?=\/))?([^?#%]+)\?mode=ro(?:&immutable=1)?$/;

export const sqlite: Analyzer = (call) => {
  const { tool, program, input } = call;
  // The shell takes its flags from anywhere.
  const [database, ...texts] = call.operands.filter(({ text, unknown }) => unknown || !flagOf(tool, text));
  const report = readGiven(texts, call, SQLITE);
  const first = valuesOf(call, "-cmd");
  const findings = [...first.flatMap((text) => readSql(text, SQLITE)), ...multilineCommands([...first, ...texts], ".")];
  // Newer shells run an argument that is named like a script, and all end a statement at a line with only `go` or a slash.
  const script = call.operands.find(({ text }) => /\.(?:sql|txt)$/i.test(text));
  if (script) findings.push(objection("the name of a script", script));
  if (input.kind === "text" && /^[ \t]*(?:go|\/)[ \t]*(?:$|--|\/\*)/im.test(input.text.text))
    findings.push(objection("a line that ends a statement", input.text));
  if (!database || isLiteral(database, ":memory:")) return withFindings(report, findings);

  const address = database.unknown ? undefined : READ_ONLY_ADDRESS.exec(database.text)?.[1];
  const mayBeAddress = database.unknown
    ? "file:".startsWith(database.unknown.prefix.slice(0, 5))
    : database.text.startsWith("file:");
  if (database.unknown && (mayBeAddress || database.unknown.several))
    findings.push(unproved(database, "be an address with settings, or SQL"));
  else if (address === undefined && (mayBeAddress || !hasFlag(call, "-readonly"))) {
    const message = `${excerpt(tool.path)} creates a missing database, and writes an existing one's log back into it`;
    findings.push(
      askFinding(
        "unknown-argument",
        message,
        program.span,
        mayBeAddress ? undefined : "Put -readonly before the database.",
        tool.path,
      ),
    );
  }
  // The shell runs a -cmd as soon as it meets the flag, so a later -safe comes too late.
  if (!usesOf(call, "-safe", "-cmd", "-init")[0]?.flag.names.includes("-safe")) {
    const message = `a view in the database can make ${excerpt(tool.path)} run a program`;
    const hint = `Put -safe before ${first.length > 0 ? "the first -cmd" : "the database"}.`;
    findings.push(askFinding("unknown-argument", message, program.span, hint, tool.path));
  }
  const opened = reads(address === undefined ? database : literalIn(database, address), call);
  return { ...withFindings(report, findings), actions: [opened, ...(report.actions ?? [])] };
};
