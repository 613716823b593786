import type { LossCheck } from "./check.js";

/** Nothing on this machine shows what a server holds, so the command alone decides. */
export const checkRemoteData: LossCheck = (action) => {
  if (action.kind !== "write" || action.discards?.what !== "remote-data") return undefined;
  return {
    rule: "loss-remote-data",
    message: `this would destroy ${action.discards.name}, which nothing on this machine can bring back`,
    hint: "Have the user confirm the target, and that its data is backed up or not needed.",
  };
};
