import { execFileSync } from "node:child_process";
import { testOnWindows } from "./wine.js";

execFileSync("npx", ["tsup", "--silent", "--no-dts"]);

await testOnWindows(["test/windows/install.wine.ts", "test/windows/adapters.wine.ts"]);
