import type { Call, Report } from "../common/analyzer.js";
import { beforeStream, printsAnyObject, printsObject } from "./stored-objects-analyzer.js";

/** The objects that `cat` and `cp` print, in gsutil and `gcloud storage`. */
export function readGoogleStorage(call: Call): Report {
  const sources = call.tool.path.endsWith(" cat") ? call.operands : beforeStream(call.words);
  const objects = sources.filter(({ text }) => /^(?:gs|s3):\/\//.test(text));
  return {
    actions: objects.flatMap((object) => [
      // The tools take what follows a `#` for the object's version, and expand wildcards themselves.
      ...printsObject(object, call, object.text.replace(/#[^#/]*$/, "")),
      ...(/[*?[]/.test(object.text) ? [printsAnyObject(object, call)] : []),
    ]),
  };
}
