// The policy file's format. The published JSON Schema is also what a file is checked against.
import {
  arrayOf,
  type Check,
  fields,
  isBoolean,
  isObject,
  isString,
  oneOf,
  recordOf,
  reject,
} from "../../model/shape.js";
import type { ToolTable } from "../../model/tool-schema.js";

/** The part of JSON Schema that the format uses. */
interface Schema {
  description?: string;
  type?: "object" | "array" | "string" | "boolean";
  enum?: readonly (string | number)[];
  pattern?: string;
  /** What `pattern` means. Editors show it too. */
  patternErrorMessage?: string;
  items?: Schema;
  properties?: Readonly<Record<string, Schema>>;
  required?: readonly string[];
  additionalProperties?: false | Schema;
  propertyNames?: Schema;
  oneOf?: readonly Schema[];
}

const SWITCH_DESCRIPTIONS = {
  allowChecks: "Allow the project's linters, type checkers and metadata queries. Default: false.",
  allowInlinePython: "Allow inline Python that is proved to be read-only. Default: false.",
  allowUnresolved: "Allow variables, globs, ~ and braces where no value could matter. Default: true.",
  allowCommandSubstitution: "Allow $( ), backticks and <( ) where no output could matter. Default: true.",
  allowNetwork:
    "True allows reads from any address, and false from none. Default: the project's forge, default package registries, allowedHosts and networkTools.",
  allowRedirects: "Let redirects write to any literal file. Default: false.",
  allowEdits: "Allow rm, mv, cp and sed -i inside writablePaths. Default: true.",
} as const;

/** An option that is looser when it is true. */
export type Switch = keyof typeof SWITCH_DESCRIPTIONS;

export const SWITCHES = Object.keys(SWITCH_DESCRIPTIONS) as readonly Switch[];

/** The content of one policy file. */
export interface Config extends Partial<Record<Switch, boolean>> {
  allow?: readonly (string | { command: string; exact?: boolean })[];
  ask?: Config["deny"];
  deny?: readonly (string | { command: string; message?: string })[];
  secretPaths?: readonly string[];
  readablePaths?: readonly string[];
  writablePaths?: readonly string[];
  allowedHosts?: readonly string[];
  networkTools?: readonly string[];
  trustedProjects?: readonly string[];
  extraTools?: ToolTable;
  mode?: "assist" | "read-only";
  redactOutput?: boolean;
  preventLoss?: boolean;
  log?: boolean;
  examples?: Readonly<Record<string, "allow" | "none" | "ask" | "deny">>;
}

const text = (pattern: string, patternErrorMessage: string): Schema => ({
  type: "string",
  pattern,
  patternErrorMessage,
});
const list = (items: Schema, description: string): Schema => ({ description, type: "array", items });

// The patterns refuse entries that would silently match nothing: "git * main", "Bash(git push)", "./secrets", "$HOME/keys".
const COMMAND = text(
  "^(?!.*\\*\\s*$|.*\\s\\*\\s|\\s*\\w+\\()\\s*\\S",
  "the leading words of a command, without a wildcard or a tool's name around them",
);
const commandWith = (properties: Schema["properties"]): Schema => ({
  oneOf: [
    COMMAND,
    {
      type: "object",
      additionalProperties: false,
      required: ["command"],
      properties: { command: COMMAND, ...properties },
    },
  ],
});
const STOPPED_COMMAND = commandWith({
  message: { description: "What the model or the person is told.", type: "string" },
});
const PATTERN = text(
  "^(?![#\\s]|!?\\$|!?(?:.*/)?\\.\\.?(?:/|$)|.*\\{.*,.*\\}|.*\\\\(?:\\w|$)).*\\S$",
  "one line in gitignore syntax, with / between names, and without ./, ../, {a,b}, a variable or blanks around it",
);
const HOST = text(
  "^(?:(?:\\*\\.)?\\w[\\w-]*(?:\\.[\\w-]+)*|\\[[\\dA-Fa-f:]+\\])$",
  "a host without scheme, port or path, such as localhost, *.example.com or [::1]",
);
const PROGRAM = text("^\\w[\\w.+-]*$", "the name of one program, such as kubectl");
const PATH = text("^(?!~[^/\\\\]|\\$)[^\\u0000*]+$", "a path without wildcards or variables, which may start with ~/");

/** The JSON Schema that is published as `shell-verdict/config.schema.json`. */
export const CONFIG_SCHEMA: Schema & {
  $schema: string;
  title: string;
  allowComments: true;
  allowTrailingCommas: true;
} = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "shell-verdict policy file",
  allowComments: true,
  allowTrailingCommas: true,
  type: "object",
  additionalProperties: false,
  properties: {
    $schema: { description: "Where an editor finds this schema.", type: "string" },
    version: { description: "The version of this format.", enum: [1] },
    allow: list(
      commandWith({ exact: { description: "True allows no further arguments.", type: "boolean" } }),
      "Commands to allow although their program or arguments are unknown, by their leading words.",
    ),
    ask: list(STOPPED_COMMAND, "Commands that always need a person's approval, by their leading words and flags."),
    deny: list(STOPPED_COMMAND, "Commands to deny, by their leading words and flags."),
    secretPaths: list(
      PATTERN,
      "Further secret files, in gitignore syntax. A line that starts with ! makes an exception.",
    ),
    readablePaths: list(PATH, "Folders and files outside the project that may be read."),
    writablePaths: list(PATH, "Folders that may be written, relative to the project."),
    allowedHosts: list(HOST, "Hosts that curl, dig, psql and the like may read from."),
    networkTools: list(PROGRAM, "Programs that may read from whatever server they are set up for."),
    trustedProjects: list(
      text(
        "^(?:/|~/|~$|(?:~|[A-Za-z]:)\\\\|[A-Za-z]:/)[^\\u0000*]*$",
        "an absolute path without wildcards, or one that starts with ~/",
      ),
      "Projects whose own file may loosen the policy. A project's file cannot set this.",
    ),
    ...Object.fromEntries(SWITCHES.map((name) => [name, { description: SWITCH_DESCRIPTIONS[name], type: "boolean" }])),
    extraTools: { description: "Tool schemas, merged into the built-in ones.", type: "object" },
    mode: { description: "What the hook does with a command that is not allowed.", enum: ["assist", "read-only"] },
    redactOutput: {
      description: "Whether secrets are replaced in the output of tools. Default: true.",
      type: "boolean",
    },
    preventLoss: {
      description: "Whether a command that would lose work or data for good is stopped. Default: true.",
      type: "boolean",
    },
    log: { description: "Whether the hook logs its decisions. Default: true.", type: "boolean" },
    examples: {
      description: "Commands, each with the answer that it must get. shell-verdict-hook test checks them.",
      type: "object",
      propertyNames: text("\\S", "a command that is not empty"),
      additionalProperties: { enum: ["allow", "none", "ask", "deny"] },
    },
  },
};

/** Whether the field holds a list, which the files add to. */
export function isList(field: keyof Config): boolean {
  return CONFIG_SCHEMA.properties?.[field]?.type === "array";
}

/** Checks the content of a policy file, but not the tool schemas in it. */
export function checkConfig(value: unknown): void {
  isObject(value, "the file");
  // A later version may have fields that would be called misspelt here.
  const { version = 1 } = value as { version?: unknown };
  checkOfField("version")(version, "version");
  checkOf(CONFIG_SCHEMA)(value, "");
}

/** The check of one field, which also fits the option of `loadPolicy` that has its name. */
export function checkOfField(name: keyof Config | "version"): Check {
  return checkOf(CONFIG_SCHEMA.properties?.[name] as Schema);
}

function checkOf(schema: Schema): Check {
  const { type, items, properties, pattern, oneOf: forms } = schema;
  if (schema.enum) return oneOf(schema.enum);
  if (items) return arrayOf(checkOf(items));
  if (properties) {
    const checks = Object.entries(properties).map(([name, field]) => [name, checkOf(field)]);
    return fields(Object.fromEntries(checks), schema.required);
  }
  const { propertyNames, additionalProperties } = schema;
  if (propertyNames && additionalProperties) {
    return recordOf((value, path, key) => {
      checkOf(propertyNames)(key, `${path} has a key that`);
      checkOf(additionalProperties)(value, path);
    });
  }
  if (forms) {
    return (value, path) => {
      const form = forms.find((one) => one.type === typeof value && value !== null && !Array.isArray(value));
      checkOf(form ?? reject(path, "a string or an object"))(value, path);
    };
  }
  if (type !== "string") return type === "boolean" ? isBoolean : isObject;
  return (value, path) => {
    isString(value, path);
    if (pattern && !new RegExp(pattern).test(value as string)) reject(path, schema.patternErrorMessage as string);
  };
}
