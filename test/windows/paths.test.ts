import { testOnWindows } from "./wine.js";

await testOnWindows(["test/windows/paths.wine.ts"]);
