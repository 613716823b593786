// Every loader that the tool table names.

import { GIT } from "../../tools/git/settings/index.js";
import { COMPOSE } from "./compose.js";
import { GO } from "./go.js";
import type { Loader } from "./loader.js";
import { BUN, NPM, PNPM, YARN } from "./npm.js";
import { POETRY, PYTHON, UV } from "./python.js";
import { CARGO, RUSTUP } from "./rust.js";
import { ACTIONLINT, AZURE, BUNDLER, DOTNET, HADOLINT, IMAGEMAGICK, YAMLLINT } from "./small-tools.js";
import { TERRAFORM } from "./terraform.js";
import { VERSION_PINS } from "./version-managers.js";

// Without allowChecks, these only print their version or help, for which they load none of their own settings.
const CHECKS =
  `typescript eslint oxlint biome prettier stylelint markdownlint deno ruff mypy pyright ty black isort flake8
  pycodestyle pylint mise`.split(/\s+/);

// An input may be a playlist, but these have no settings in a project.
const MEDIA = ["ffprobe", "ffmpeg", "mediainfo"];

/** What each loader loads, by its name. A command whose loader is not here is not approved. */
export const LOADERS: ReadonlyMap<string, Loader> = new Map([
  ...Object.entries({
    git: GIT,
    "version-manager": VERSION_PINS,
    npm: NPM,
    pnpm: PNPM,
    yarn: YARN,
    bun: BUN,
    rustup: RUSTUP,
    rustfmt: RUSTUP,
    cargo: CARGO,
    go: GO,
    python: PYTHON,
    uv: UV,
    poetry: POETRY,
    bundler: BUNDLER,
    dotnet: DOTNET,
    compose: COMPOSE,
    terraform: TERRAFORM,
    az: AZURE,
    yamllint: YAMLLINT,
    actionlint: ACTIONLINT,
    hadolint: HADOLINT,
    identify: IMAGEMAGICK,
    magick: IMAGEMAGICK,
    // Only an option lets a program come from the project's packages.
    packages: [],
  }),
  ...CHECKS.map((name) => [name, VERSION_PINS] as const),
  ...MEDIA.map((name) => [name, []] as const),
]);
