/** A cursor over the text of a script, such as sed, SQL or Python. All patterns must be sticky. */
export class Reader {
  at = 0;
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  /** Whether the pattern matches here. */
  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  /** Steps over what the pattern matches, and returns it. */
  skip(pattern: RegExp): string {
    const start = this.at;
    if (this.sees(pattern)) this.at = pattern.lastIndex;
    return this.text.slice(start, this.at);
  }

  /** The character here, or "" at the end. */
  peek(): string {
    return this.text[this.at] ?? "";
  }

  /** Steps over one character, and returns it. */
  next(): string {
    return this.text[this.at++] ?? "";
  }
}
