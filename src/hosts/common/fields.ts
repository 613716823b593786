/** A JSON object whose fields are not checked yet. */
export type Fields = Readonly<Record<string, unknown>>;

/** Whether the value is a JSON object. */
export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value that the keys lead to, or undefined. */
export function valueAt(value: unknown, ...keys: (string | number)[]): unknown {
  return keys.reduce<unknown>(
    (parent, key) =>
      typeof parent === "object" && parent !== null && Object.hasOwn(parent, key) ? (parent as Fields)[key] : undefined,
    value,
  );
}

/** A string field of an event. Throws if it is missing. */
export function text(value: unknown, ...keys: string[]): string {
  const found = valueAt(value, ...keys);
  if (typeof found !== "string") throw new Error(`the event's "${keys.join(".")}" is not a string`);
  return found;
}

/** A string field that may be missing, null or empty. */
export function optionalText(value: unknown, ...keys: string[]): string | undefined {
  return (valueAt(value, ...keys) ?? "") === "" ? undefined : text(value, ...keys);
}

/** The strings of a field that holds one, several or none. */
export function texts(value: unknown, ...keys: string[]): string[] {
  const found = [valueAt(value, ...keys) ?? []].flat();
  if (found.every((item) => typeof item === "string")) return found;
  throw new Error(`"${keys.join(".")}" is not a list of strings`);
}

/** The JSON object in an event's bytes or text. */
export function parseEvent(source: Uint8Array | string): Fields {
  let event: unknown;
  try {
    event = JSON.parse(typeof source === "string" ? source : new TextDecoder("utf-8", { fatal: true }).decode(source));
  } catch {
    // The parser's message would quote the event, which may hold a secret.
    throw new Error("the event is not JSON in UTF-8");
  }
  if (!isFields(event)) throw new Error("the event is not a JSON object");
  return event;
}
