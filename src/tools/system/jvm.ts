import type { ToolSchema, ToolTable } from "../../model/tool-schema.js";
import { analyzeLocalFiles } from "./local-files.js";

// The launcher hands a word that starts with -J to the JVM wherever it stands, so no value or operand may start with a dash.
const JDK: ToolSchema = {
  source: "OpenJDK 17",
  loads: "version-manager",
  syntax: "words",
  // A search path can list several archives and folders.
  roles: { INPUT: "WORD&FILE", SEARCHED: "{@*}:unknown|{*:*}&WORD&FILELIST|WORD&TREE" },
};
const CLASS_PATH = "-cp,-classpath,--class-path=SEARCHED --module-path=SEARCHED --multi-release=NAME";

/** The JDK's inspections, and the versions of its build tools. */
export const JVM_TOOLS: ToolTable = {
  jar: {
    ...JDK,
    effect: "unknown",
    syntax: "bundle",
    flags: "-t,--list -d,--describe-module -v,--verbose -f,--file=INPUT --release=NUMBER",
    raises: { write: "-c,--create -u,--update -x,--extract -i,--generate-index" },
    refuses: { "-0M -C=TEXT -e,--main-class=TEXT -m,--manifest=FILE": "belongs to the forms that write" },
    when: { "-t -d": { effect: "read", operands: "INPUT..." } },
    analyzer: analyzeLocalFiles,
  },
  javap: {
    ...JDK,
    version: "-version",
    flags: `-c -l -s -v,-verbose -p,-private -public -protected -package -constants -sysinfo -m,--module=NAME ${CLASS_PATH}`,
    operands: "INPUT...",
    analyzer: analyzeLocalFiles,
  },
  jdeps: {
    ...JDK,
    flags: `-s,-summary -v,-verbose -verbose:package -verbose:class -q,-quiet -R,--recursive --no-recursive -I,--inverse
      -apionly,--api-only -jdkinternals,--jdk-internals --list-deps --list-reduced-deps --print-module-deps --missing-deps
      --ignore-missing-deps --compile-time -filter:package -filter:archive -filter:module -filter:none -m,--module=NAME
      -p,-package,--package=NAME --require=NAME ${CLASS_PATH}`,
    raises: { write: "-dotoutput,--dot-output=WRITTEN --generate-module-info=WRITTEN --generate-open-module=WRITTEN" },
    operands: "WORD&TREE...",
    analyzer: analyzeLocalFiles,
  },
  // An operand is a host to ask.
  jps: { source: JDK.source, loads: JDK.loads, flags: "-lmqvV", when: { "-m -v": { reveals: "possible" } } },
  keytool: {
    ...JDK,
    effect: "unknown",
    flags: `-list -printcert -printcertreq -v -rfc -cacerts -alias=WORD -keystore=INPUT -storepass=WORD -file=INPUT
      -jarfile=INPUT -storetype={JKS,jks,PKCS12,pkcs12,JCEKS,jceks}`,
    raises: {
      network: "-sslserver=WORD",
      write:
        "-genkey -genkeypair -genseckey -import -importcert -importkeystore -delete -changealias -storepasswd -keypasswd",
    },
    refuses: { "-providerclass=TEXT -providerpath=TEXT -addprovider=TEXT": "loads code" },
    when: { "-list -printcert -printcertreq": { effect: "read", operands: "" } },
  },
  // Even for its version, Maven starts the JVM with the options in .mvn/jvm.config, which can name an agent.
  mvn: {
    source: "the mvn script of Maven 3.8",
    effect: "unknown",
    syntax: "words",
    help: "",
    version: "",
    flags: "-v,-version,--version -B,--batch-mode",
    loads: "maven",
    when: { "-v": { effect: "read", operands: "", needs: "allowChecks" } },
    variables: "MAVEN_* M2_*",
  },
  // It reads the project's gradle.properties, and unpacks native libraries into its cache.
  gradle: {
    source: "the Gradle manual's entry for --version, as third parties quote it",
    effect: "unknown",
    syntax: "words",
    help: "",
    version: "",
    flags: "-v,--version",
    loads: "gradle",
    when: { "-v": { effect: "read", operands: "", needs: "allowChecks" } },
    variables: "GRADLE_* ORG_GRADLE_*",
  },
};
