import type { ToolTable } from "../../model/tool-schema.js";
import { AWS_TOOLS } from "./aws/index.js";
import { AZ_TOOLS } from "./az/index.js";
import { DOCKER_TOOLS } from "./docker/index.js";
import { PODMAN_TOOLS } from "./docker/podman.js";
import { BQ_TOOLS } from "./gcloud/bq.js";
import { GSUTIL_TOOLS } from "./gcloud/gsutil.js";
import { GCLOUD_TOOLS } from "./gcloud/index.js";
import { GH_TOOLS } from "./gh/index.js";
import { GITOPS_TOOLS } from "./gitops.js";
import { GLAB_TOOLS } from "./glab.js";
import { HELM_TOOLS } from "./helm.js";
import { KUBECTL_TOOLS } from "./kubectl.js";
import { KUSTOMIZE_TOOLS } from "./kustomize.js";
import { TERRAFORM_TOOLS } from "./terraform/index.js";

/** Clouds, clusters, containers and code hosts. */
export const CLOUD_FAMILIES: readonly ToolTable[] = [
  AWS_TOOLS,
  AZ_TOOLS,
  BQ_TOOLS,
  DOCKER_TOOLS,
  GCLOUD_TOOLS,
  GH_TOOLS,
  GITOPS_TOOLS,
  GLAB_TOOLS,
  GSUTIL_TOOLS,
  HELM_TOOLS,
  KUBECTL_TOOLS,
  KUSTOMIZE_TOOLS,
  PODMAN_TOOLS,
  TERRAFORM_TOOLS,
];
