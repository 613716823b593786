import { nativePath } from "../../src/node/platform/index.js";

/** The expected message with each path in backquotes spelled as on this system. */
export const withNativePaths = (message: string) => message.replace(/(?<=`)[^`\s]+(?=`)/g, (path) => nativePath(path));
