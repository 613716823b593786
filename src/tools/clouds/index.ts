import type { ToolTable } from "../../model/tool-schema.js";
import { AWS_TOOLS } from "./aws.js";
import { AZURE_TOOLS } from "./azure.js";
import { DOCKER_TOOLS } from "./docker.js";
import { GCLOUD_TOOLS } from "./gcloud.js";
import { GITHUB_TOOLS } from "./github.js";
import { GITLAB_TOOLS } from "./gitlab.js";
import { GITOPS_TOOLS } from "./gitops.js";
import { GOOGLE_STORAGE_TOOLS } from "./google-storage.js";
import { HELM_TOOLS } from "./helm.js";
import { KUBECTL_TOOLS } from "./kubectl.js";
import { KUSTOMIZE_TOOLS } from "./kustomize.js";
import { PODMAN_TOOLS } from "./podman.js";
import { TERRAFORM_TOOLS } from "./terraform.js";

/** Clouds, clusters, containers and code hosts. */
export const CLOUD_FAMILIES: readonly ToolTable[] = [
  AWS_TOOLS,
  AZURE_TOOLS,
  DOCKER_TOOLS,
  GCLOUD_TOOLS,
  GITHUB_TOOLS,
  GITLAB_TOOLS,
  GITOPS_TOOLS,
  GOOGLE_STORAGE_TOOLS,
  HELM_TOOLS,
  KUBECTL_TOOLS,
  KUSTOMIZE_TOOLS,
  PODMAN_TOOLS,
  TERRAFORM_TOOLS,
];
