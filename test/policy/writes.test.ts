import { expect, test } from "vitest";
import { classify, isSafeCommand } from "../../src/index.js";
import { examples } from "../support/examples.js";

examples("redirects", {
  allow:
    "ls 2>/dev/null >>/dev/null\nls &>/dev/null\nls >&/dev/null\nls 2>&1 >&2 2>&-\nls >/dev/stdout 2>/dev/stderr\nwc <f\nsort -o /dev/stdout f",
  // /dev/stdout reopens whatever descriptor 1 is, also a file that was opened for reading.
  write:
    "ls >f\nls >|f\nls &>>f\nls >/dev/sda\nls >/dev/null/../f\necho 1<f >/dev/stdout\necho <f 2>&0 >/dev/stderr\nxxd f /dev/stdout >&-",
});

examples(
  "allowRedirects",
  {
    allow: "ls >f 2>>g\nls >&f",
    unresolvable: `
    ls >"$f"
    ls >*.txt
    cat <"/dev/$x"`,
    unsupported: "ls >&'$(touch M)'",
    write: 'cat </dev/tcp/a/80\nls >/dev/udp/a/53\ncat <"/dev/tcp/$x"\nsort -o f\nrm f >g',
  },
  { allowRedirects: true },
);

examples(
  "the write fence",
  {
    allow: [
      "mkdir -p .plans/x && cat > .plans/x/plan.md <<'E'\n# Plan\nE",
      ...`mkdir -p .plans
      touch .plans/a ./.plans//b /repo/.plans/c
      touch .plans/plän.md
      ls | tee -a .plans/a
      sort -o .plans/a f; uniq f .plans/a
      cd .plans && cd x && touch a
      cd .plans || exit 1; touch a
      ! cd .plans 2>/dev/null || touch a
      cd src; touch /repo/.plans/a
      (cd src); touch .plans/a
      { cd src; } > .plans/a
      env -C .plans touch a`.split(/\n\s*/),
    ],
    unknownArgument: "mkdir --weird .plans/a",
    unknownCommand: "./touch .plans/a",
    write: `
      touch .plans/../src/a
      touch .plans2/a
      touch .plans/a b
      touch /.plans/a
      touch
      touch .plans/*
      touch ".plans/$x"
      mkdir -p made/../.plans/a
      ls > .plans/../a
      sort -o .plans/a -o b f
      rm .plans/a
      sed -i p .plans/a
      git log --output=.plans/a
      touch .plans/.git/config
      touch .plans/HEAD
      touch .plans/a.git/config
      ! { cd .plans; } <missing || touch a
      mkdir -p .plans/.git/../x
      touch .plans/eslint.config.js
      cd .plans && touch -
      env -C .plans -C . touch a
      touch .plans/.yarnrc
      touch .plans/a/package.json
      touch .plans/a/package.jſon
      cd src && touch .plans/a
      cd .plans; touch a
      cd .plans || touch a
      ! cd .plans && touch a
      true || cd .plans && touch a
      cd .plans | true && touch a
      true | cd src; touch .plans/a
      cd "$x" && touch .plans/a
      cd - && touch .plans/a
      pushd src; touch .plans/a
      command cd src; touch .plans/a
      for n in 1 2; do touch .plans/a; cd src; done
      if true; then cd src; fi; touch .plans/a
      cd .plans && (cd .. && touch a)
      cd src && echo "$(touch .plans/a)"
      env -C .plans ls > a
      env -C src touch .plans/a
      find . -execdir touch .plans/a \\;`,
  },
  { cwd: "/repo", writablePaths: [".plans"] },
);

test("without cwd, relative and absolute paths are kept apart", () => {
  const allowed = (command: string) => isSafeCommand(command, { writablePaths: ["."] });
  expect(["touch a", "touch /a", "touch ../a", "cd .. && touch a"].map(allowed)).toEqual([true, false, false, false]);
});

test("CDPATH makes a bare folder name uncertain", () => {
  expect(isSafeCommand("cd .plans && touch a", { writablePaths: [".plans"], env: { CDPATH: "/" } })).toBe(false);
});

test("a refusal names the fence", () => {
  for (const command of ["ls > a", "mkdir a", "sort -o a"]) {
    expect(classify(command, { writablePaths: [".plans"] }).reasons[0].hint).toContain(".plans");
  }
});

examples(
  "what is written inside the fence is not obeyed",
  {
    allow: "npm ls --prefix src\ncd src && git status\ncd src && npm ls",
    unknownArgument:
      'npm ls --prefix .plans\ncd .plans/a && npm ls\ngit -C .plans/r diff\ncd "$x" && npm ls\ngit --git-dir=.plans log',
  },
  { cwd: "/repo", writablePaths: [".plans"] },
);

examples("an output is never something that was opened for reading", {
  allow: "ls 3>&1 1>&2 2>&3\nread -u 3 a 3<f",
  unsupported:
    "less f 1</dev/ptmx\nless f 2<<<q\nnohup ls </dev/ptmx >&0\nnohup ls 3</dev/ptmx >&3\n{ nohup ls >&4; } <f 4<&0",
});

examples(
  "a move can carry the working directory along, so .. is not relied on",
  {
    allow: "cd .plans/a && mv b c && touch d\ncd .plans/a && cd .. && touch b\ngit log main.. > .plans/log",
    write: `
      touch .plans/x/../d
      cd src && ls > ../.plans/a
      cd .plans/a/b && mv ../b ../../b && touch ../../marker
      cd .plans/a/b && mv /repo/.plans/a/b /repo/.plans/b && cd ../.. && touch marker
      cd .plans/a/b && mv /repo/.plans/a/b /repo/.plans/b && env -C../.. touch marker`,
  },
  { cwd: "/repo", writablePaths: [".plans"], allowEdits: true },
);

examples(
  "in a fence that holds the start, only the start's own settings are kept out by name",
  { allow: "git log > notes", unknownArgument: "cd r && git diff" },
  { cwd: "/repo", writablePaths: ["."] },
);
