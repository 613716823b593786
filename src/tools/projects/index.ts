import type { ToolTable } from "../../model/tool-schema.js";
import { FILE_CHECKS } from "./file-checks/index.js";
import { GO_TOOLS } from "./go/index.js";
import { JAVASCRIPT_LINTERS } from "./javascript/linters.js";
import { JAVASCRIPT_RUNTIMES } from "./javascript/runtimes.js";
import { TYPESCRIPT_TOOLS } from "./javascript/typescript.js";
import { NPM_TOOLS } from "./npm/index.js";
import { PHP_TOOLS } from "./php.js";
import { PYTHON_CHECKS } from "./python/checks.js";
import { PYTHON_PACKAGES } from "./python/packages.js";
import { RUBY_TOOLS } from "./ruby/index.js";
import { RUST_TOOLS } from "./rust/index.js";
import { SYSTEM_PACKAGE_TOOLS } from "./system-packages.js";
import { TOOLCHAIN_TOOLS } from "./toolchains/index.js";

/** Runtimes, package managers and checks. */
export const PROJECT_FAMILIES: readonly ToolTable[] = [
  FILE_CHECKS,
  GO_TOOLS,
  JAVASCRIPT_LINTERS,
  JAVASCRIPT_RUNTIMES,
  NPM_TOOLS,
  PHP_TOOLS,
  PYTHON_CHECKS,
  PYTHON_PACKAGES,
  RUBY_TOOLS,
  RUST_TOOLS,
  SYSTEM_PACKAGE_TOOLS,
  TOOLCHAIN_TOOLS,
  TYPESCRIPT_TOOLS,
];
