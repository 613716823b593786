// Checks the SQL that a client is given in its arguments or on its input.

import { type Argument, unproved } from "../../../model/argument.js";
import { askFinding, effectFinding, excerpt, type Finding } from "../../../model/finding.js";
import { reveals } from "../../common/actions.js";
import { type Call, type Report, valuesOf } from "../../common/analyzer.js";
import { checkStatement, type Dialect } from "./statement.js";
import { type SqlToken, statementsOf, syntaxAt, UnsupportedSql } from "./tokens.js";
import { CHANGING_STATEMENTS } from "./vocabulary.js";

export function unsupportedSqlFinding(problem: string, { span }: Argument): Finding {
  return askFinding(
    "unknown-argument",
    `the SQL has ${problem}, which is not known to be read-only`,
    span,
    undefined,
    "SQL",
  );
}

/** Runs `attempt`, and turns an `UnsupportedSql` error into a finding. */
function catchUnsupported(word: Argument, attempt: () => Finding[]): Finding[] {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof UnsupportedSql) return [unsupportedSqlFinding(error.message, word)];
    throw error;
  }
}

export function readSql(word: Argument, dialect: Dialect): Finding[] {
  if (word.unknown) return [unproved(word, "be any SQL")];
  const judge = (tokens: readonly SqlToken[]): Finding[] => {
    const verb = syntaxAt(tokens, 0);
    if (Object.hasOwn(CHANGING_STATEMENTS, verb))
      return [effectFinding(CHANGING_STATEMENTS[verb] ?? "write", verb, word.span, "SQL")];
    return catchUnsupported(word, () => {
      checkStatement(tokens, dialect);
      return [];
    });
  };
  return catchUnsupported(word, () => statementsOf(word.text, dialect).flatMap(judge));
}

/** Reads the SQL in the arguments, or else in the input. */
export function readClientSql(texts: readonly Argument[], call: Call, dialect: Dialect): Report {
  const { input, program, tool } = call;
  const given = texts.length > 0 || input.kind !== "text" ? texts : [input.text];
  if (given.length === 0) {
    const message = `${excerpt(tool.path)} runs statements that the command does not show`;
    return {
      findings: [askFinding("unknown-command", message, program.span, "Put the SQL in the command.", tool.path)],
    };
  }
  const showsCredential = namesCredential([...given, ...call.operands, ...valuesOf(call, "--database")]);
  return {
    findings: given.flatMap((text) => readSql(text, dialect)),
    actions: showsCredential ? [reveals(given[0] as Argument, "credential")] : [],
  };
}

export function withFindings(report: Report, findings: readonly Finding[]): Report {
  return { ...report, findings: [...(report.findings ?? []), ...findings] };
}

/** In an argument, a command of the client takes all the lines after it as its own arguments. */
export function multilineCommands(texts: readonly Argument[], start: string): Finding[] {
  return texts
    .filter(({ text }) => text.startsWith(start) && text.includes("\n"))
    .map((word) => unsupportedSqlFinding("a client command of several lines", word));
}

// Each entry lists words that must all occur. psql's \deu+, \des+ and \dRs+ print connection settings.
const CREDENTIAL_WORDS: readonly string[] = [
  ..."pg_authid pg_shadow pg_user_mapping pg_user_mappings pg_subscription pg_hba_file_rules primary_conninfo".split(
    " ",
  ),
  ..."\\deu \\des \\drs authentication_string global_priv".split(" "),
  "show grants",
  "show create user",
  "mysql user *",
  "mysql user password",
  "mysql servers",
];

/** Whether the SQL may print the passwords that a server stores, or their hashes. */
function namesCredential(texts: readonly Argument[]): boolean {
  const found = new Set(texts.flatMap(({ text }) => text.toLowerCase().match(/\\d[a-z]+|\w+|(?<!\()\*/g) ?? []));
  return CREDENTIAL_WORDS.some((sign) => sign.split(" ").every((word) => found.has(word)));
}
