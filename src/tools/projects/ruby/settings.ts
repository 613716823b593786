import { yaml } from "../../../node/project-settings/formats.js";
import { ANY, type Loader, type Loaders } from "../../../node/project-settings/loader.js";
import { VERSION_PINS } from "../../system/version-managers/settings.js";

/** With `BUNDLE_PATH`, even `bundle --version` switches to a copy of Bundler inside the project. */
const BUNDLER: Loader = [
  {
    names: ".bundle/config",
    format: yaml,
    harmless: { "BUNDLE_JOBS BUNDLE_RETRY BUNDLE_FROZEN BUNDLE_WITH BUNDLE_WITHOUT BUNDLE_BUILD__*": ANY },
  },
  { names: ".bundle/plugin .bundle/ruby" },
  ...VERSION_PINS,
];

export const RUBY_LOADERS: Loaders = { bundler: BUNDLER };
