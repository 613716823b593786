import { writeFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { WRAPPERS } from "./src/index.js";

export default defineConfig({
  entry: { index: "src/index.ts" },
  format: ["esm", "cjs"],
  target: "node20",
  dts: true,
  clean: true,
  async onSuccess() {
    writeFileSync("dist/wrappers.json", `${JSON.stringify(WRAPPERS)}\n`);
  },
});
