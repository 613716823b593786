import type { ToolTable } from "../../model/tool-schema.js";
import { HARDWARE_TOOLS } from "./hardware.js";
import { JVM_TOOLS } from "./jvm.js";
import { MACHINE_TOOLS } from "./machine.js";
import { MACOS_LOG_TOOLS } from "./macos/log.js";
import { MACOS_MACHINE_TOOLS } from "./macos/machine.js";
import { PLUTIL_TOOLS } from "./macos/plutil.js";
import { MACOS_PREFERENCE_TOOLS } from "./macos/preferences.js";
import { XCODE_TOOLS } from "./macos/xcode.js";
import { MANUAL_TOOLS } from "./manuals.js";
import { MEDIA_TOOLS } from "./media/index.js";
import { NETWORK_TOOLS } from "./network.js";
import { NETWORK_SETTINGS_TOOLS } from "./network-settings.js";
import { OPENSSL_TOOLS } from "./openssl.js";
import { PRINTENV_TOOLS } from "./printenv.js";
import { PROCESS_TOOLS } from "./processes.js";
import { PS_TOOLS } from "./ps.js";
import { SERVICE_TOOLS } from "./services.js";
import { SOCKET_TOOLS } from "./sockets.js";
import { SSH_TOOLS } from "./ssh.js";
import { TMUX_TOOLS } from "./tmux.js";
import { VERSION_MANAGER_TOOLS } from "./version-managers/index.js";

/** Tools that inspect the machine. */
export const SYSTEM_FAMILIES: readonly ToolTable[] = [
  HARDWARE_TOOLS,
  JVM_TOOLS,
  MACHINE_TOOLS,
  MACOS_LOG_TOOLS,
  MACOS_MACHINE_TOOLS,
  MACOS_PREFERENCE_TOOLS,
  MANUAL_TOOLS,
  MEDIA_TOOLS,
  NETWORK_SETTINGS_TOOLS,
  NETWORK_TOOLS,
  OPENSSL_TOOLS,
  PLUTIL_TOOLS,
  PRINTENV_TOOLS,
  PROCESS_TOOLS,
  PS_TOOLS,
  SERVICE_TOOLS,
  SOCKET_TOOLS,
  SSH_TOOLS,
  TMUX_TOOLS,
  VERSION_MANAGER_TOOLS,
  XCODE_TOOLS,
];
