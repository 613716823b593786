import { notLinked } from "../../../node/project-settings/check-file.js";
import { yaml } from "../../../node/project-settings/formats.js";
import { ANY, type Loader, type Loaders } from "../../../node/project-settings/loader.js";
import { VERSION_PINS } from "../../system/version-managers/settings.js";

/** If `extends` names a file, yamllint prints the line of it that it cannot parse. */
const YAMLLINT: Loader = [
  {
    names: ".yamllint .yamllint.yaml .yamllint.yml",
    format: yaml,
    harmless: { extends: /^(?:default|relaxed)$/, "rules ignore ignore-from-file yaml-files locale": ANY },
  },
  ...VERSION_PINS,
];

export const FILE_CHECK_LOADERS: Loaders = {
  yamllint: YAMLLINT,
  actionlint: [notLinked(".github/actionlint.yaml .github/actionlint.yml")],
  hadolint: [notLinked(".hadolint.yaml .hadolint.yml")],
};
