// The shapes of output that a schema can declare.
import type { Output } from "../../model/command.js";
import type { OutputSchema } from "../../model/tool-schema.js";
import { ANYTHING, type Unknown } from "../../model/value.js";

type Shape = Exclude<OutputSchema["shape"], "input">;

const SHAPES: Readonly<Record<Shape, Partial<Unknown>>> = {
  integer: { isInteger: true, splitting: "blanks", carriesData: false },
  hash: { splitting: "none", carriesData: false },
  word: { splitting: "none" },
  path: { prefix: "/" },
};

/** Lines of that shape, none of which starts with a dash unless `more` says so. */
export function linesOf(shape: Shape, more?: Partial<Unknown>): Output {
  return { items: { ...ANYTHING, neverFlag: true, ...SHAPES[shape], ...more }, terminator: "\n" };
}
