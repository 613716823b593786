import { type Call, hasFlag, type Report } from "../common/analyzer.js";
import { connects } from "../common/network.js";

/** A runner or toolchain downloads the packages that it lacks, unless it is told to stay offline. */
export function analyzeDownloads(call: Call): Report {
  const isOffline = hasFlag(call, "--offline") || (call.tool.loads === "cargo" && hasFlag(call, "--frozen"));
  return isOffline ? {} : { actions: [connects(call.program, call)] };
}
