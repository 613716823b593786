/** Whether the text matches a pattern in which `*` stands for any characters. */
export function matchesWildcard(pattern: string, text: string): boolean {
  if (!pattern.includes("*")) return pattern === text;
  const parts = pattern.split("*");
  const [head, tail] = [parts.shift() as string, parts.pop() as string];
  if (!text.startsWith(head)) return false;
  let at = head.length;
  for (const part of parts) {
    at = text.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return text.length - tail.length >= at && text.endsWith(tail);
}
