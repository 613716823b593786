// The names that do not mean on Windows what they say.

const DEVICE = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]) *(?:[.:]|$)/i;
const SHORT_NAME = /^[^.~]{1,6}~\d{1,6}(?:\.[^.]{1,3})?$/;

/** Windows opens `.env` for `.env.`, `.env ` and `.env::$DATA`, and the folder itself for `...`. */
export function storedName(name: string): string {
  if (name === ".." || name.startsWith("..:")) return "..";
  const colon = name.indexOf(":", 1);
  let end = colon < 0 ? name.length : colon;
  while (name[end - 1] === "." || name[end - 1] === " ") end--;
  return name.slice(0, end) || ".";
}

/** The name under which Git Bash stores one that Windows forbids. */
export function nameInGitBash(name: string): string {
  return name.replace(/["*:<>?|]/g, (character) => String.fromCharCode(0xf000 + character.charCodeAt(0)));
}

/** Whether a program may open a device for this name, in any folder and with any extension. */
export function isDeviceName(name: string): boolean {
  return DEVICE.test(name);
}

/** Whether the name looks like `PROGRA~1`. */
export function isShortName(name: string): boolean {
  return SHORT_NAME.test(storedName(name));
}
