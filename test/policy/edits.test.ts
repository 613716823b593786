import { actions, examples } from "../support/examples.js";

const FENCE = { cwd: "/project", writablePaths: [".plans", "work", "docs"] };
const EDITS = { ...FENCE, allowEdits: true };

examples(
  "without allowEdits",
  {
    write: `
      rm .plans/a.md
      rmdir .plans/old
      mv .plans/a.md .plans/b.md
      cp README.md .plans/a.md
      sed -i s/a/b/ .plans/a.md`,
  },
  FENCE,
);

examples("without a fence", { write: "rm .plans/a.md\ncp a /dev/null" }, { allowEdits: true });

examples(
  "removing",
  {
    allow: `
      rm .plans/a.md /project/docs/b.md
      rm -rf .plans/old
      rmdir .plans/old
      cd .plans && rm -f a.md`,
    write: `
      rm .plans/a.md src/a.ts
      rm .plans/../README.md
      rm .plans/a.md -f
      rm .plans/*
      rm ".plans/$name"
      rm .plans/package.json
      rm /dev/null
      rm
      rmdir .plans
      rmdir -p .plans/old
      cd .plans; rm a.md`,
    irreversible: `
      rm -r .plans
      rm -r .plans/old/..
      rm -r .plans/old src`,
    forbidden: `
      rm -r .plans/old /
      rm -r --no-preserve-root .plans/old`,
  },
  EDITS,
);

examples(
  "copying and moving",
  {
    allow: `
      cp README.md .plans/a.md
      cp -p README.md src/a.ts .plans
      cp -t .plans/ README.md
      mv .plans/a.md .plans/b.md
      mv -n .plans/a.md docs/`,
    write: `
      cp .plans/a.md README.md
      cp .plans/a.md .
      cp package.json .plans
      cp a .plans/.npmrc
      cp src/* .plans
      cp a /dev/null
      cp -t src .plans/a.md .plans/b.md
      cp -t src -t .plans a
      cp a .plans/a.md -t src
      cp -r src .plans/src
      cp -a a .plans/a
      cp -P a .plans/a
      cp -s /etc/hosts .plans/a
      cp -l README.md .plans/a
      cp --sym /etc/hosts .plans/a
      cp --parents ../../a .plans
      cp -b -S /../../b a .plans/a
      cp .plans/a.md
      mv README.md .plans/a.md
      mv .plans/a.md src/
      mv .plans docs/old
      mv .plans/a.md .plans/HEAD
      mv --backup .plans/a.md .plans/b.md`,
  },
  EDITS,
);

examples(
  "sed -i",
  {
    allow: `
      sed -i s/a/b/ .plans/a.md .plans/b.md
      sed -i 2d docs/a.md
      sed -i s/a/b/ /project/.plans/a.md
      sed -i s/a/b/ ./work/a.md
      sed -i -E s/a/b/g .plans/a.md
      sed -i -e s/a/b/ -e s/c/d/ .plans/a.md
      sed -i.bak s/a/b/ .plans/a.md
      sed --in-place s/a/b/ work/a.md
      sed -i '' -e s/a/b/ .plans/a.md
      sed -i .bak s/a/b/ .plans/a.md`,
    write: `
      sed -i s/a/b/ README.md
      sed -i '' s/a/b/g .plans/a.md
      sed -i '' -z 1d .plans/a.md
      sed -i s/a/b/ .plans/a.md README.md
      sed -i 'w README.md' .plans/a.md
      sed -i '' 'w README.md' .plans/a.md
      sed -i -e 'w README.md' .plans/a.md
      sed -i 'e touch M' .plans/a.md
      sed -i 'v;w README.md' .plans/a.md
      sed -i -f script .plans/a.md
      sed -i "$script" .plans/a.md
      sed -i s/a/b/ .plans/*.md
      sed '-isrc/*' s/a/b/ .plans/a.md
      sed -i.toml s/a/b/ .plans/a
      sed -i .toml s/a/b/ .plans/a
      sed -i.bak -i.toml s/a/b/ .plans/a
      sed -i s/a/b/ work/a.md
      sed -i '' include/a.h .plans/a.md
      sed -n -i '' 2d .plans/a.md
      sed -ni v include/a.h .plans/a.md
      sed -i p .plans/a.md -n
      sed -i --follow-symlinks p .plans/a.md
      sed -I .bak p .plans/a.md`,
  },
  EDITS,
);

actions("what copies and moves do", {
  "cp a/b c": "open a/b, write c, write c/b",
  "cp -t c/ a b": "open a, open b, write c/, write c/a, write c/b",
  "mv a/ c": "walk a/, write a/, write c, write c/a",
  "rm -r a": "write a",
});
