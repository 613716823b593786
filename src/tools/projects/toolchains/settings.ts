import { json } from "../../../node/project-settings/formats.js";
import { ANY, type Loader, type Loaders, WORD } from "../../../node/project-settings/loader.js";
import { VERSION_PINS } from "../../system/version-managers/settings.js";

/** `sdk.paths` is left out, because it selects an SDK inside the project. */
const DOTNET: Loader = [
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

export const TOOLCHAIN_LOADERS: Loaders = { dotnet: DOTNET };
