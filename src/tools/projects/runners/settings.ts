import type { Loaders } from "../../../node/project-settings/loader.js";

// A program from the project's packages runs only if the caller allows it by an option, so there is nothing to check.
export const RUNNER_LOADERS: Loaders = { packages: [] };
