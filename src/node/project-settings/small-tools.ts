// What the tools load that need only an entry or two.
import { notLinked } from "./check-file.js";
import { json, yaml } from "./formats.js";
import { ANY, type Loader, WORD } from "./loader.js";
import { VERSION_PINS } from "./version-managers.js";

/** Bundler. With `BUNDLE_PATH`, even `bundle --version` switches to a Bundler that the project holds. */
export const BUNDLER: Loader = [
  {
    names: ".bundle/config",
    format: yaml,
    harmless: { "BUNDLE_JOBS BUNDLE_RETRY BUNDLE_FROZEN BUNDLE_WITH BUNDLE_WITHOUT BUNDLE_BUILD__*": ANY },
  },
  { names: ".bundle/plugin .bundle/ruby" },
  ...VERSION_PINS,
];

/** dotnet. `sdk.paths` selects an SDK that the project holds. */
export const DOTNET: Loader = [
  {
    names: "global.json",
    format: json,
    harmless: {
      "sdk.version sdk.rollForward sdk.allowPrerelease sdk.workloadVersion": WORD,
      "$schema msbuild-sdks.* test.* tools.*": ANY,
    },
  },
  ...VERSION_PINS,
];

/** yamllint, which quotes the line that it cannot parse in a file that `extends` names. */
export const YAMLLINT: Loader = [
  {
    names: ".yamllint .yamllint.yaml .yamllint.yml",
    format: yaml,
    harmless: { extends: /^(?:default|relaxed)$/, "rules ignore ignore-from-file yaml-files locale": ANY },
  },
  ...VERSION_PINS,
];

/** actionlint. */
export const ACTIONLINT: Loader = [notLinked(".github/actionlint.yaml .github/actionlint.yml")];

/** hadolint. */
export const HADOLINT: Loader = [notLinked(".hadolint.yaml .hadolint.yml")];

/** The Azure CLI, whose settings for a folder can name another cloud, or a folder of extensions. */
export const AZURE: Loader = [{ names: ".azure/config" }];

/** ImageMagick. Its portable builds look for the programs that convert a format in the working directory. */
export const IMAGEMAGICK: Loader = [{ names: "delegates.xml", onlyHere: true }];
