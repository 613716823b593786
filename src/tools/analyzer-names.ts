// The names by which a stored schema may ask for an analyzer. Built-in schemas hold the function, so a new one needs no name.

import type { ToolSchema } from "../model/tool-schema.js";
import { readApiRequest } from "./clouds/api-request-analyzer.js";
import { readAws } from "./clouds/aws-analyzer.js";
import { readAz } from "./clouds/az-analyzer.js";
import { readContainerInspect } from "./clouds/container-inspect-analyzer.js";
import { readGcloud } from "./clouds/gcloud-analyzer.js";
import { readGh } from "./clouds/gh-analyzer.js";
import { readGoogleStorage } from "./clouds/google-storage-analyzer.js";
import { readHelm } from "./clouds/helm-analyzer.js";
import { readKubectl, readKubectlGenerator } from "./clouds/kubectl-analyzer.js";
import type { Analyzer } from "./common/analyzer.js";
import { readKubectlExec } from "./common/remote.js";
import { mysql, psql, sqlite } from "./databases/analyzers.js";
import { analyzeTar, analyzeUnzip } from "./files/archives-analyzer.js";
import { analyzeAwkFlags } from "./files/awk/flags.js";
import { analyzeGitAdd, analyzeTokei } from "./files/ignoring-analyzer.js";
import { analyzeBinutils, analyzeCurl, analyzeXmllint } from "./files/indirect-files-analyzer.js";
import { analyzeJq } from "./files/jq-analyzer.js";
import { analyzeSedInPlace } from "./files/sed/in-place.js";
import { analyzeTransfer } from "./files/transfer-analyzer.js";
import { analyzeYq } from "./files/yq-analyzer.js";
import { analyzeGitConfig } from "./git/config.js";
import { analyzeGitHistory } from "./git/history-reads.js";
import { analyzeRefName, analyzeRevParse } from "./git/output.js";
import { analyzeGitGrep, analyzeGitLsFiles } from "./git/search.js";
import {
  analyzeBiome,
  analyzeDeno,
  analyzeEslint,
  analyzeGoSources,
  analyzeMarkdownlint,
  analyzePrettier,
  analyzePythonSources,
  analyzeShellSources,
  analyzeStylelint,
  analyzeYamlSources,
} from "./projects/checks-analyzer.js";
import { fetches, npmExec, npmSettings, npx, passedToNpm, poetryRun } from "./projects/runners-analyzer.js";
import { cargoCheck, cargoFormat, goList, goPackages, typescript } from "./projects/toolchains-analyzer.js";
import {
  analyzePythonDefault,
  analyzePythonInput,
  analyzePythonJson,
  analyzePythonPip,
  analyzePythonText,
} from "./python/analyzers.js";
import { analyzeAg } from "./search/ag.js";
import { analyzeDiff } from "./search/diff.js";
import { analyzeFd } from "./search/fd.js";
import { analyzeGrep } from "./search/grep.js";
import { analyzeRipgrep } from "./search/rg.js";
import { readHomeRemoval } from "./shell/env-home.js";
import { listsVariables, readPs } from "./system/environment-analyzer.js";
import { readHandshake } from "./system/handshake-analyzer.js";
import { readFuser, readLsof, readSocketFilter } from "./system/host-names-analyzer.js";
import { readDocuments, readImageFiles, readLocalFiles, readMediaFiles } from "./system/local-files-analyzer.js";
import { readLogPredicates, readPlutil } from "./system/macos-analyzer.js";
import { readTmuxFormats } from "./system/tmux-analyzer.js";

const BY_NAME: ReadonlyMap<string, Analyzer> = new Map(
  Object.entries({
    ag: analyzeAg,
    "api-request": readApiRequest,
    awk: analyzeAwkFlags,
    aws: readAws,
    az: readAz,
    binutils: analyzeBinutils,
    biome: analyzeBiome,
    cargoCheck: cargoCheck,
    cargoFormat: cargoFormat,
    "container-inspect": readContainerInspect,
    curl: analyzeCurl,
    deno: analyzeDeno,
    diff: analyzeDiff,
    documents: readDocuments,
    eslint: analyzeEslint,
    fd: analyzeFd,
    fetches: fetches,
    fuser: readFuser,
    gcloud: readGcloud,
    gh: readGh,
    "git-add": analyzeGitAdd,
    "git-config": analyzeGitConfig,
    "git-grep": analyzeGitGrep,
    "git-history": analyzeGitHistory,
    "git-ls-files": analyzeGitLsFiles,
    "git-ref-name": analyzeRefName,
    "git-rev-parse": analyzeRevParse,
    goList: goList,
    goPackages: goPackages,
    goSources: analyzeGoSources,
    "google-storage": readGoogleStorage,
    grep: analyzeGrep,
    handshake: readHandshake,
    helm: readHelm,
    "home-removal": readHomeRemoval,
    "image-files": readImageFiles,
    jq: analyzeJq,
    kubectl: readKubectl,
    "kubectl-exec": readKubectlExec,
    "kubectl-generator": readKubectlGenerator,
    "lists-variables": listsVariables,
    "local-files": readLocalFiles,
    "log-predicates": readLogPredicates,
    lsof: readLsof,
    markdownlint: analyzeMarkdownlint,
    "media-files": readMediaFiles,
    mysql: mysql,
    npmExec: npmExec,
    npmSettings: npmSettings,
    npx: npx,
    passedToNpm: passedToNpm,
    plutil: readPlutil,
    poetryRun: poetryRun,
    prettier: analyzePrettier,
    ps: readPs,
    psql: psql,
    "python-default": analyzePythonDefault,
    "python-input": analyzePythonInput,
    "python-json": analyzePythonJson,
    "python-pip": analyzePythonPip,
    "python-text": analyzePythonText,
    pythonSources: analyzePythonSources,
    rg: analyzeRipgrep,
    "sed-in-place": analyzeSedInPlace,
    shellSources: analyzeShellSources,
    "socket-filter": readSocketFilter,
    sqlite: sqlite,
    stylelint: analyzeStylelint,
    tar: analyzeTar,
    tmux: readTmuxFormats,
    tokei: analyzeTokei,
    transfer: analyzeTransfer,
    typescript: typescript,
    unzip: analyzeUnzip,
    xmllint: analyzeXmllint,
    yamlSources: analyzeYamlSources,
    yq: analyzeYq,
  }),
);

/** The schema's analyzer. Undefined if it has none, or names one that does not exist. */
export function analyzerOf({ analyzer }: ToolSchema): Analyzer | undefined {
  return typeof analyzer === "string" ? BY_NAME.get(analyzer) : (analyzer as Analyzer | undefined);
}
