// The TypeScript compiler, which is a check only when it emits nothing.

import { askFinding, excerpt } from "../../../model/finding.js";
import type { ToolTable } from "../../../model/tool-schema.js";
import { type Call, type Report, usesOf } from "../../common/analyzer.js";
import { CHECK_ROLES, KEEPS_RUNNING, WRITES_OUTPUT } from "../check-notation.js";
import { sourceWalk } from "../source-files.js";
import { NPM_CHECK } from "./linters.js";

export const TYPESCRIPT_TOOLS: ToolTable = {
  "tsc|vue-tsc|tsgo": {
    ...NPM_CHECK,
    source: "TypeScript 5.9.3, commandLineParser.ts; tsgo 7.0 preview",
    effect: "unknown",
    reason: "writes compiled files",
    loads: "typescript",
    analyzer: analyzeTsc,
    version: "--version -v",
    // A boolean flag takes a following false or null, so `tsc --noEmit false` compiles.
    // SWITCH is for the flags that are harmless when turned off.
    roles: { ...CHECK_ROLES, INPUT: "{false,null}:unknown | {true} | SOURCE", SWITCH: "{false,null,true} | SOURCE" },
    // -p is the only short flag listed, because tsc reads -tsBuildInfoFile as a long flag.
    flags: `--noEmit --showConfig --listFilesOnly -p,--project=VALUE&CONFIG&FILE --pretty=SWITCH* --incremental=SWITCH*
      --composite=SWITCH* --skipLibCheck=SWITCH* --strict=SWITCH* --declaration=SWITCH* --noUnusedLocals=SWITCH*
      --noUnusedParameters=SWITCH* --noImplicitAny=SWITCH* --strictNullChecks=SWITCH* --isolatedModules=SWITCH*
      --emitDeclarationOnly=SWITCH* --allowJs=SWITCH* --checkJs=SWITCH* --listFiles --explainFiles --traceResolution
      --diagnostics --extendedDiagnostics --noErrorTruncation --noCheck --noResolve --noLib --skipDefaultLibCheck
      --ignoreConfig --esModuleInterop --allowSyntheticDefaultImports --resolveJsonModule --allowImportingTsExtensions
      --verbatimModuleSyntax --isolatedDeclarations --erasableSyntaxOnly --experimentalDecorators --emitDecoratorMetadata
      --downlevelIteration --noImplicitReturns --noImplicitThis --noImplicitOverride --noUncheckedIndexedAccess
      --noFallthroughCasesInSwitch --exactOptionalPropertyTypes --strictFunctionTypes --strictPropertyInitialization
      --forceConsistentCasingInFileNames --useDefineForClassFields --noEmitOnError --target=VALUE --module=VALUE
      --moduleResolution=VALUE --moduleDetection=VALUE --jsx=VALUE --jsxImportSource=NAME --lib=VALUE --types=VALUE
      --baseUrl=VALUE&PATH --typeRoots=VALUE&PATH --rootDir=VALUE&PATH --ignoreDeprecations=VALUE --locale=VALUE`,
    refuses: {
      "--outDir=TEXT --outFile=TEXT --declarationDir=TEXT --tsBuildInfoFile=TEXT --generateTrace=TEXT --generateCpuProfile=TEXT":
        WRITES_OUTPUT,
      "--build": "builds the project and those that it refers to",
      "--init": "writes tsconfig.json",
      "--watch": KEEPS_RUNNING,
    },
    when: { "--noEmit --showConfig --listFilesOnly": { effect: "read", operands: "INPUT...", defaultOperand: "." } },
  },
};

const STREAM = /(?:^|\/)(?:stdin|stdout|stderr|\d+)(?:\/|$)/;

/** --project may name any folder or file, but not a stream: settings piped into it could name a file to write. */
export function analyzeTsc(call: Call): Report {
  // tsc reads `-project x` as a long flag.
  const unclear = usesOf(call, "--project").filter(
    ({ attached, values: [value] }) => attached || !value || value.unknown || STREAM.test(value.text),
  );
  const findings = unclear.map(({ word }) => {
    const message = `${excerpt(word.text)} is not followed by the plain path of a project`;
    return askFinding("unknown-argument", message, word.span, undefined, call.tool.path);
  });
  return { findings, walk: sourceWalk("ts tsx mts cts js jsx mjs cjs vue", "node_modules") };
}
