// The go command, and Go's linters and formatters.
import { type Argument, isLiteral, literalIn } from "../../../model/argument.js";
import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import { reads } from "../../common/actions.js";
import { type Call, hasFlag, type Report, valuesOf } from "../../common/analyzer.js";
import { linesOf } from "../../common/output-shapes.js";
import { CHECK_ROLES, WRITES_OUTPUT } from "../check-notation.js";
import { analyzeDownloads } from "../downloads.js";
import { sourceWalk } from "../source-files.js";

const LOADING = "-C=WORD&CHDIR -tags,--tags=TEXT -mod={readonly,vendor} -buildvcs[=TEXT]";
const BUILDING = { "-toolexec=TEXT -vettool=TEXT -overlay=TEXT -modfile=TEXT": "can name a program to run" };
const PACKAGES: ToolSchema = { needs: "allowChecks", analyzer: analyzeGoPackages, operands: "WORD..." };

const GOLANGCI_SETTINGS = "-c,--config=SETTINGS --no-config -v,--verbose --color=VALUE";
const GOLANGCI_LINTERS = `${GOLANGCI_SETTINGS} -E,--enable=VALUE -D,--disable=VALUE --enable-only=VALUE --default=VALUE
  --fast-only --fast --disable-all --enable-all`;

export const GO_TOOLS: ToolTable = {
  go: {
    source: "go help and that of each command, 1.26",
    reaches: "registry",
    loads: "go",
    syntax: "words",
    help: "--help -h",
    flags: "-C=WORD&CHDIR",
    variables: `GOFLAGS GOENV GOROOT GOPATH GOBIN GOWORK GOAUTH GOVCS GOINSECURE GOPRIVATE GONO* GOPROXY GOSUMDB GOTOOLCHAIN
      GOCACHE* GOMODCACHE GOTMPDIR GODEBUG GOCOMPILEDEBUG GOSSA* GOPACKAGES* GCCGO* CGO_* CC CXX FC PKG_CONFIG TEST_TELEMETRY_DIR
      CGO_ENABLED={0,1} GOWORK={off} GOPROXY={off} GOTOOLCHAIN={local} GOFLAGS={-mod=readonly,-mod=vendor}`,
    subcommands: {
      "get|install|clean|fmt|fix": "write",
      "build|test|run|generate": { effect: "unknown", reason: "builds and may run the project's code" },
      version: { flags: "-m -v -json", operands: "TREE..." },
      help: { flags: "-m", operands: "TEXT..." },
      // The URL of a proxy can hold a password, and without a name every setting is printed.
      env: {
        flags: "-json -changed",
        raises: { write: "-w -u" },
        operands: "{GOPROXY,GOAUTH,GOSUMDB}:credential|TEXT...",
        defaultOperand: "GOPROXY",
        output: { shape: "path", operands: "{GOPATH,GOROOT,GOMODCACHE,GOTOOLDIR}", required: 1 },
      },
      vet: {
        ...PACKAGES,
        flags: `${LOADING} -v -n -x -race -json -c=COUNT -all[=TEXT] -asmdecl[=TEXT] -assign[=TEXT] -atomic[=TEXT] -bools[=TEXT]
          -buildtag[=TEXT] -cgocall[=TEXT] -composites[=TEXT] -copylocks[=TEXT] -errorsas[=TEXT] -httpresponse[=TEXT]
          -loopclosure[=TEXT] -lostcancel[=TEXT] -nilfunc[=TEXT] -printf[=TEXT] -shift[=TEXT] -stdmethods[=TEXT]
          -structtag[=TEXT] -tests[=TEXT] -unmarshal[=TEXT] -unreachable[=TEXT] -unsafeptr[=TEXT] -unusedresult[=TEXT]`,
        raises: { write: "-fix" },
        refuses: BUILDING,
      },
      // In a workspace, doc and list add missing checksums to go.work.sum, even with -mod=readonly. `list -u` does not.
      doc: {
        needs: "allowChecks",
        analyzer: analyzeDownloads,
        flags: "-C=WORD&CHDIR -all -c -cmd -short -src -u",
        refuses: { "-http": "starts a server and a browser" },
        operands: "{.*,/*}&PATH|WORD...",
      },
      // Whatever loads the module graph downloads what the cache lacks.
      list: {
        needs: "allowChecks",
        analyzer: analyzeGoList,
        network: true,
        flags: `${LOADING} -m -e -u -deps -find -test -versions -retracted -json[=TEXT] -f=TEXT`,
        refuses: { ...BUILDING, "-export -compiled": "builds the packages" },
        operands: "TEXT...",
        // Go asks the host in a module's path about it, itself or through its proxy.
        roles: { MODULE: "{.*} | {*.*}&ADDRESS | TEXT" },
        when: { "-u": { needs: "nothing", operands: "MODULE..." }, "-m": { operands: "MODULE..." } },
      },
      mod: {
        subcommands: {
          "graph|why": { network: true, flags: "-m", operands: "TEXT..." },
          verify: { needs: "allowChecks", analyzer: analyzeDownloads },
          tidy: {
            effect: "write",
            analyzer: analyzeDownloads,
            flags: "-diff -e -v",
            when: { "-diff": { effect: "read", needs: "allowChecks" } },
          },
          edit: {
            effect: "write",
            flags: "-json -print -fmt",
            when: { "-json -print": { effect: "read", operands: "" } },
          },
          "init|vendor|download": "write",
        },
      },
    },
  },
  // Without -w it prints the result.
  gofmt: {
    source: "gofmt -h, 1.26",
    loads: "version-manager",
    syntax: "words",
    analyzer: analyzeGoSources,
    help: "--help -h",
    flags: "-l -d -e -s -r=TEXT",
    raises: { write: "-w" },
    refuses: { "-cpuprofile=TEXT": WRITES_OUTPUT },
    operands: "TREE...",
  },
  staticcheck: {
    ...PACKAGES,
    source: "staticcheck -h, 2023.1",
    loads: "go",
    syntax: "words",
    help: "--help -h",
    version: "--version -version",
    flags: "-checks=TEXT -fail=TEXT -f=NAME -go=WORD -tags=TEXT -tests[=TEXT] -show-ignored -explain=NAME -list-checks",
  },
  "golangci-lint": {
    source: "golangci-lint --help and that of each command, 2.12",
    loads: "go",
    syntax: "permute",
    roles: CHECK_ROLES,
    help: "--help -h",
    variables: "GOLANGCI_* GL_*",
    subcommands: {
      run: {
        ...PACKAGES,
        // Version 1 writes to whatever follows a colon in --out-format.
        flags: `${GOLANGCI_LINTERS} --timeout=VALUE -j,--concurrency=COUNT --build-tags=VALUE --tests[=TEXT] -n,--new[=TEXT]
          --new-from-rev=REVISION --new-from-merge-base=REVISION --whole-files --max-issues-per-linter=COUNT
          --max-same-issues=COUNT --uniq-by-line[=TEXT] --issues-exit-code=COUNT --show-stats[=TEXT] --path-prefix=VALUE
          --path-mode=VALUE --allow-parallel-runners --allow-serial-runners --modules-download-mode={readonly,vendor}
          --output.text.path=STREAM --output.json.path=STREAM --output.tab.path=STREAM --output.text.colors[=TEXT]
          --output.text.print-issued-lines[=TEXT] --output.text.print-linter-name[=TEXT]
          --out-format={line-number,colored-line-number,json,tab,checkstyle,github-actions}`,
        // A revision goes to git diff, which would take --output=file.
        roles: { STREAM: "{stdout,stderr}", REVISION: "{-*}:unknown | WORD" },
        raises: { write: "--fix" },
        refuses: { "--cpu-profile-path=TEXT --mem-profile-path=TEXT --trace-path=TEXT": WRITES_OUTPUT },
      },
      fmt: {
        ...PACKAGES,
        effect: "write",
        flags: `${GOLANGCI_SETTINGS} -E,--enable=VALUE -d,--diff --diff-colored`,
        when: { "--diff --diff-colored": { effect: "read" } },
      },
      "linters|formatters": { needs: "allowChecks", flags: `${GOLANGCI_LINTERS} --json` },
      config: {
        subcommands: {
          path: { needs: "allowChecks", flags: GOLANGCI_SETTINGS },
          verify: { needs: "allowChecks", analyzer: analyzeDownloads, flags: GOLANGCI_SETTINGS },
        },
      },
      version: { flags: "--short --json" },
    },
  },
};

/** An operand is a file, a folder, a folder with all below it (`./...`), or a package's name. */
export function analyzeGoPackages(call: Call): Report {
  const folderOf = (word: Argument): Argument =>
    word.unknown || !word.text.includes("...")
      ? word
      : literalIn(word, word.text.slice(0, word.text.lastIndexOf("/", word.text.indexOf("...")) + 1) || ".");
  const starts = call.operands.length > 0 ? call.operands.map(folderOf) : [literalIn(call.program, ".")];
  const actions = starts.map((word) => reads(word, call, "walk", sourceWalk("go")));
  return { actions: [...actions, ...(analyzeDownloads(call).actions ?? [])] };
}

/** `go list -f '{{.Dir}}'` prints absolute paths, as in `ls "$(go list -m -f '{{.Dir}}' example.com/lib)"`. */
export function analyzeGoList(call: Call): Report {
  if (!isLiteral(valuesOf(call, "-f").at(-1), "{{.Dir}}") || hasFlag(call, "-json")) return {};
  return { output: linesOf("path", { several: true }) };
}

export function analyzeGoSources(): Report {
  return { walk: sourceWalk("go") };
}
