import type { ToolTable } from "../../model/tool-schema.js";
import { FILE_CHECKS } from "./file-checks.js";
import { GO_TOOLS } from "./go.js";
import { JAVASCRIPT_TOOLS } from "./javascript.js";
import { JAVASCRIPT_CHECKS } from "./javascript-checks.js";
import { NPM_TOOLS } from "./npm.js";
import { PACKAGE_TOOLS } from "./packages.js";
import { PYTHON_CHECKS } from "./python-checks.js";
import { PYTHON_PACKAGES } from "./python-packages.js";
import { RUBY_AND_PHP_TOOLS } from "./ruby-php.js";
import { RUST_TOOLS } from "./rust.js";
import { TOOLCHAIN_TOOLS } from "./toolchains.js";

/** Runtimes, package managers and checks. */
export const PROJECT_FAMILIES: readonly ToolTable[] = [
  JAVASCRIPT_TOOLS,
  NPM_TOOLS,
  JAVASCRIPT_CHECKS,
  PYTHON_PACKAGES,
  PYTHON_CHECKS,
  RUST_TOOLS,
  GO_TOOLS,
  RUBY_AND_PHP_TOOLS,
  FILE_CHECKS,
  PACKAGE_TOOLS,
  TOOLCHAIN_TOOLS,
];
