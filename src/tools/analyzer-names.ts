// The names by which a stored schema may ask for an analyzer. Built-in schemas hold the function, so a new one needs no name.

import type { ToolSchema } from "../model/tool-schema.js";
import { analyzeAws } from "./clouds/aws/index.js";
import { analyzeAz } from "./clouds/az/index.js";
import { analyzeContainerInspect } from "./clouds/docker/index.js";
import { analyzeGcloud } from "./clouds/gcloud/index.js";
import { analyzeApiRequest } from "./clouds/gh/api-request.js";
import { analyzeGh } from "./clouds/gh/output.js";
import { analyzeHelm } from "./clouds/helm.js";
import { analyzeKubectl, analyzeKubectlGenerator } from "./clouds/kubectl.js";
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
import { analyzeDownloads } from "./projects/downloads.js";
import { analyzeShellSources, analyzeYamlSources } from "./projects/file-checks/index.js";
import { analyzeGoList, analyzeGoPackages, analyzeGoSources } from "./projects/go/index.js";
import {
  analyzeBiome,
  analyzeEslint,
  analyzeMarkdownlint,
  analyzePrettier,
  analyzeStylelint,
} from "./projects/javascript/linters.js";
import { analyzeDeno } from "./projects/javascript/runtimes.js";
import { analyzeTsc } from "./projects/javascript/typescript.js";
import { analyzeNpmConfig, analyzeNpmExec, analyzeNpx, analyzePnpmQuery } from "./projects/npm/index.js";
import { analyzePythonSources } from "./projects/python/checks.js";
import { analyzePoetryRun } from "./projects/python/packages.js";
import { analyzeCargoCheck, analyzeCargoFmt } from "./projects/rust/index.js";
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
import { analyzeLocalFiles } from "./system/local-files.js";
import { analyzeLogPredicates } from "./system/macos/log.js";
import { analyzePlutil } from "./system/macos/plutil.js";
import { analyzeImageFiles, analyzeMediaFiles } from "./system/media/index.js";
import { analyzeTlsClient } from "./system/openssl.js";
import { analyzeVariableListing } from "./system/printenv.js";
import { analyzePs } from "./system/ps.js";
import { analyzeFuser, analyzeLsof, analyzeSs } from "./system/sockets.js";
import { analyzeTmuxFormats } from "./system/tmux.js";

const BY_NAME: ReadonlyMap<string, Analyzer> = new Map(
  Object.entries({
    ag: analyzeAg,
    "api-request": analyzeApiRequest,
    awk: analyzeAwk,
    aws: analyzeAws,
    az: analyzeAz,
    binutils: analyzeBinutils,
    biome: analyzeBiome,
    cargoCheck: analyzeCargoCheck,
    cargoFormat: analyzeCargoFmt,
    "container-inspect": analyzeContainerInspect,
    curl: analyzeCurl,
    deno: analyzeDeno,
    diff: analyzeDiff,
    documents: analyzePoppler,
    eslint: analyzeEslint,
    fd: analyzeFd,
    fetches: analyzeDownloads,
    fuser: analyzeFuser,
    gcloud: analyzeGcloud,
    gh: analyzeGh,
    "git-add": analyzeGitAdd,
    "git-config": analyzeGitConfig,
    "git-grep": analyzeGitGrep,
    "git-history": analyzeGitHistory,
    "git-ls-files": analyzeGitLsFiles,
    "git-ref-name": analyzeGitRefName,
    "git-rev-parse": analyzeGitRevParse,
    goList: analyzeGoList,
    goPackages: analyzeGoPackages,
    goSources: analyzeGoSources,
    grep: analyzeGrep,
    handshake: analyzeTlsClient,
    helm: analyzeHelm,
    "home-removal": analyzeEnv,
    "image-files": analyzeImageFiles,
    jq: analyzeJq,
    kubectl: analyzeKubectl,
    "kubectl-generator": analyzeKubectlGenerator,
    "lists-variables": analyzeVariableListing,
    "local-files": analyzeLocalFiles,
    "log-predicates": analyzeLogPredicates,
    lsof: analyzeLsof,
    markdownlint: analyzeMarkdownlint,
    "media-files": analyzeMediaFiles,
    mysql: analyzeMysql,
    npmExec: analyzeNpmExec,
    npmSettings: analyzeNpmConfig,
    npx: analyzeNpx,
    passedToNpm: analyzePnpmQuery,
    plutil: analyzePlutil,
    poetryRun: analyzePoetryRun,
    prettier: analyzePrettier,
    ps: analyzePs,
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
    "socket-filter": analyzeSs,
    sqlite: analyzeSqlite,
    stylelint: analyzeStylelint,
    tar: analyzeTar,
    tmux: analyzeTmuxFormats,
    tokei: analyzeTokei,
    transfer: analyzeCpMv,
    typescript: analyzeTsc,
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
