const LONG_TEXT = " ".repeat(1000);
const done = new WeakSet<RegExp>();

/**
 * The same pattern, compiled to machine code. Unless its first text is long, V8 compiles a pattern twice, and for a
 * large one the first time takes milliseconds. Call this where the pattern is used, so that an unused one costs nothing.
 */
export function precompiled(pattern: RegExp): RegExp {
  if (!done.has(pattern)) {
    LONG_TEXT.search(pattern);
    done.add(pattern);
  }
  return pattern;
}
