import type { ToolTable } from "../../model/tool-schema.js";
import { HARDWARE_TOOLS } from "./hardware.js";
import { JVM_TOOLS } from "./jvm.js";
import { KEY_TOOLS } from "./keys.js";
import { MACHINE_TOOLS } from "./machine.js";
import { MACOS_MACHINE_TOOLS } from "./macos/machine.js";
import { MACOS_SETTINGS_TOOLS } from "./macos/settings.js";
import { XCODE_TOOLS } from "./macos/xcode.js";
import { MANUAL_TOOLS } from "./manuals.js";
import { MEDIA_TOOLS } from "./media.js";
import { NETWORK_TOOLS } from "./network.js";
import { NETWORK_SETTINGS_TOOLS } from "./network-settings.js";
import { PROCESS_TOOLS } from "./processes.js";
import { SERVICE_TOOLS } from "./services.js";
import { TMUX_TOOLS } from "./tmux.js";
import { VERSION_MANAGER_TOOLS } from "./version-managers.js";

/** Tools for the machine. */
export const SYSTEM_FAMILIES: readonly ToolTable[] = [
  HARDWARE_TOOLS,
  JVM_TOOLS,
  KEY_TOOLS,
  MACHINE_TOOLS,
  MACOS_MACHINE_TOOLS,
  MACOS_SETTINGS_TOOLS,
  MANUAL_TOOLS,
  MEDIA_TOOLS,
  NETWORK_SETTINGS_TOOLS,
  NETWORK_TOOLS,
  PROCESS_TOOLS,
  SERVICE_TOOLS,
  TMUX_TOOLS,
  VERSION_MANAGER_TOOLS,
  XCODE_TOOLS,
];
