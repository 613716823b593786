// The walks of tools that obey ignore files, and take no pattern.
import { type Analyzer, hasFlag } from "../common/analyzer.js";

/** tokei passes over hidden and ignored files. */
export const analyzeTokei: Analyzer = (call) => ({
  walk: {
    hidden: hasFlag(call, "--hidden"),
    followsLinks: false,
    ...(!hasFlag(call, "--no-ignore") && { ignoreFiles: [".tokeignore", ".ignore", ".gitignore"] }),
  },
});

/** git add passes over the ignored files that are not tracked. */
export const analyzeGitAdd: Analyzer = (call) => ({
  walk: { followsLinks: false, ...(!hasFlag(call, "--force") && { ignoreFiles: [".gitignore"], tracked: "also" }) },
});
