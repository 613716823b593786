// The names by which a stored schema may ask for an analyzer. Built-in schemas hold the function, so a new one needs no name.

import type { ToolSchema } from "../model/tool-schema.js";
import { readApiRequest } from "./clouds/api-request-analyzer.js";
import { readAws } from "./clouds/aws-analyzer.js";
import { readAz } from "./clouds/az-analyzer.js";
import { readContainerInspect } from "./clouds/container-inspect-analyzer.js";
import { readGcloud } from "./clouds/gcloud-analyzer.js";
import { readGh } from "./clouds/gh-analyzer.js";
import { readHelm } from "./clouds/helm-analyzer.js";
import { readKubectl, readKubectlGenerator } from "./clouds/kubectl-analyzer.js";
import type { Analyzer } from "./common/analyzer.js";
import { analyzeMysql } from "./databases/mysql.js";
import { analyzePsql } from "./databases/postgres/index.js";
import { analyzeSqlite } from "./databases/sqlite.js";
import { analyzeAwk } from "./files/awk/index.js";
import { analyzeBinutils } from "./files/binutils.js";
import { analyzeCpMv } from "./files/cp-mv.js";
import { analyzeCurl } from "./files/curl.js";
import { analyzeDiff } from "./files/diff.js";
import { analyzeJq } from "./files/jq.js";
import { analyzeTokei } from "./files/line-counters.js";
import { analyzePoppler } from "./files/poppler.js";
import { analyzeSed } from "./files/sed/index.js";
import { analyzeTar } from "./files/tar.js";
import { analyzeXmllint } from "./files/xmllint.js";
import { analyzeYq } from "./files/yq.js";
import { analyzeUnzip } from "./files/zip.js";
import { analyzeGitAdd } from "./git/changes.js";
import { analyzeGitConfig } from "./git/config.js";
import { analyzeGitHistory } from "./git/history-reads.js";
import { analyzeGitRefName, analyzeGitRevParse } from "./git/refs.js";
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
} from "./python/index.js";
import { analyzeAg } from "./search/ag.js";
import { analyzeFd } from "./search/fd.js";
import { analyzeGrep } from "./search/grep.js";
import { analyzeRg } from "./search/rg.js";
import { analyzeEnv } from "./shell/env.js";
import { listsVariables, readPs } from "./system/environment-analyzer.js";
import { readHandshake } from "./system/handshake-analyzer.js";
import { readFuser, readLsof, readSocketFilter } from "./system/host-names-analyzer.js";
import { readImageFiles, readLocalFiles, readMediaFiles } from "./system/local-files-analyzer.js";
import { readLogPredicates, readPlutil } from "./system/macos-analyzer.js";
import { readTmuxFormats } from "./system/tmux-analyzer.js";

const BY_NAME: ReadonlyMap<string, Analyzer> = new Map(
  Object.entries({
    ag: analyzeAg,
    "api-request": readApiRequest,
    awk: analyzeAwk,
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
    documents: analyzePoppler,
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
    "git-ref-name": analyzeGitRefName,
    "git-rev-parse": analyzeGitRevParse,
    goList: goList,
    goPackages: goPackages,
    goSources: analyzeGoSources,
    grep: analyzeGrep,
    handshake: readHandshake,
    helm: readHelm,
    "home-removal": analyzeEnv,
    "image-files": readImageFiles,
    jq: analyzeJq,
    kubectl: readKubectl,
    "kubectl-generator": readKubectlGenerator,
    "lists-variables": listsVariables,
    "local-files": readLocalFiles,
    "log-predicates": readLogPredicates,
    lsof: readLsof,
    markdownlint: analyzeMarkdownlint,
    "media-files": readMediaFiles,
    mysql: analyzeMysql,
    npmExec: npmExec,
    npmSettings: npmSettings,
    npx: npx,
    passedToNpm: passedToNpm,
    plutil: readPlutil,
    poetryRun: poetryRun,
    prettier: analyzePrettier,
    ps: readPs,
    psql: analyzePsql,
    "python-default": analyzePythonDefault,
    "python-input": analyzePythonInput,
    "python-json": analyzePythonJson,
    "python-pip": analyzePythonPip,
    "python-text": analyzePythonText,
    pythonSources: analyzePythonSources,
    rg: analyzeRg,
    "sed-in-place": analyzeSed,
    shellSources: analyzeShellSources,
    "socket-filter": readSocketFilter,
    sqlite: analyzeSqlite,
    stylelint: analyzeStylelint,
    tar: analyzeTar,
    tmux: readTmuxFormats,
    tokei: analyzeTokei,
    transfer: analyzeCpMv,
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
