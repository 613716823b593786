// Lists the modules that describe the project files that each tool loads.
import { AZ_LOADERS } from "../../tools/clouds/az/settings.js";
import { DOCKER_LOADERS } from "../../tools/clouds/docker/settings.js";
import { TERRAFORM_LOADERS } from "../../tools/clouds/terraform/settings.js";
import { GIT_LOADERS } from "../../tools/git/settings/index.js";
import { FILE_CHECK_LOADERS } from "../../tools/projects/file-checks/settings.js";
import { GO_LOADERS } from "../../tools/projects/go/settings.js";
import { JAVASCRIPT_LOADERS } from "../../tools/projects/javascript/settings.js";
import { NPM_LOADERS } from "../../tools/projects/npm/settings/index.js";
import { PYTHON_PROJECT_LOADERS } from "../../tools/projects/python/settings.js";
import { RUBY_LOADERS } from "../../tools/projects/ruby/settings.js";
import { RUNNER_LOADERS } from "../../tools/projects/runners/settings.js";
import { RUST_LOADERS } from "../../tools/projects/rust/settings.js";
import { TOOLCHAIN_LOADERS } from "../../tools/projects/toolchains/settings.js";
import { PYTHON_LOADERS } from "../../tools/python/settings/index.js";
import { MEDIA_LOADERS } from "../../tools/system/media/settings.js";
import { VERSION_MANAGER_LOADERS } from "../../tools/system/version-managers/settings.js";
import type { Loader, Loaders } from "./loader.js";

export const LOADER_MODULES: readonly Loaders[] = [
  AZ_LOADERS,
  DOCKER_LOADERS,
  FILE_CHECK_LOADERS,
  GIT_LOADERS,
  GO_LOADERS,
  JAVASCRIPT_LOADERS,
  MEDIA_LOADERS,
  NPM_LOADERS,
  PYTHON_LOADERS,
  PYTHON_PROJECT_LOADERS,
  RUBY_LOADERS,
  RUNNER_LOADERS,
  RUST_LOADERS,
  TERRAFORM_LOADERS,
  TOOLCHAIN_LOADERS,
  VERSION_MANAGER_LOADERS,
];

/** The loader that a schema's `loads` names. A command whose loader does not exist is not approved. */
export function loaderNamed(name: string): Loader | undefined {
  return LOADER_MODULES.find((loaders) => Object.hasOwn(loaders, name))?.[name];
}
