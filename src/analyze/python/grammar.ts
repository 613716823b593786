// The grammar of the subset. Indentation is ignored, because no rule depends on which block a statement is in.
import { Outside, refuse, type Token } from "./tokens.js";

/** An expression, or the part of a statement that the rules look at. */
export type Node =
  | { kind: "name"; name: string }
  | { kind: "literal"; token: Token }
  | { kind: "attribute"; object: Node; name: string }
  | { kind: "index"; object: Node; index: Node }
  /** In a plain call no argument is starred, a lambda or a generator. */
  | { kind: "call"; callee: Node; args: Argument[]; isPlain: boolean }
  /** `item in container`, or without an item a loop over the container. */
  | { kind: "search"; item?: Node; container: Node }
  /** Sets a variable, perhaps to the value of an expression or to each of its elements. */
  | { kind: "set"; name: string; to?: Node; toEachOf?: Node }
  /** `other` is any construct that only computes with the values of its parts. */
  | { kind: "tuple" | "fields" | "assigned" | "caught" | "other"; parts: Node[] };

export type Argument = { keyword?: string; value: Node };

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
const BINARY = "+ - * / // % ** & | ^ << >> < > <= >= == != and or is in".split(" ");
const AUGMENTED = "+= -= *= /= //= %= |= &=".split(" ");
const LIST_ENDS = ["", "\n", ";", ":", "=", ")", "]", "}", "in"];
// Before anything else, as in `a in b | c` or `for a in b, c`, the container may be more than `b`.
const CONTAINER_ENDS = ["", "\n", ";", ":", ")", "]", "}", "if", "else", "and"];

const other = (...parts: Node[]): Node => ({ kind: "other", parts });

/** Parses a program, or throws `Outside`. */
export function parse(tokens: readonly Token[]): Program {
  return new Parser(tokens).program();
}

class Parser {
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
    if (this.take("for")) return this.loop(() => this.expressions());
    if (this.take("with")) return { kind: "other", parts: this.list(() => this.withAlias(this.expression())) };
    if (this.take("except"))
      return this.sees(":") ? other() : this.withAlias({ kind: "caught", parts: [this.primary()] });
    if (!this.take("def")) return undefined;
    const name = this.expect("(", this.variable(this.name()));
    return other(name, this.expect(")", this.parameters()));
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
  private parameters(): Node {
    const parameter = (): Node => other(this.variable(this.name()), this.take("=") ? this.expression() : other());
    return { kind: "other", parts: this.list(parameter) };
  }

  /** loop: target,+ "in" container */
  private loop(readContainer: () => Node): Node {
    const target = this.expect("in", this.target(this.tuple(() => this.primary())));
    const container = readContainer();
    if (target.kind === "set" && this.sees(":")) target.toEachOf = container;
    return other(target, this.search(container));
  }

  /** target: name | primary "[" index "]" | a tuple of targets. An attribute is never one. */
  private target(node: Node): Node {
    if (node.kind === "name") return this.variable(node.name);
    if (node.kind === "index") return other(node.object, node.index);
    if (node.kind === "tuple") return { kind: "other", parts: node.parts.map((part) => this.target(part)) };
    throw new Outside("an assignment to something that is not a variable or an item");
  }

  private variable(name: string): Node {
    this.found.variables.add(name);
    return { kind: "set", name };
  }

  private expressions(): Node {
    return this.tuple(() => this.expression());
  }

  /** expression: "lambda" parameters ":" expression | operation ["if" operation "else" expression] */
  private expression(): Node {
    return this.nested(() => {
      if (this.take("lambda")) return other(this.expect(":", this.parameters()), this.expression());
      const value = this.operation();
      return this.take("if") ? other(value, this.expect("else", this.operation()), this.expression()) : value;
    });
  }

  /** operation: unary (operator unary)*. No rule depends on precedence, so the operands are kept in one list. */
  private operation(): Node {
    const parts = [this.unary()];
    while (this.sees("not", ...BINARY)) {
      const isSearch = this.take("not") ? this.expect("in", true) : this.tokens[this.at++]?.text === "in";
      const operand = this.unary();
      parts.push(isSearch ? this.search(operand, parts.at(-1)) : operand);
    }
    return parts.length === 1 ? (parts[0] as Node) : { kind: "other", parts };
  }

  private search(container: Node, item?: Node): Node {
    return this.sees(...CONTAINER_ENDS) ? { kind: "search", container, ...(item && { item }) } : container;
  }

  private unary(): Node {
    return this.take("not", "-", "+", "~") ? other(this.nested(() => this.unary())) : this.primary();
  }

  /** primary: atom ("." name | "[" index "]" | "(" arguments ")")*. Only a name or an attribute is called. */
  private primary(): Node {
    let node = this.atom();
    for (let length = 0; length < DEEPEST; length++) {
      if (this.take(".")) node = { kind: "attribute", object: node, name: this.name() };
      else if (this.take("[")) node = { kind: "index", object: node, index: this.expect("]", this.index()) };
      else if ((node.kind === "name" || node.kind === "attribute") && this.take("(")) node = this.call(node);
      else return node;
    }
    throw new Outside("too long a chain of calls");
  }

  /** index: expression,+ | [expression] (":" [expression])+ */
  private index(): Node {
    const bound = (): Node => (this.sees(":", "]") ? other() : this.expressions());
    const parts = [bound()];
    while (this.take(":")) parts.push(bound());
    return parts.length === 1 ? (parts[0] as Node) : { kind: "other", parts };
  }

  /** arguments: ("*" expression | [name "="] element),* */
  private call(callee: Node): Node {
    let isPlain = true;
    const args = this.list((): Argument => {
      const keyword = this.tokens[this.at + 1]?.text === "=" ? this.expect("=", this.name()) : undefined;
      if (this.take("*") || this.sees("lambda")) isPlain = false;
      const value = this.expression();
      if (this.sees("for")) isPlain = false;
      return { value: this.comprehension(value), ...(keyword && { keyword }) };
    });
    return this.expect(")", { kind: "call", callee, args, isPlain });
  }

  /** comprehension: element ("for" loop ("if" operation)*)* */
  private comprehension(element: Node): Node {
    const parts = [element];
    while (this.take("for")) {
      parts.push(this.nested(() => this.loop(() => this.operation())));
      while (this.take("if")) parts.push(this.nested(() => this.operation()));
    }
    return parts.length === 1 ? element : { kind: "other", parts };
  }

  /** atom: name | number | string+ | "(" element,* ")" | "[" element,* "]" | "{" (element [":" element]),* "}" */
  private atom(): Node {
    const token = this.tokens[this.at];
    if (token?.kind === "string") return this.strings(token);
    if (token?.kind === "number") return this.expect(token.text, { kind: "literal", token });
    const element = (): Node => this.comprehension(this.expression());
    if (this.take("(")) return this.expect(")", { kind: "tuple", parts: this.list(element) });
    if (this.take("[")) return this.expect("]", { kind: "other", parts: this.list(element) });
    const entry = (): Node => other(element(), this.take(":") ? element() : other());
    if (this.take("{")) return this.expect("}", { kind: "other", parts: this.list(entry) });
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

  private list<T>(read: () => T): T[] {
    const items: T[] = [];
    while (!this.sees(...LIST_ENDS)) {
      items.push(read());
      if (!this.take(",")) break;
    }
    return items;
  }

  private nested(read: () => Node): Node {
    if (++this.depth > DEEPEST) throw new Outside("too deep a nesting of expressions");
    const node = read();
    this.depth--;
    return node;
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
    if (this.sees("", "\n")) throw new Outside("an unfinished statement");
    return refuse("this use of", this.tokens[this.at]?.text ?? "");
  }
}
