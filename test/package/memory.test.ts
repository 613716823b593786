import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

// In these, one long word takes part in an action for each of many others.
test.each(["long destination", "long backup suffix"])(
  "the %s shape is judged at the length limit in a small heap",
  (shape) => {
    const args = ["--max-old-space-size=160", "bench/growth.mjs", shape, "once"];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    expect(status, stderr).toBe(0);
    expect(JSON.parse(stdout)).toHaveProperty("peak");
  },
);
