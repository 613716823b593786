// The project files that Terraform and OpenTofu load when they read the state.

import { firstOf, problemWithFile } from "../../../node/project-settings/check-file.js";
import { json } from "../../../node/project-settings/formats.js";
import {
  ANY,
  type Format,
  INNER_PATH,
  type Load,
  type Loader,
  type Loaders,
  type Problem,
} from "../../../node/project-settings/loader.js";
import { VERSION_PINS } from "../../system/version-managers/settings.js";

/** OpenTofu runs an external key provider even for `workspace list`. */
const keyProviders: Format = (text) =>
  /\bencryption\b/.test(text) && /external/.test(text)
    ? [["encryption.key_provider", ""]]
    : /\\[uU]00[4-7]/.test(text)
      ? null
      : [];

function sources({ folder, untrusted, disk }: Load): Problem | undefined {
  const entries = untrusted.includes(folder) ? disk.budget.list(folder) : [];
  return firstOf(
    entries.filter(({ name }) => /\.(?:tf|tofu)(?:\.json)?$/.test(name)),
    ({ name }) => problemWithFile(folder, name, { format: keyProviders }, disk),
  );
}

const TERRAFORM: Loader = [
  sources,
  {
    // A backend can name a program that logs in, a file of settings that does, or a server that gets the user's token.
    names: ".terraform/terraform.tfstate",
    onlyHere: true,
    format: json,
    harmless: {
      "version serial lineage terraform_version modules.* backend.hash": ANY,
      "backend.type": /^(?:local|s3|gcs|azurerm|remote|cloud)$/,
      "backend.config.path backend.config.workspace_dir": INNER_PATH,
      "backend.config.region backend.config.storage_account_name": /^[a-z\d-]+$/,
      "backend.config.hostname": /^app\.terraform\.io$/,
      [`bucket key prefix profile encrypt acl kms_key_id dynamodb_table use_lockfile workspace_key_prefix role_arn
        assume_role.role_arn assume_role.session_name allowed_account_ids container_name resource_group_name
        subscription_id tenant_id use_azuread_auth organization workspaces.*`.replace(/\S+/g, "backend.config.$&")]:
        ANY,
    },
  },
  ...VERSION_PINS,
];

export const TERRAFORM_LOADERS: Loaders = { terraform: TERRAFORM };
