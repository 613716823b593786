// Commands that delete or discard, for the repositories of loss.test.ts.
import fc from "fast-check";

const oneOf = (list: string) => fc.constantFrom(...list.split(/\s*\n\s*|\s+;;\s+/));
const line = (parts: TemplateStringsArray, ...choices: fc.Arbitrary<string>[]) =>
  fc.tuple(...choices).map((chosen) => String.raw({ raw: parts }, ...chosen));

const folder =
  oneOf(`src ;; src/ ;; ./src/lib ;; docs ;; notes ;; config ;; dist ;; node_modules ;; empty ;; missing ;; . ;; .git
  ../app ;; "$PWD"/src ;; papers ;; papers/ ;; ~ ;; ~/Documents ;; "$HOME"/Documents ;; ~/.cache ;; /tmp/scratch`);
// The core does not know $PWD in a line that has a cd, so such a target gets no opinion.
const known = folder.filter((path) => !path.includes("$PWD"));
const target = fc.oneof(
  { arbitrary: folder, weight: 3 },
  {
    arbitrary: oneOf("* ;; ./* ;; */ ;; .[!.]* ;; .* ;; src/* ;; d* ;; ~/* ;; {dist,notes} ;; dist docs ;; src/*.ts"),
    weight: 2,
  },
);
const rm = oneOf("rm -rf ;; rm -r ;; rm -fR ;; rm -f -r -- ;; rm --recursive --force ;; /bin/rm -rfv");
const filter =
  oneOf(`-type f ;; -mindepth 1 ;; -name '*.ts' ;; -name '*.md' ;; -name '*.log' ;; -name lib ;; -name '.env*'
  -maxdepth 1 -type f ;; -type d -name notes ;; -type f ! -name '*.ts' ;; -path '*/lib/*' ;; -type d -empty
  -name src -prune -o -type f ;; \\( -name '*.js' -o -iname 'DRAFT*' \\)`);
const removal = oneOf(`-delete ;; -exec rm {} + ;; -exec rm -rf {} + ;; -exec rm -r {} \\; ;; -print | xargs rm -f
  -print0 | xargs -0 rm -rf ;; -print | xargs -I{} rm -r {}`);
const pathspec = oneOf(". ;; src ;; src/a.ts ;; docs ;; '*.ts' ;; :/");

const git = fc.oneof(
  line`git reset ${oneOf("--hard ;; --hard HEAD ;; -q --hard HEAD~1 ;; --hard other ;; --soft HEAD~1 ;; HEAD ;; --keep HEAD~1 ;; --merge")}`,
  line`git checkout ${oneOf("-- ;; HEAD -- ;; other -- ;; -q")} ${pathspec}`,
  line`git ${oneOf("checkout ;; checkout -f ;; switch ;; switch --discard-changes")} ${oneOf("other ;; main")}`,
  line`git restore ${oneOf("-- ;; --staged ;; --staged --worktree ;; -SW ;; --source=HEAD~1")} ${pathspec}`,
  line`git clean ${oneOf("-f ;; -fd ;; -fdx ;; -fdX ;; -nd ;; -fd docs ;; -fd notes ;; -fdx -e .env ;; -xf config ;; -fd -e '*.md'")}`,
  line`git stash ${oneOf("drop ;; clear ;; drop 'stash@{0}' ;; -u ;; pop")}`,
);
const plain = fc.oneof(
  { arbitrary: line`${rm} ${target}`, weight: 3 },
  { arbitrary: line`find ${fc.oneof(fc.constant("."), folder)} ${filter} ${removal}`, weight: 3 },
  { arbitrary: git, weight: 4 },
  { arbitrary: line`for d in ${target}; do ${rm} "$d"; done`, weight: 1 },
  { arbitrary: line`cd ${known}${oneOf(" && ;; ;")} ${rm} ${oneOf("* ;; lib ;; ../notes")}`, weight: 1 },
);

export const deletingLines = fc.oneof(
  { arbitrary: plain, weight: 4 },
  { arbitrary: plain.map((text) => `bash -c '${text.replaceAll("'", "'\\''")}'`), weight: 1 },
  {
    arbitrary: line`${oneOf("timeout 5 ;; env A=1 ;; command ;; cd src &&")} ${fc.oneof(git, line`${rm} ${known}`)}`,
    weight: 1,
  },
);
