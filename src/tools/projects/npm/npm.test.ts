import { actions, examples } from "../../../../test/support/examples.js";

examples("npm, pnpm, Yarn and Bun", {
  allow: `
    npx --help
    bunx --version
    NODE_ENV=production npm ls`,
  unknownCommand: `
    npx eslint --version
    bunx tsc`,
  environment: `
    NODE_PATH=lib npm ls
    npm_config_git=other npm ls
    Npm_Config_git=other npm ls
    Yarn_yarn_path=other.js yarn -v
    YARN_YARN_PATH=other.js yarn -v`,
});

examples("npm", {
  allow: `
    npm -v
    npm install --help
    npm ls --depth=0
    npm -g list --depth 1 --json
    npm --prefix web ls react -w app
    npm explain react
    npm query '#react'
    npm root -g
    npm prefix
    npm config get registry
    npm config list --json
    npm pkg get scripts.build version
    npm fund
    npm sbom --sbom-format spdx
    npm run
    npm run -ws
    npm version --json`,
  network: `
    npm view react
    npm info @types/node@20 dist.tarball --json
    npm show react@^18 --registry=https://registry.example.com
    npm search lexer --searchlimit 5
    npm outdated --long
    npm audit --omit=dev --audit-level high
    npm whoami
    npm org ls acme
    npm owner ls react
    npm dist-tag ls react`,
  unknownArgument: `
    npm test
    npm run lint
    npm run lint --help
    npm run -- lint
    npm exec tsc
    npm --prefix ls test
    npm ls --prefix --userconfig=rc
    npm ls --prefix=--userconfig=rc
    npm ls --logs-dir out
    npm -whatever ls
    npm config edit
    npm fund react
    npm pkg list
    npm view user/repo
    npm view github:user/repo
    npm view name@user/repo
    npm view @scope/name@user/repo
    npm view git+ssh://example.com/repo.git
    npm view --json true user/repo
    npm owner ls user/repo`,
  unresolvable: 'npm view "$spec"',
  write: `
    npm install
    npm -g i typescript
    npm ci
    npm pack --dry-run
    npm publish
    npm audit fix
    npm audit --json fix
    npm config set fund false
    npm pkg delete scripts
    npm org rm acme someone
    npm dist-tag add a@1 next
    npm cache clean
    npm version patch`,
  irreversible: "npm unpublish a@1",
});

examples("pnpm", {
  allow: `
    pnpm --version
    pnpm list -r --depth 0
    pnpm -r ls --parseable
    pnpm --filter web list
    pnpm -C web why react
    pnpm ls --filter "...[origin/main]"
    pnpm why react --filter web
    pnpm config get store-dir
    pnpm pkg get name
    pnpm root -g
    pnpm licenses list --json
    pnpm store path
    pnpm run`,
  network: `
    pnpm view react version
    pnpm search lexer
    pnpm outdated -r
    pnpm audit --prod`,
  unknownArgument: `
    pnpm test --help
    pnpm exec --help
    pnpm run build
    pnpm -r view
    pnpm -C web view
    pnpm view -r
    pnpm -r whoami
    pnpm -F web pkg get name
    pnpm ls --filter '[--output=out]'
    pnpm view user/repo
    pnpm audit --ignore CVE-1`,
  write: `
    pnpm add -D vitest
    pnpm audit --fix
    pnpm config set a b
    pnpm store prune`,
});

examples("yarn", {
  allow: `
    yarn -v
    yarn --help
    yarn bin
    yarn config get cacheFolder
    yarn workspaces list --json`,
  network: `
    yarn info react --json
    yarn list --depth=0
    yarn audit
    yarn outdated
    yarn why react -R`,
  unknownCommand: "yarn",
  unknownArgument: `
    yarn build
    yarn view react
    yarn audit --mutex file
    yarn list --help
    yarn npm info react
    yarn why -- --use-yarnrc rc
    yarn workspaces foreach run build`,
  write: `
    yarn add react
    yarn publish --help
    yarn config set a b`,
});

examples("bun", {
  allow: `
    bun -h
    bun --revision
    bun run
    bun run --help
    bun test --help
    bun why react
    bun pm ls --all
    bun pm cache
    bun pm pkg get name`,
  network: `
    bun info react version
    bun pm view react
    bun outdated -r
    bun audit --json`,
  unknownArgument: `
    bun test
    bun run build
    bun run -
    bun run build --help
    bun main.ts
    bun --preload x.ts pm ls
    bun audit fix
    bun pm scan`,
  write: `
    bun install
    bun pm cache rm
    bun pm pkg set a=b
    bun pm trust esbuild`,
});

examples(
  "scripts that extraSafe allows",
  {
    allow: `
      bun test src --timeout 500
      npm run lint -- --quiet
      pnpm run lint
      npx tsc --noEmit`,
    unknownArgument: "npm run build",
    write: "bun add zod",
  },
  { extraSafe: [/^bun /, /^p?npm run lint/, /^npx tsc/] },
);

examples(
  "denials of a command under its main name",
  {
    forbidden: `
      npm v x
      npm why x
      pnpm -r ls`,
  },
  { extraDestructive: [/^npm view/, /^npm explain/, /^pnpm list/, /^pip freeze/] },
);

actions("what npm, pnpm, Yarn and Bun can read and print", {
  "npm ls --prefix web": "load npm ., load npm web",
  "npm config get registry": "load npm .",
  "npm get //example.com/:_authToken": "load npm ., reveal credential",
  "npm config list": "load npm ., reveal https_proxy, reveal HTTPS_PROXY, reveal http_proxy, reveal HTTP_PROXY",
  "pnpm -C web ls": "load pnpm . in web",
  "pnpm config get": "load pnpm ., reveal credential",
  "pnpm config get store-dir": "load pnpm .",
  "yarn config list": "load yarn ., reveal credential",
  "yarn config get npmAuthToken": "load yarn ., reveal credential",
});

examples("folders that a toolchain prints", {
  dynamic: 'find "$(npm root -g)" -maxdepth 1',
});
