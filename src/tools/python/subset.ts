// The rules of the subset. A module, or anything that could write, is never a value, so each name is checked where it stands.
import { type Argument, type Import, type Node, Parser, type Program } from "./grammar.js";
import { refuse, tokensOf, UnsupportedPython } from "./tokens.js";
import {
  ATTRIBUTES,
  type Kind,
  LISTING_METHODS,
  MODULES,
  mayBeAssigned,
  NAMES,
  OPENING_METHODS,
} from "./vocabulary.js";

/** A path as a program gives it: written out, matched by `glob`, taken from `sys.argv`, or not known. */
export type PathSource = { path: string } | { pattern: string } | { argument: number } | null;

/** Something that a program reads. A null `name` is the whole environment. */
export type Use = { kind: "open" | "list"; source: PathSource } | { kind: "variable"; name: string | null };

/** What a program of the subset does. */
export interface Summary {
  readonly modules: readonly string[];
  readonly uses: readonly Use[];
}

type Call = Extract<Node, { kind: "call" }>;

/** Where an expression stands. `viewed` is in an f-string's field or given to `sorted`, and `class` is in a test for one. */
type Place = "called" | "argument" | "printed" | "viewed" | "searched" | "class" | "object" | "assigned" | "operand";

const PASSED: readonly Place[] = ["argument", "printed", "viewed"];

const PLACES: Readonly<Record<Exclude<Kind, "value">, readonly Place[]>> = {
  function: ["called", "argument", "printed"],
  lister: ["called", "argument"],
  direct: ["called"],
  class: ["class"],
  setting: ["printed", "viewed", "searched"],
};

const PLACES_INSIDE: Partial<Record<Node["kind"], Place>> = { fields: "viewed", assigned: "assigned", caught: "class" };

/** Reads a program. Throws `UnsupportedPython` for one that leaves the subset. */
export function summarize(text: string, mayBePython2: boolean): Summary {
  return new Checker(new Parser(tokensOf(text)).program(), mayBePython2).summary();
}

function literal(node: Node | undefined): string | undefined {
  return node?.kind === "literal" ? node.token.value : undefined;
}

/** The arguments of a call, unless one is starred, a lambda or a generator. */
function plainArguments(call: Call | undefined): Argument[] | undefined {
  return call?.args.every(({ value }) => value.kind !== "irregular") ? call.args : undefined;
}

function onlyArgument(call: Call | undefined): Node | undefined {
  const [only, another] = plainArguments(call) ?? [];
  return another || only?.keyword ? undefined : only?.value;
}

/** Whether the arguments after the path are a literal mode for reading, and keywords that only say how to decode. */
function opensForReading(rest: readonly Argument[]): boolean {
  return rest.every(({ keyword, value }, place) =>
    keyword === "mode" || (!keyword && place === 0)
      ? /^(?:r[bt]?|[bt]r)$/.test(literal(value) ?? "")
      : ["encoding", "errors", "newline"].includes(keyword),
  );
}

/** A field such as `{0.name}` reaches any attribute, and through a module the environment. */
function isPlainTemplate(node: Node): boolean {
  return (
    node.kind === "literal" && node.token.kind === "string" && !/\\[^nt]|\{(?!\w{0,40}[{}:!])/.test(node.token.text)
  );
}

class Checker {
  private readonly program: Program;
  private readonly mayBePython2: boolean;
  /** The full name that each imported name stands for, such as `os.path` or `collections.Counter`. */
  private readonly imported = new Map<string, string>();
  private readonly modules = new Set<string>();
  /** The source of each variable that is set once and then only passed on. Any other has null. */
  private readonly sources = new Map<string, PathSource>();
  private mayChangeArgv = false;
  /** A later line can change a variable, so the sources are looked up at the end. */
  private readonly uses: (() => Use)[] = [];

  constructor(program: Program, mayBePython2: boolean) {
    this.program = program;
    this.mayBePython2 = mayBePython2;
  }

  summary(): Summary {
    for (const entry of this.program.imports) this.addImport(entry);
    for (const node of this.program.body) this.check(node, "operand");
    return { modules: [...this.modules], uses: this.uses.map((use) => use()) };
  }

  private addImport({ module, member, alias }: Import): void {
    const full = member ? `${module}.${member}` : module;
    if (!MODULES.has(module) || !(MODULES.has(full) || NAMES.has(full))) refuse("an import of", full);
    const root = module.split(".")[0] as string;
    const local = alias ?? member ?? root;
    const meaning = alias || member ? full : root;
    // `Counter` keeps its capital, but an alias may not have one: it could be `ImportError`.
    const isFree = mayBeAssigned(alias ?? local.toLowerCase(), this.mayBePython2) && !MODULES.has(alias ?? "");
    if (!isFree || (this.imported.get(local) ?? meaning) !== meaning) refuse("an import under the name", local);
    this.imported.set(local, meaning);
    this.modules.add(root);
  }

  /** The full name, if the expression is a listed builtin, module or member. */
  private fullName(node: Node): string | undefined {
    if (node.kind === "name") return this.imported.get(node.name) ?? (NAMES.has(node.name) ? node.name : undefined);
    if (node.kind !== "attribute") return undefined;
    const owner = this.fullName(node.object);
    const full = `${owner}.${node.name}`;
    if (NAMES.has(full) || MODULES.has(full)) return full;
    return MODULES.has(owner ?? "") ? refuse("the name", full) : undefined;
  }

  /** The node, if it is a call of that listed name. */
  private callOf(full: string, node: Node | undefined): Call | undefined {
    return node?.kind === "call" && this.fullName(node.callee) === full ? node : undefined;
  }

  private check(node: Node, place: Place): void {
    const full = this.fullName(node);
    if (full) this.checkListed(full, place);
    else if (node.kind === "name") this.checkVariable(node.name, place);
    else if (node.kind === "set") this.setVariable(node.name, this.assignedSource(node.to, node.toEachOf));
    else if (node.kind === "attribute") this.checkAttribute(node.object, node.name);
    else if (node.kind === "index") this.checkIndex(node.object, node.index, place);
    else if (node.kind === "call") this.checkCall(node, place);
    else if (node.kind === "search") {
      // `"A" in os.environ` shows no value.
      const testsName = literal(node.item) !== undefined && this.fullName(node.container) === "os.environ";
      if (!testsName) this.check(node.container, "searched");
    } else if (node.kind !== "literal") {
      const inner = node.kind === "tuple" && place === "class" ? place : PLACES_INSIDE[node.kind];
      for (const part of node.parts) this.check(part, inner ?? "operand");
    }
  }

  private checkListed(full: string, place: Place): void {
    const kind = NAMES.get(full);
    if (kind !== "value" && !(kind && PLACES[kind].includes(place))) refuse("this use of", full);
    if (kind === "lister" && place !== "called") this.read("list");
    if (full === "os.environ") this.reveal();
    if (full === "sys.argv") this.mayChangeArgv = true;
  }

  private checkVariable(name: string, place: Place): void {
    if (!this.program.variables.has(name)) refuse("the name", name);
    if (!this.sources.has(name) || !PASSED.includes(place)) this.sources.set(name, null);
  }

  private setVariable(name: string, source: PathSource): void {
    if (!mayBeAssigned(name, this.mayBePython2) || this.imported.has(name)) refuse("a variable or keyword named", name);
    this.sources.set(name, this.sources.has(name) ? null : source);
  }

  /** `call` is given if the attribute is called. */
  private checkAttribute(object: Node, name: string, call?: Call): void {
    const typeCall = name === "__name__" ? this.callOf("type", object) : undefined;
    const args = plainArguments(call);
    // A path's `replace` takes one argument and moves the file. Its `copy` writes, and `Counter.copy(int)` gives `type`.
    const isHarmless =
      ATTRIBUTES.has(name) ||
      (name === "replace" && (!this.modules.has("pathlib") || (args?.length ?? 0) >= 2)) ||
      (name === "copy" && args?.length === 0) ||
      (name === "format" && isPlainTemplate(object));
    const path = onlyArgument(this.callOf("pathlib.Path", object));
    if (LISTING_METHODS.has(name)) this.read("list", name.endsWith("glob") ? undefined : path);
    else if (OPENING_METHODS.has(name) || (name === "open" && args && opensForReading(args))) this.read("open", path);
    else if (!isHarmless && !typeCall) refuse("the attribute", name);
    this.check(object, typeCall ? "printed" : "object");
  }

  private checkIndex(object: Node, index: Node, place: Place): void {
    const full = this.fullName(object);
    const isSetting = NAMES.get(full ?? "") === "setting" && [...PASSED, "object", "assigned"].includes(place);
    const isArgument = full === "sys.argv" && place !== "viewed" && PASSED.includes(place) && index.kind === "literal";
    if (!isSetting && !isArgument) this.check(object, "object");
    else if (full === "os.environ") this.reveal(index);
    this.check(index, "operand");
  }

  private checkCall(call: Call, place: Place): void {
    const { callee, args } = call;
    const isPlain = plainArguments(call) !== undefined;
    const full = this.fullName(callee);
    if (!full && callee.kind === "attribute") this.checkAttribute(callee.object, callee.name, call);
    else this.check(callee, "called");
    if (full) this.checkListedCall(full, call, isPlain, place);
    for (const [at, { keyword, value }] of args.entries()) {
      if (keyword) this.setVariable(keyword, null);
      if (!isPlain) this.check(value, "operand");
      else if (full === "print" && !keyword) this.check(value, "printed");
      else if (full === "sorted" && !keyword) this.check(value, "viewed");
      else this.check(value, full === "isinstance" && at === 1 ? "class" : "argument");
    }
  }

  private checkListedCall(full: string, call: Call, isPlain: boolean, place: Place): void {
    const [head, ...rest] = call.args;
    const first = isPlain && !head?.keyword ? head?.value : undefined;
    // In Python 2, `print(sys.path).append("src")` calls a method of what stands in the brackets.
    if (full === "print" && place === "object") refuse("a use of the result of", full);
    // The class of an open file would open another one for writing.
    if (full === "type" && !(place === "printed" && onlyArgument(call)))
      throw new UnsupportedPython("`type` other than in `type(x).__name__` or `print(type(x))`");
    if (full === "open") {
      if (!first || !opensForReading(rest)) refuse("anything but a plain call for reading of", full);
      this.read("open", first);
    } else if (full === "ast.parse") {
      // A syntax error in `ast.parse(text, ".env")` quotes the line of that file, and not of the text.
      const file = call.args.find(({ keyword }, at) => (keyword ? keyword === "filename" : at === 1));
      if (file || !isPlain) this.read("open", isPlain ? file?.value : undefined);
    } else if (full === "os.getenv" || full === "os.environ.get") this.reveal(first);
    else if (full.startsWith("os.environ.")) this.reveal();
    else if (NAMES.get(full) === "lister") {
      // `root_dir` and `dir_fd` change where a path starts.
      const path = rest.every(({ keyword }) => keyword === "recursive") ? first : undefined;
      this.uses.push(() => {
        const source = head ? this.sourceOf(path) : { path: "." };
        if (!full.startsWith("glob.")) return { kind: "list", source };
        return { kind: "list", source: source && "path" in source ? { pattern: source.path } : null };
      });
    }
  }

  private read(kind: "open" | "list", path?: Node): void {
    this.uses.push(() => ({ kind, source: this.sourceOf(path) }));
  }

  private reveal(name?: Node): void {
    this.uses.push(() => ({ kind: "variable", name: literal(name) ?? null }));
  }

  private sourceOf(node: Node | undefined): PathSource {
    if (node?.kind === "name") return this.sources.get(node.name) ?? null;
    if (node?.kind !== "index") return this.assignedSource(node);
    const isArgument = node.object.kind === "attribute" && this.fullName(node.object) === "sys.argv";
    const number = node.index.kind === "literal" ? node.index.token.text : "";
    return isArgument && !this.mayChangeArgv && /^[1-9]$/.test(number) ? { argument: Number(number) } : null;
  }

  /** The source of `name = "path"`, or of `for name in glob.glob("pattern"):` with or without `sorted`. */
  private assignedSource(value?: Node, container?: Node): PathSource {
    const path = literal(value);
    if (path !== undefined) return { path };
    const sorted = this.callOf("sorted", container);
    const glob = this.callOf("glob.glob", sorted ? onlyArgument(sorted) : container);
    const pattern = glob?.callee.kind === "attribute" ? literal(onlyArgument(glob)) : undefined;
    // Python knows no escapes and no [^ ], so with those a shell would match other files.
    return pattern !== undefined && !/[\\[]/.test(pattern) ? { pattern } : null;
  }
}
