import { examples } from "../../test/support/examples.js";

const linesOf = (list: string) => list.trim().split(/\n\s*/);
const asOperand = (list: string) => linesOf(list).map((command) => `sort $(${command}) f`);
const asNumber = (list: string) => linesOf(list).map((command) => `echo $(( $(${command}) + 1 ))`);

examples("output that is never a flag", {
  dynamic: asOperand(`
    git merge-base HEAD main
    git -C lib merge-base --all a b
    git rev-parse HEAD origin/main~2
    git rev-parse --short @{u}
    git rev-parse --verify -q 'v1^{commit}'
    git rev-list --max-parents=0 HEAD
    git log -1 --format=%H -- a.ts
    git log --pretty=format:%h --no-merges
    git rev-list HEAD | tail -1
    git rev-list HEAD | sort -u | uniq | head -n 3
    wc -l < a`),
  unresolvable: asOperand(`
    git rev-parse -- -oM
    git rev-parse 'a -oM'
    git rev-parse --default=-oM
    git rev-parse --symbolic --branches
    git rev-parse --abbrev-ref HEAD
    git branch --show-current
    git symbolic-ref --short HEAD
    git describe --tags
    git rev-list --objects HEAD
    git rev-list --boundary a..b
    git log -1 --format=%s
    git log -1 --format=%H --format=%s
    git log -1 --format=%H --oneline
    git log -1 --format=%H --name-only
    git rev-list HEAD | head -1 a
    git rev-list HEAD | sort --debug
    git rev-list HEAD | uniq -c
    cat a | head -1
    wc -l a
    git rev-parse --show-toplevel
    realpath a`),
});

examples("output that stays one word", {
  dynamic: `
    git log main..$(git branch --show-current)
    git log origin/$(git symbolic-ref --short HEAD)
    git log origin/$(git rev-parse --abbrev-ref HEAD)`,
  unresolvable: `
    git log main..$(git branch)
    git log main..$(git describe --tags)`,
});

examples("output that is a full path", {
  dynamic: `
    sort "$(git rev-parse --show-toplevel)" f
    sort "$(realpath a)" f
    sort "$(readlink -f a)" f`,
  unresolvable: `
    sort "$(git rev-parse --show-prefix)" f
    sort "$(git rev-parse -oM --show-toplevel)" f
    sort "$(realpath --relative-to=. a)" f
    sort "$(readlink a)" f`,
});

examples("output that is a number", {
  dynamic: asNumber(`
    wc -l < a
    cat a | wc -c
    git rev-list --count main..HEAD`),
  unresolvable: asNumber(`
    wc -l a
    wc -lw < a
    git rev-list --count --left-right a...b
    git rev-parse --short HEAD`),
});

examples("grep's count", {
  dynamic: asNumber("ls | grep -c a\ngit status --short | grep -vic -e a"),
  unresolvable: asNumber("ls | grep -cH a\nls | grep -cr a\nls | grep a\ngrep -c a src"),
});
