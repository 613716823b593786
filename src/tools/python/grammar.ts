// The grammar of the subset. Indentation is ignored, because no rule depends on which block a statement is in.
import { refuse, type Token, UnsupportedPython } from "./tokens.js";

/** An expression, or the part of a statement that the rules look at. */
export type Node =
  | { kind: "name"; name: string }
  | { kind: "literal"; token: Token }
  | { kind: "attribute"; object: Node; name: string }
  | { kind: "index"; object: Node; index: Node }
  | { kind: "call"; callee: Node; args: Argument[] }
  /** `item in container`, as a test or in a loop. */
  | { kind: "search"; item: Node | undefined; container: Node }
  /** Sets a variable, perhaps to the value of an expression or to each of its elements. */
  | { kind: "set"; name: string; to?: Node; toEachOf?: Node }
  /** `other` only computes with the values of its parts. So does `irregular`, which has a star, a lambda or a `for`. */
  | { kind: "tuple" | "fields" | "assigned" | "caught" | "irregular" | "other"; parts: Node[] };

export type Argument = { keyword: string; value: Node };

/** `import os.path as p` has the module `os.path` and the alias `p`. `from os import path` has the member `path`. */
export type Import = { module: string; member?: string; alias?: string };

export interface Program {
  readonly imports: Import[];
  readonly variables: Set<string>;
  readonly body: Node[];
}

const DEEPEST = 24;
const KEYWORDS = new Set(
  `and as assert async await break case class continue def del elif else except finally for from global if import in is
  lambda nonlocal not or pass raise return try while with yield`.split(/\s+/),
);
const PREFIXES = "not - + ~ *".split(" ");
const OPERATORS = "+ - * / // % ** & | ^ << >> < > <= >= == != and or is in if else".split(" ");
const AUGMENTED = "+= -= *= /= //= %= |= &=".split(" ");
const LIST_ENDS = ["", "\n", ";", ":", "=", "in"];
// Before anything else, as in `a in b | c` or `for a in b, c`, the container may be more than `b`.
const CONTAINER_ENDS = ["", "\n", ";", ":", ")", "]", "}", "if", "else", "and"];

const other = (...parts: Node[]): Node => ({ kind: "other", parts });

/** Its `program` method parses the tokens, or throws `UnsupportedPython`. */
export class Parser {
  private readonly tokens: readonly Token[];
  private readonly found: Program = { imports: [], variables: new Set(), body: [] };
  private at = 0;
  private depth = 0;

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens;
  }

  /** line: [header ":"] [statement (";" statement)* [";"]] */
  program(): Program {
    do {
      const header = this.header();
      if (header) this.expect(":", this.found.body.push(header));
      while (!this.sees("", "\n")) {
        this.found.body.push(this.statement(!header));
        if (!this.take(";")) break;
      }
    } while (this.take("\n"));
    return this.expect("", this.found);
  }

  private header(): Node | undefined {
    if (this.take("else", "try", "finally")) return other();
    if (this.take("if", "elif", "while")) return this.expression();
    if (this.take("for")) return this.loop();
    if (this.take("with")) return { kind: "other", parts: this.list(() => this.withAlias(this.expression())) };
    if (this.take("except"))
      return this.sees(":") ? other() : this.withAlias({ kind: "caught", parts: [this.primary()] });
    return this.take("def") ? other(this.variable(this.name()), this.parameters("(", ")")) : undefined;
  }

  private statement(startsLine: boolean): Node {
    if (this.take("pass", "break", "continue")) return other();
    if (this.take("return", "raise", "assert")) return this.sees(...LIST_ENDS) ? other() : this.expressions();
    if (this.sees("import", "from")) return this.imports();
    const left = this.expressions();
    if (this.take(...AUGMENTED)) return other(this.target(left), this.expressions());
    const targets: Node[] = [];
    let value = left;
    for (; this.take("="); value = this.expressions()) targets.push(this.target(value));
    const [only] = targets;
    if (startsLine && targets.length === 1 && only?.kind === "set") only.to = value;
    return { kind: "other", parts: [...targets, { kind: "assigned", parts: [value] }] };
  }

  private imports(): Node {
    const from = this.take("from") ? this.dottedName() : undefined;
    this.expect("import", from);
    const hasBrackets = from !== undefined && this.take("(");
    do {
      const what = from ? { module: from, member: this.name() } : { module: this.dottedName() };
      this.found.imports.push(this.take("as") ? { ...what, alias: this.name() } : what);
    } while (this.take(",") && !(hasBrackets && this.sees(")")));
    return hasBrackets ? this.expect(")", other()) : other();
  }

  private dottedName(): string {
    let name = this.name();
    while (this.take(".")) name += `.${this.name()}`;
    return name;
  }

  private withAlias(node: Node): Node {
    return this.take("as") ? other(node, this.variable(this.name())) : node;
  }

  /** parameters: (name ["=" expression]),* */
  private parameters(open: string, close: string): Node {
    const parameter = (): Node => other(this.variable(this.name()), this.take("=") ? this.expression() : other());
    return { kind: "other", parts: this.enclosed(open, parameter, close) };
  }

  /** loop: targets "in" expression,+ */
  private loop(): Node {
    const target = this.expect("in", this.loopTarget());
    const container = this.expressions();
    return other(target.kind === "set" ? { ...target, toEachOf: container } : target, this.search(container, target));
  }

  private loopTarget(): Node {
    return this.target(this.tuple(() => this.primary()));
  }

  /** target: name | primary "[" index "]" | a tuple of targets. An attribute is never one. */
  private target(node: Node): Node {
    if (node.kind === "name") return this.variable(node.name);
    if (node.kind === "index") return other(node.object, node.index);
    if (node.kind === "tuple") return { kind: "other", parts: node.parts.map((part) => this.target(part)) };
    throw new UnsupportedPython("an assignment to something that is not a variable or an item");
  }

  private variable(name: string): Node {
    this.found.variables.add(name);
    return { kind: "set", name };
  }

  private expressions(): Node {
    return this.tuple(() => this.expression());
  }

  /**
   * expression: operand ((operator | "not" "in" | "for" targets "in") operand)*
   * operand: (prefix | "lambda" parameters ":")* primary
   * No rule depends on precedence, so the operands of conditionals, comprehensions and lambdas go in one list too.
   */
  private expression(): Node {
    const parts: Node[] = [];
    let kind: "other" | "irregular" = "other";
    for (let isSearch = false; ; isSearch = this.tokens[this.at++]?.text === "in") {
      for (; this.sees("lambda", ...PREFIXES); isSearch = false) {
        if (this.sees("lambda", "*")) kind = "irregular";
        parts.push(this.take(...PREFIXES) ? other() : this.parameters("lambda", ":"));
      }
      parts.push(isSearch ? this.search(this.primary(), parts.at(-1)) : this.primary());
      if (this.sees("for")) kind = "irregular";
      if (this.take("for")) parts.push(this.loopTarget());
      else if (!this.take("not") && !this.sees(...OPERATORS))
        return parts.length > 1 ? { kind, parts } : (parts[0] as Node);
      if (!this.sees(...OPERATORS)) this.fail();
    }
  }

  private search(container: Node, item: Node | undefined): Node {
    return this.sees(...CONTAINER_ENDS) ? { kind: "search", container, item } : container;
  }

  /** primary: atom ("." name | "[" items "]" | "(" ([name "="] expression),* ")")*. Only a name or an attribute is called. */
  private primary(): Node {
    let node = this.atom();
    for (let length = 0; length < DEEPEST; length++) {
      const isCallable = node.kind === "name" || node.kind === "attribute";
      if (this.take(".")) node = { kind: "attribute", object: node, name: this.name() };
      else if (this.sees("[")) node = { kind: "index", object: node, index: this.index() };
      else if (isCallable && this.sees("(")) node = { kind: "call", callee: node, args: this.arguments() };
      else return node;
    }
    throw new UnsupportedPython("too long a chain of calls");
  }

  private index(): Node {
    const parts = this.enclosed("[", () => this.item(), "]");
    return parts.length === 1 ? (parts[0] as Node) : { kind: "other", parts };
  }

  private arguments(): Argument[] {
    const keyword = (): string => (this.tokens[this.at + 1]?.text === "=" ? this.expect("=", this.name()) : "");
    return this.enclosed("(", () => ({ keyword: keyword(), value: this.expression() }), ")");
  }

  /** item: [expression] (":" [expression])*, which covers slices and the entries of a dictionary. */
  private item(): Node {
    const parts: Node[] = [];
    do parts.push(this.sees(":", "]") ? other() : this.expression());
    while (this.take(":"));
    return parts.length === 1 ? (parts[0] as Node) : { kind: "other", parts };
  }

  /** atom: name | number | string+ | "(" expression,* ")" | "[" expression,* "]" | "{" item,* "}" */
  private atom(): Node {
    const token = this.tokens[this.at];
    if (token?.kind === "string") return this.strings(token);
    if (token?.kind === "number") return this.expect(token.text, { kind: "literal", token });
    if (this.sees("(")) return { kind: "tuple", parts: this.enclosed("(", () => this.expression(), ")") };
    if (this.sees("[")) return { kind: "other", parts: this.enclosed("[", () => this.expression(), "]") };
    if (this.sees("{")) return { kind: "other", parts: this.enclosed("{", () => this.item(), "}") };
    return { kind: "name", name: this.name() };
  }

  /** Only one string that has no fields is a literal. */
  private strings(first: Token): Node {
    const start = this.at;
    const parts: Node[] = [];
    while (this.tokens[this.at]?.kind === "string") {
      this.at++;
      while (this.take("f{")) {
        const field = this.expression();
        parts.push(this.expect("}", this.take("=") ? other(field) : field));
      }
    }
    return this.at === start + 1 ? { kind: "literal", token: first } : { kind: "fields", parts };
  }

  private name(): string {
    const token = this.tokens[this.at];
    return token?.kind === "name" && !KEYWORDS.has(token.text) ? this.expect(token.text, token.text) : this.fail();
  }

  /** One item, or a tuple if a comma follows it. */
  private tuple(read: () => Node): Node {
    const first = read();
    return this.take(",") ? { kind: "tuple", parts: [first, ...this.list(read)] } : first;
  }

  private list<T>(read: () => T, ends = LIST_ENDS): T[] {
    const items: T[] = [];
    while (!this.sees(...ends)) {
      items.push(read());
      if (!this.take(",")) break;
    }
    return items;
  }

  /** A list between two tokens. All recursion passes through here, but for f-strings, which cannot nest. */
  private enclosed<T>(open: string, read: () => T, close: string): T[] {
    if (this.expect(open, ++this.depth) > DEEPEST) throw new UnsupportedPython("too deep a nesting of expressions");
    const items = this.list(read, [close]);
    this.depth--;
    return this.expect(close, items);
  }

  /** The end of the program reads as "". A string's text has its quotes, so it is never taken for another token. */
  private sees(...texts: string[]): boolean {
    return texts.includes(this.tokens[this.at]?.text ?? "");
  }

  private take(...texts: string[]): boolean {
    const isThere = this.sees(...texts);
    if (isThere) this.at++;
    return isThere;
  }

  /** Steps over the token that must follow `result`, and returns that result. */
  private expect<T>(text: string, result: T): T {
    return this.take(text) ? result : this.fail();
  }

  private fail(): never {
    if (this.sees("", "\n")) throw new UnsupportedPython("an unfinished statement");
    return refuse("this use of", this.tokens[this.at]?.text ?? "");
  }
}
