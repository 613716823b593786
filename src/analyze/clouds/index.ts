import type { Analyzer } from "../report.js";
import { readApiRequest } from "./api-request.js";
import { readAws } from "./aws.js";
import { readAz } from "./az.js";
import { readContainerInspect } from "./container-inspect.js";
import { readGcloud } from "./gcloud.js";
import { readGh } from "./gh.js";
import { readGoogleStorage } from "./google-storage.js";
import { readHelm } from "./helm.js";
import { readKubectl, readKubectlGenerator } from "./kubectl.js";

/** The analyzers of this folder, by the names that schemas use. */
export const CLOUD_ANALYZERS: Readonly<Record<string, Analyzer>> = {
  "api-request": readApiRequest,
  aws: readAws,
  az: readAz,
  gcloud: readGcloud,
  "container-inspect": readContainerInspect,
  gh: readGh,
  "google-storage": readGoogleStorage,
  helm: readHelm,
  kubectl: readKubectl,
  "kubectl-generator": readKubectlGenerator,
};
