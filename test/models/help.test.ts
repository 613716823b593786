// The tools that are written in Go have no model but their help, and no wildcard in the table.
import { beforeAll, describe, expect, test } from "vitest";
import { BUILT_IN } from "../../src/decide/commands/programs.js";
import { dump, installed, listOf, SAYS_CHANGE } from "./models.js";

const PROGRAMS = listOf("gh, glab, kubectl, kustomize, helm, docker, docker-compose, podman, terraform, tofu");

// Older releases have these, or only `kubectl options` shows them.
const NOT_IN_HELP = listOf(`
  kubectl auth can-i --as, kubectl auth can-i --as-group, kubectl version --short, helm install --atomic
  helm list --all, helm list -a, helm status --show-desc, helm status --show-resources, helm template --atomic
  helm template --render-subchart-notes, helm upgrade --atomic`);

/** Compose is checked as a program of its own. */
function levelsOf(tool) {
  const children = (tool.subcommands?.names() ?? []).filter((name) => name !== "compose");
  // Under `config get` stand the names of settings.
  if (tool.path.endsWith(" config get")) return [tool];
  return [tool, ...children.flatMap((name) => levelsOf(tool.subcommands.get(name)))];
}

function helpCommand(path: string) {
  const words = path.replace("docker buildx", "docker-buildx").split(" ");
  return [...words, /terraform|tofu/.test(words[0]) ? "-help" : "--help"];
}

/** Whether each flag takes the next word. kubectl prints `--watch=false:`, and the others `--limit int   text`. */
function flagsIn(help: string) {
  const lines = help.matchAll(/^ {2,}(?:(-\w),? )?(--[a-zA-Z][\w.-]*)(?:=(.*):$| (\S+)(?= {2}|$)|(?= {2}| *$))/gm);
  return [...lines].flatMap(([, short, long, preset, type]) => {
    const takesValue =
      preset === undefined ? type !== undefined && !type.includes("[=") : !/^(?:true|false)$/.test(preset);
    return [short, long].filter(Boolean).map((name) => [name, takesValue]);
  });
}

describe.each(PROGRAMS)("%s", (program) => {
  const levels = levelsOf(BUILT_IN.get(program));
  const readers = levels.filter(({ plainForm, otherForms }) =>
    [plainForm, ...otherForms].some(({ effect }) => effect === "read"),
  );
  const madeUp = `${levels.findLast(({ subcommands, path }) => subcommands && !path.endsWith(" get")).path} nonesuch`;
  const helps = new Map();
  beforeAll(() => {
    installed("bin", program);
    const paths = [...levels.map(({ path }) => path), madeUp];
    const texts = dump("help.mjs", [], JSON.stringify(paths.map(helpCommand)));
    for (const [index, path] of paths.entries()) helps.set(path, texts[index]);
  });

  test("every listed subcommand exists, and a made-up one does not", () => {
    // For a word that it does not know, a program prints its parent's help or nothing.
    const missing = [...helps].filter(([path, help]) => !help.trim() || help === helps.get(path.replace(/ ?\S+$/, "")));
    expect(missing.map(([path]) => path).filter((path) => path !== "kubectl options")).toEqual([madeUp]);
  });

  test("no plain reader describes itself as a change", () => {
    const suspects = readers.filter(
      ({ path, plainForm }) => plainForm.effect === "read" && SAYS_CHANGE.test(helps.get(path).trim()),
    );
    expect(suspects.map(({ path }) => path)).toEqual([]);
  });

  if (/terraform|tofu/.test(program)) return;

  test("every harmless flag of a reader exists, and takes a value if the table says so", () => {
    const faults = readers.flatMap(({ path, mainPath, flags }) => {
      const real = new Map(flagsIn(helps.get(path)));
      return [...flags].flatMap(([name, { values, optional, raise }]) => {
        // glab's help names no types.
        const agrees = program === "glab" || optional || real.get(name) === values.length > 0;
        return raise || (real.has(name) && agrees) ? [] : `${mainPath} ${name}`;
      });
    });
    expect([...new Set(faults)].sort()).toEqual(NOT_IN_HELP.filter((entry) => entry.startsWith(`${program} `)).sort());
  });
});
