import { describe, expect, test } from "vitest";
import { actions, examples } from "../../../test/support/examples.js";
import { HARMFUL_PROGRAMS, RARE_PROGRAMS, READING_PROGRAMS } from "../../../test/support/python-programs.js";
import { classify } from "../../index.js";
import { quote } from "../../model/quote.js";

const inline = (program: string) => `python3 -c ${quote(program)}`;
const PYTHON = { allowInlinePython: true };

examples(
  "the subset",
  { allow: READING_PROGRAMS.map(inline), unknownArgument: [...HARMFUL_PROGRAMS, ...RARE_PROGRAMS].map(inline) },
  PYTHON,
);

describe("size", () => {
  const decisionOn = (program: string) => classify(inline(program), PYTHON).decision;

  test.each(["(", "[", "{", "lambda a=", "len(", "a[", "a.name.", "[a for ("])(
    "a deep nesting of %j is refused",
    (piece) => {
      const { reasons } = classify(inline(`a = ${piece.repeat(3000)}`), PYTHON);
      expect(reasons[0].message).toMatch(/too deep a nesting|too long a chain/);
    },
  );

  test("a long, flat program passes", () => {
    expect(decisionOn(`a = ${"1 + ".repeat(10000)}1`)).toBe("allow");
    expect(decisionOn(`a = ${"-1 if 1 else lambda: ".repeat(3000)}1`)).toBe("allow");
    expect(decisionOn("a = [1]\n".repeat(5000))).toBe("allow");
  });
});

examples(
  "ways to give a program",
  {
    allow: [
      "python -c 'print(1)'",
      "python3.12 -I -c 'print(1)' -i a",
      "python3 - <<'E'\nimport json\nprint(json.dumps([1]))\nE",
      "python3 - a.json <<'E'\nprint(1)\nE",
      "python3 -u <<< 'print(1)'",
      "python3 -m json.tool --sort-keys a.json",
      "cat a.json | python3 -m json.tool",
      "python3 -m pip list",
      "python3 -c 'for file in [1]: print(file)'",
    ],
    unknownCommand: [
      "python3",
      "python3 app.py",
      "python3 app.py -c 'print(1)'",
      "python3 app.py <<'E'\nprint(1)\nE",
      "python3 -i -c 'print(1)'",
      "python3 -v",
      "cat a.py | python3",
      "cat a.py | python3 -",
      "python3 - <<'E' < a.py\nprint(1)\nE",
      "python3 -m http.server",
      "python3 -m ls",
      "./python3 -c 'print(1)'",
    ],
    unknownArgument: [`python -c 'file("M", "w")'`, "python -c 'input()'", ".venv/bin/python -c 'print(1)'"],
    unresolvable: ['python3 -c "print($x)"', "python3 - <<E\nprint($x)\nE"],
    environment: "PYTHONPATH=a python3 -c 'import json'\nPYTHONINSPECT=1 python3 -c 'print(1)'",
    write: "python3 -m json.tool a.json b.json\npython3 -m pip install a",
  },
  PYTHON,
);

examples("without the option", {
  allow: "python --version\npython3 -V\npython3.13 --help",
  unknownCommand: "python3 <<< 'print(1)'",
  unknownArgument: "python3 -c 'print(1)'\npython3 -m json.tool a.json\npython3 -m pip list",
});

examples(
  "with extraSafe",
  { allow: "python3 -m pytest -q\npython3 -c 'import app'\npython3 run.py" },
  { extraSafe: [/^python3 /] },
);

examples(
  "with writablePaths",
  { allow: "python3 -c 'import json'", unknownArgument: "cd .plans && python3 -c 'import json'" },
  { ...PYTHON, writablePaths: [".plans"] },
);

const READS = {
  'open("a.json")': "open a.json",
  'open("a" ".json")': "open ?",
  'open("\\x2eenv")': "open ?",
  'p = "a.json"; print(p); open(p)': "open a.json",
  'p = "a.json"; p = p + "x"; open(p)': "open ?",
  'p = "a.json"; [open(p) for p in ["b"]]': "open ?",
  'p = "a.json"; p += "x"; open(p)': "open ?",
  'p = "a.json"\nwith open(p) as p: pass': "open ?",
  'import glob; glob.glob("*", recursive=True, root_dir="/")': "list ?",
  'p = "a.json"\ndef f(p): open(p)': "open ?",
  'p = "a.json"; sorted(["b"], key=lambda a=1, p=2, c=3: open(p))': "open ?",
  'p = "a.json"; print(list(map(lambda a, p, b=1: open(p), [1], ["b"])))': "open ?",
  'from pathlib import Path; Path("a").read_text()': "open a",
  'import pathlib; pathlib.Path("a").open().read()': "open a",
  'from pathlib import Path; (Path("a") / "b").read_text()': "open ?",
  'import os; os.listdir("src"); os.listdir()': "list src, list .",
  'import os; os.environ["A"]; os.environ.get("B", 1); os.getenv("C")': "reveal A, reveal B, reveal C",
  'import ast; ast.parse("1 +", ".env"); ast.parse("1 +", filename="b"); ast.parse("1", mode="eval")':
    "open .env, open b",
  'import ast; ast.parse(*["1 +", ".env"])': "open ?",
  'import os; print("A" in os.environ); print("B" not in os.environ); print("C" in os.getenv("D"))': "reveal D",
  'import os; print("A" in os.environ.values())': "reveal environment",
  "from os import environ as e; print(e)": "reveal environment",
};

actions(
  "what a program reads",
  Object.fromEntries(Object.entries(READS).map(([program, found]) => [inline(program), `load python ., ${found}`])),
  PYTHON,
);

actions(
  "its arguments",
  {
    "python3 -c 'import sys; open(sys.argv[2])' a b": "load python ., open b",
    "python3 -c 'import sys; sys.argv.pop(1); open(sys.argv[1])' a b": "load python ., open ?",
    "python3 -c 'import sys; from sys import argv as a; a.pop(1); open(sys.argv[1])' a b": "load python ., open ?",
    "python3 -m json.tool a.json": "load python ., open a.json",
  },
  PYTHON,
);
