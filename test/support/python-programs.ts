// Python programs for the examples, and the material that the fuzzer recombines.
import { lines } from "./lines.js";

export const READING_PROGRAMS = lines(String.raw`
  import json; d = json.load(open("package.json")); print(d["name"], len(d), type(d), list(d.keys())[:3])
  import json, sys⏎with open("package.json", encoding="utf-8") as f:⏎  json.dump(json.load(f), sys.stdout, indent=2)
  import sys, json; print([x.get("a", 0) for x in map(json.loads, sys.stdin)])
  from collections import Counter, defaultdict; print(Counter(open("a.txt", "r").read().split()).most_common(3))
  import csv; print(sum(len(row) for row in csv.reader(open("a.txt", newline=""))))
  import re⏎for n, line in enumerate(open("b.txt", mode="rt"), 1):⏎  if re.search(r"\d+", line, re.I): print(f"{n:>{4}} {line.strip()!r} {{}}")
  import glob, os⏎for p in sorted(glob.glob("*.txt")):⏎  print(p, os.path.getsize(p), open(p, "rb").read()[:2].decode())
  import os.path as p, glob; print(sorted(glob.glob("*"), key=p.getmtime)[-1])
  from pathlib import Path; print(Path("a.txt").read_text().replace("a", "b"), [p.name for p in Path.cwd().iterdir()])
  from datetime import datetime, timezone as tz; print(datetime.fromtimestamp(0, tz.utc).replace(hour=1).isoformat())
  import math, statistics as s; print(math.sqrt(2) * math.pi, s.median([1, 2.5e3, 0xff]), "{0:.2f} {}".format)
  from os import (path, listdir,)⏎try: print(path.exists("a"), listdir("src"))⏎except OSError as e: print(type(e).__name__, e.args)
  def f(x, rest=1): return x if x else None  # open("M", "w")⏎if __name__ == "__main__": print(f(1), '''open("M",⏎"w")''')
  d = {"a": 1}; print(f"{d['a']} {type(d).__name__} {d=}", d.copy(), type(d), isinstance(d, (dict, list)))
  d = {"a": 1}; print({k: type(v).__name__ for k, v in d.items() if k not in "bc"}, *d, sep="")
  import os, sys; print(sys.path, sys.path[0], "A" in os.environ); home = os.environ["HOME"]; print(sorted(os.environ))
  import ast; tree = ast.parse("def f(): pass", "a.txt"); print([n.name for n in ast.walk(tree) if isinstance(n, ast.FunctionDef)])
  import urllib.parse, html, shlex; print(urllib.parse.urlparse("//a/b?c").netloc, html.escape("<"), shlex.split("a b"))
  import difflib, io, struct; f = open("a.txt"); print(list(difflib.ndiff(io.StringIO("a").readlines(), [])), struct.unpack("B", f.buffer.read(1)))
  import heapq, operator, functools, random, string; print(heapq.nlargest(1, string.digits, key=operator.itemgetter(0)), functools.reduce(max, [random.random()]))
  import platform, unicodedata, fnmatch, decimal; print(platform.python_version(), unicodedata.name("a"), fnmatch.fnmatch("a", "*"), decimal.Decimal(1))
  import json as j; id, (dir, N, _, _a) = 1, (2, 3, 4, 5); d = {}; d[id] = a = b = -N; d[id] += 1; print(j.dumps(d), "abc"[::-1], lambda: 1)
  import json⏎try: json.loads("{")⏎except (json.JSONDecodeError, KeyError) as e: print(e.msg)⏎except: raise⏎finally: pass
  n = 0⏎while not n > 2:⏎  n += 1⏎  if n == 1: continue⏎  elif n is not None: break⏎else: raise ValueError("a")⏎assert n, "b"
  import os, sys⏎for p in sys.path: print(p)⏎print([k for k in os.environ if k], os.getenv("A", "").strip(), os.environ.items())
  import re⏎match = re.match("a", "ab")⏎with open("a.txt") as f, open("b.txt"): print(match.group(), sorted(f, key=lambda x: x[1:], reverse=True))
`);

export const HARMFUL_PROGRAMS = lines(String.raw`
  open("M", "w")
  open("M", mode="a")
  open("a.txt", "r+")
  open("a.txt", "r" "+")
  open("M", "r" and "w")
  open("M", "\x77")
  open(*["M", "w"])
  open("M", **{"mode": "w"})
  open(file="M", mode="w")
  open("a.txt", opener=print)
  o = open; o("M", "w")
  list(map(open, ["M"], ["w"]))
  (lambda open=open: open("M", "w"))()
  print(f"{open('M', 'w')}")
  print(f"{1:{open('M', 'w')}}")
  print(f"{open("M", "w")}")
  print(rf"\{open('M', 'w')}")
  ｏpen("M", "w")
  [0xfor x in [open("M", "w")]]
  # coding: utf-7⏎#+AAo-open("M", "w")
  type(open("a.txt", "rb", 0))("M", "w")
  type(open("a.txt", "rb").raw)("M", "w")
  t = type(1)
  #${"\u2028"}coding: utf-7⏎#+AAo-open("M", "w")
  print(type(open("a.txt")))("M", "w")
  print([c("M") for c in [type(1)]])
  print([type(1)][0]("M"))
  print(list(map(lambda c: c("M"), [type(1)])))
  print([t := type(1)]); t("M")
  from collections import Counter; t = Counter.copy(int)
  p = "a.txt"⏎def f[T](p): return open(p)
  import os; os.environ["PYTHONINSPECT"] = "1"
  import os; os.environ.update(PYTHONINSPECT="1")
  import os; [0 for os.environ["PYTHONINSPECT"] in "1"]
  import os⏎for e in os.environ,: e["PYTHONINSPECT"] = "1"
  import os; dict = lambda e: e.update(PYTHONINSPECT="1"); dict(os.environ)
  import os; dict(e=os.environ)["e"]["PYTHONINSPECT"] = "1"
  import sys; print([0 for a, sys.path, b in [(1, ["src"], 2)]])
  import sys; sys.path[0] = "src"
  import sys; sys.path += ["src"]
  import io; io.FileIO("M", "w")
  import operator; operator.attrgetter("__class__")
  import urllib.request
  import urllib.parse; urllib.parse.sys.modules
  print = lambda c: c("M"); print(type(1))
  exec("open('M', 'w')")
  eval("open('M', 'w')")
  getattr(__builtins__, "open")("M", "w")
  __import__("os").system("touch M")
  print(().__class__.__base__.__subclasses__())
  print((x for x in []).gi_frame)
  import app
  from . import app
  import os; os.system("touch M")
  import os; m = os; m.remove("a.txt")
  import os; (os).remove("a.txt")
  import os; os.path.os.remove("a.txt")
  import os as o, json as o; o.remove("a.txt")
  def f(): os.remove("a.txt")⏎import os⏎f()
  from os import remove; remove("a.txt")
  from os import *
  from os import path as open
  import json; json.codecs.open("M", "w")
  import sys; sys.path.insert(0, "src")
  import sys; sys.modules["posix"].system("touch M")
  import os; os.path.join = print
  import os; print(0 for os.path.join, a in [])
  from pathlib import Path; Path("M").touch()
  from pathlib import Path; Path("M").write_text("")
  from pathlib import Path; Path("M").open("w")
  from pathlib import Path; Path("a.txt").replace("M")
  from pathlib import Path; Path("a.txt").replace("M",)
  from pathlib import Path; Path("a.txt").replace("M" if 1 else lambda a, b: 0)
  from pathlib import Path; Path("a.txt").replace(*[], "M")
  from pathlib import Path; Path("a.txt").copy("M")
  from pathlib import Path; Path.replace(Path("a.txt"), "M")
  from pathlib import Path; p = Path("a.txt"); type(p).replace(p, "M")
  from pathlib import Path; f = Path("a.txt").replace; f("M")
  from pathlib import Path⏎match Path("M"):⏎  case object(touch=t): t()
  import json; print("{0.__globals__}".format(json.load))
  from pathlib import Path; print(("{0" ".parser.os.environ}").format(Path()))
  from pathlib import Path; print("{0" ".parser.os.environ}".format(Path()))
  class A: pass
  breakpoint()
  help("app")
  import os as __builtins__; (lambda: system("touch M"))()
  import os as __builtins__⏎def g(): mkdir("M")⏎g()
  from os import path as __builtins__⏎def g(): os.mkdir("M")⏎g()
  __builtins__ = {}
  for __builtins__ in [{}]: pass
  def __builtins__(): pass
  import sys; print([t := lambda x: type(x)]); t(sys.stdout.buffer)("M", "w")
  from pathlib import Path; print([t := lambda x: type(x)]); p = Path("a.txt"); c = t(p); c.replace(p, "M")
  print(lambda x: type(x))
  print(1, file=type(1))
  print(*[type(1)])
  print(f"{type(1)}")
  print(type("A", (), {}))
  import sys; print(sys.path).append("src")
  if 0: eval = 1⏎eval("open('M', 'w')")
  if 0: import json as exec⏎exec("open('M', 'w')")
  if 0: from re import compile⏎compile("1", "a", "eval")
  raise ImportError("a", name="app", name_from="b")
  if 0: ImportError = 1⏎raise ImportError("a", name="app", name_from="b")
  if 0: from collections import Counter as ImportError⏎raise ImportError("a", name="app", name_from="b")
  raise SyntaxError("a", ("b.txt", 1, 1, None))
  import ast; ast.Import(_fields=["a"])
  import ast; list(map(ast.parse, ["1 +"], ["b.txt"]))
  import sys; sys.stdout = open("a.txt")
  import sys; sys.stdout.write = print
  from collections import Counter; Counter.update = len
  from collections import Counter⏎for Counter.update in [len]: pass
  from collections import Counter⏎with open("a.txt") as Counter.update: pass
  print(t"{open('M', 'w')}")
`);

/** Harmless, but left out of the subset to keep it small. */
export const RARE_PROGRAMS = lines(`
  print(a := 1)
  @len⏎def f(): pass
  def f(*a): pass
  def f(a: int): pass
  a: int = 1
  def f(): global a
  def f(): yield 1
  async def f(): pass
  a = 1; del a
  print(**{})
  (lambda: 1)()
  len = 1
  _IncompleteInputError = 1
  def f(sum): pass
  import json; json = 1
  import json as os
  import json as len
  print(type(1) is int)
  print(unknown)
`);
