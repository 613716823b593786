// Finds the variables that inline code prints, as in `node -e 'console.log(process.env.API_KEY)'`.
import type { Objection } from "../../model/action.js";
import type { DiskCheck } from "./disk-check.js";
import { checkEnvironment, holdsSecret, secretVariableObjection } from "./reveals.js";

const ENVIRONMENT = String.raw`(?:(?:process|Bun|Deno)\.env|os\.environ|[gG]etenv|\$_ENV|[$%]?\bENV)\b`;
const VARIABLE = new RegExp(
  String.raw`${ENVIRONMENT}(?:\.(?:get|fetch))?(?:\.|[[({]\s*["'\x60]?)(\w+)|\$\{?(\w+)`,
  "g",
);
// `const { API_KEY } = process.env`
const DESTRUCTURED = new RegExp(String.raw`\{([^{}]*)\}\s*=\s*${ENVIRONMENT}`, "g");
const ALL_OF_IT = new RegExp(
  String.raw`(?:^|console\.\w+|print\w*|puts|stringify|dumps|\bpp?)[\s(]{0,4}(?:dict\()?${ENVIRONMENT}(?:\.toObject\(\))?\s*(?:[,);]|$)|\bin os\.environ\.items\(|entries\(process\.env\)|(?:^|[;&|] ?)(?:print)?env ?(?:[;|]|$)`,
);

/** Stops code that names a secret variable, or that prints an environment which holds one. */
export function checkInlineCode(code: readonly string[], disk: DiskCheck): Objection | undefined {
  for (const text of code) {
    const names = Array.from(text.matchAll(VARIABLE), ([, inCode, inShell]) => inCode ?? inShell ?? "");
    const destructured = [...text.matchAll(DESTRUCTURED)].flatMap(([, list = ""]) => list.match(/\w+/g) ?? []);
    const secret = [...names, ...destructured].find((name) => holdsSecret(name, disk));
    if (secret !== undefined) return secretVariableObjection(secret);
    if (ALL_OF_IT.test(text)) return checkEnvironment(undefined, disk);
  }
  return undefined;
}
