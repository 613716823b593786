import type { Loaders } from "../../../node/project-settings/loader.js";
import { VERSION_PINS } from "../../system/version-managers/settings.js";

// Without allowChecks, these tools only print their version or help, for which they load none of their own settings.
export const JAVASCRIPT_LOADERS: Loaders = {
  typescript: VERSION_PINS,
  eslint: VERSION_PINS,
  oxlint: VERSION_PINS,
  biome: VERSION_PINS,
  prettier: VERSION_PINS,
  stylelint: VERSION_PINS,
  markdownlint: VERSION_PINS,
  deno: VERSION_PINS,
};
