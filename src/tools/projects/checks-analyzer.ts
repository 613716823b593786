import { type Analyzer, hasFlag } from "../common/analyzer.js";
import { fetches } from "./runners-analyzer.js";
import { walkOf, withPatterns } from "./sources-analyzer.js";

const SCRIPTS = "js jsx mjs cjs ts tsx mts cts vue svelte astro";
const STYLES = "css scss sass less pcss";
const FORMATTED = `${SCRIPTS} ${STYLES} json jsonc json5 yml yaml md mdx markdown html graphql gql grit hbs`;

export const analyzeEslint: Analyzer = (call) => {
  const endings = call.flags.flatMap(({ name, values }) => (name === "--ext" ? values : []));
  const onlyScripts = endings.every(({ text, unknown }) => !unknown && /^(?:\.?(?:[cm]?[jt]sx?|vue),?)+$/.test(text));
  return withPatterns(call, walkOf(onlyScripts ? SCRIPTS : null, "node_modules"));
};

// With a parser, it takes every file for that language.
export const analyzePrettier: Analyzer = (call) =>
  withPatterns(call, walkOf(hasFlag(call, "--parser") ? null : FORMATTED, "node_modules"));

export const analyzeStylelint: Analyzer = (call) => withPatterns(call, walkOf(null, "node_modules"));

export const analyzeMarkdownlint: Analyzer = (call) => withPatterns(call, walkOf("md markdown"));

export const analyzeBiome: Analyzer = () => ({ walk: walkOf(FORMATTED, "node_modules") });

export const analyzeDeno: Analyzer = (call) => {
  const { walk, actions = [] } = withPatterns(call, walkOf(FORMATTED, "node_modules"));
  return { walk, actions: [...actions, ...(fetches(call).actions ?? [])] };
};

export const analyzePythonSources: Analyzer = () => ({ walk: walkOf("py pyi pyw ipynb md") });

export const analyzeGoSources: Analyzer = () => ({ walk: walkOf("go") });

export const analyzeShellSources: Analyzer = () => ({ walk: walkOf("sh bash mksh bats zsh") });

export const analyzeYamlSources: Analyzer = () => ({ walk: walkOf("yml yaml yamllint") });
