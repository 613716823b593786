import type { ToolTable } from "../../model/tool-schema.js";
import { MYSQL_TOOLS } from "./mysql.js";
import { POSTGRES_TOOLS } from "./postgres/index.js";
import { REDIS_TOOLS } from "./redis.js";
import { SQLITE_TOOLS } from "./sqlite.js";

/** Database clients. */
export const DATABASE_FAMILIES: readonly ToolTable[] = [POSTGRES_TOOLS, MYSQL_TOOLS, SQLITE_TOOLS, REDIS_TOOLS];
