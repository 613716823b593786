import type { Loader, Loaders } from "../../../node/project-settings/loader.js";

/** A folder's Azure settings can name another cloud, or a folder of extensions. */
const AZURE: Loader = [{ names: ".azure/config" }];

export const AZ_LOADERS: Loaders = { az: AZURE };
