// Starting points that several schemas in this folder share.
import type { ToolSchema } from "../../model/tool-schema.js";

/** A program that only prints, and takes its operands as plain text. */
export const REPORTER: ToolSchema = { operands: "TEXT...", inert: true };

/** The manuals and versions that the schemas were taken from. */
export const SOURCES = {
  coreutils: "GNU coreutils 9.1, and the manuals of macOS 27",
  procps: "procps-ng 4.0.2, and the manuals of macOS 27",
  utilLinux: "util-linux 2.38",
  sysstat: "sysstat 12.6",
  systemd: "systemd 252",
  netTools: "net-tools 2.10, and the manuals of macOS 27",
  macos: "the manuals of macOS 27 and Xcode 27",
} as const;

/** `help` as the first subcommand. After another one it is a name: `defaults delete help` deletes that domain. */
export const HELP_TOPIC: ToolSchema = { operands: "WORD" };

/** A program of macOS. Few of them know `--help` or `--version`. */
export const APPLE: ToolSchema = { source: SOURCES.macos, help: "", version: "" };

// Some systems read a flag after an operand as an operand, which is harmless here. WORD refuses flags after `--`.
export const LISTING: ToolSchema = { syntax: "permute", operands: "WORD..." };
