/** Whether the text matches a pattern in which `*` stands for any characters. */
export function matchesWildcard(pattern: string, text: string): boolean {
  const star = pattern.indexOf("*");
  if (star < 0) return pattern === text;
  if (star > 0 && pattern[0] !== text[0]) return false;
  const [head = "", ...parts] = pattern.split("*");
  const tail = parts.pop() as string;
  if (!text.startsWith(head)) return false;
  let at = head.length;
  for (const part of parts) {
    at = text.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return text.length - tail.length >= at && text.endsWith(tail);
}
