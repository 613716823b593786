import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import { APPLE, HELP_TOPIC } from "../base-schemas.js";
import { analyzeLocalFiles } from "../local-files.js";

const XCODEBUILD: ToolSchema = {
  ...APPLE,
  effect: "unknown",
  reason: "builds the project",
  syntax: "words",
  help: "-help -usage",
  flags: "-version -showsdks -checkFirstLaunchStatus -json -sdk=NAME",
  refuses: {
    "-list -showBuildSettings -showdestinations -showTestPlans":
      "fetches the project's packages and runs their manifests",
  },
  when: {
    "-version": {
      effect: "read",
      operands: "{Path,PlatformPath,SDKVersion,PlatformVersion,ProductBuildVersion,ProductVersion}",
    },
    "-showsdks -checkFirstLaunchStatus": { effect: "read", operands: "" },
  },
};

const SIMCTL: ToolSchema = {
  source: "the usage texts of simctl, as third parties quote them",
  help: "",
  subcommands: {
    help: HELP_TOPIC,
    list: { syntax: "permute", flags: "-v -j,--json -e,--no-escape-slashes", operands: "WORD..." },
    runtime: { subcommands: { list: { flags: "-v -j,--json" }, "add|delete": "write" } },
    "listapps|appinfo|get_app_container": { operands: "WORD..." },
    "boot|shutdown|create|clone|rename|install|uninstall|launch|terminate|openurl|push|privacy": "write",
    "erase|delete": "irreversible",
  },
};

/** Xcode's queries, and macOS's tools for signatures, binaries and images. */
export const XCODE_TOOLS: ToolTable = {
  "xcode-select": {
    ...APPLE,
    help: "-h --help",
    version: "-v --version -version",
    syntax: "words",
    flags: "-p,-print-path,--print-path",
    raises: { write: "-s,--switch=TEXT -r,--reset --install" },
  },
  xcodebuild: XCODEBUILD,
  xcrun: {
    ...APPLE,
    syntax: "words",
    help: "-h --help",
    version: "--version",
    // An SDK or toolchain that is a path would supply the program.
    flags: `-sdk,--sdk=NAME --toolchain=NAME -f,-find,--find=NAME --show-sdk-path --show-sdk-version --show-sdk-build-version
      --show-sdk-platform-path --show-sdk-platform-version --show-toolchain-path`,
    when: {
      [`--find --show-sdk-path --show-sdk-version --show-sdk-build-version --show-sdk-platform-path --show-sdk-platform-version
        --show-toolchain-path`]: { effect: "read", operands: "" },
    },
    subcommands: {
      simctl: SIMCTL,
      xcodebuild: XCODEBUILD,
      "clang|swift|swiftc": { effect: "unknown", help: "", version: "--version" },
    },
    variables: "DEVELOPER_DIR SDKROOT TOOLCHAINS xcrun_* XCODE_* SIMCTL_*",
  },
  codesign: {
    ...APPLE,
    effect: "unknown",
    // With -d, the value of -r or --entitlements is the file that the output goes to.
    flags: `-v -d,--display --verify --verbose[=NUMBER] --deep --strict[=WORD] --all-architectures --continue --xml --der
      -a,--architecture=WORD -r,--requirements={-}|WRITTEN:write --entitlements={-,:-}|WRITTEN:write`,
    raises: {
      network: "--check-notarization",
      write: "-s,--sign=TEXT --remove-signature --extract-certificates[=TEXT] --file-list=WRITTEN",
    },
    when: { "-d -v --verify": { effect: "read", operands: "FILE..." } },
  },
  spctl: {
    ...APPLE,
    effect: "unknown",
    flags:
      "--status -a,--assess -v --verbose[=NUMBER] -t,--type=WORD --raw --continue --ignore-cache --no-cache --context=WORD",
    raises: {
      write:
        "--add --remove --enable --disable --global-enable --global-disable --master-enable --master-disable --reset-default",
    },
    // An assessment asks Apple whether the file was notarized.
    when: {
      "--assess": { effect: "read", operands: "FILE...", network: true },
      "--status": { effect: "read", operands: "" },
    },
  },
  lipo: {
    ...APPLE,
    // Without -output, it writes nothing.
    syntax: "words",
    flags: "-info -detailed_info -archs",
    raises: { write: "-create -o,-output=WRITTEN" },
    operands: "FILE...",
    analyzer: analyzeLocalFiles,
  },
  dyld_info: {
    ...APPLE,
    syntax: "words",
    flags:
      "-arch=WORD -platform -segments -linked_dylibs -dependents -inits -exports -imports -objc -fixups -load_commands -uuid",
    operands: "FILE...",
  },
  dwarfdump: { ...APPLE, flags: "--uuid", operands: "{@*}:unknown|TREE..." },
  sips: {
    ...APPLE,
    effect: "write",
    help: "-h --help -H --helpProperties --formats",
    version: "-v --version",
    flags: "-g,--getProperty=WORD -1,--oneLine",
    raises: { write: "-s,--setProperty=TEXT,TEXT -o,--out=WRITTEN -Z=TEXT -z=TEXT,TEXT -r=TEXT" },
    when: { "-g": { effect: "read", operands: "FILE..." } },
  },
  afinfo: { ...APPLE, operands: "FILE..." },
  "/usr/libexec/java_home": {
    ...APPLE,
    help: "-h --help",
    flags: "-F,--failfast -V,--verbose -X,--xml -v,--version=WORD -a,--arch=WORD",
    refuses: { "--exec": "runs a program" },
  },
};
