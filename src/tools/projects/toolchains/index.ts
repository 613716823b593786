import type { ToolTable } from "../../../model/tool-schema.js";

/**
 * Compilers, runtimes, build tools and test runners. Only their help and version are allowed.
 * pytest and jest are left out: they load project code even for those.
 */
export const TOOLCHAIN_TOOLS: ToolTable = {
  "gcc|g++|cc|clang|clang++": {
    source: "gcc --help, version 12",
    effect: "unknown",
    version: "--version -v -dumpversion -dumpmachine",
  },
  "perl|make": { effect: "unknown", version: "--version -v", variables: "PERL*" },
  vitest: { effect: "unknown", installedBy: "npm", version: "--version -v", loads: "version-manager" },
  "java|javac": {
    effect: "unknown",
    version: "--version -version",
    variables: "JAVA_* _JAVA_* JDK_* CLASSPATH",
    loads: "version-manager",
  },
  // `dotnet --help` sends telemetry, and on first use adds a certificate to the user's store.
  dotnet: {
    source: "The dotnet command reference",
    loads: "dotnet",
    effect: "unknown",
    help: "",
    version: "--version --info --list-sdks --list-runtimes",
    variables: "DOTNET_* COREHOST_* complus_*",
  },
  "swift|swiftc": {
    source: "The Swift driver's Options.td",
    effect: "unknown",
    version: "--version -version",
    loads: "version-manager",
  },
  "cmake|ninja": "unknown",
};
