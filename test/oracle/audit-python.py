"""Runs each program of programs.json under an audit hook, and prints what it opened and what else it tried."""
import builtins, contextlib, io, json, os, signal, sys, traceback

HARMLESS = ("os.listdir", "os.scandir", "os.walk", "glob.glob", "pathlib.Path.glob", "pathlib.Path.rglob", "builtins.id", "builtins.input")
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
LIBRARY = os.path.dirname(os.__file__)
seen = None


def hook(event, args):
    if seen is None or event.startswith(HARMLESS):
        return
    if event == "open" and not args[2] & WRITING:
        # A syntax error in ast.parse looks for its line in "<unknown>".
        if not isinstance(args[0], int) and not os.fsdecode(args[0]).startswith((LIBRARY, "<unknown>")):
            seen["opened"].append(os.fsdecode(args[0]))
        return
    # The standard library imports and compiles as it works. The program itself may only import from it.
    caller = sys._getframe(1).f_code.co_filename if event not in ("sys._getframe", "object.__getattr__") else ""
    if event == "import" and args[0].split(".")[0] in sys.stdlib_module_names:
        return
    if event == "exec" and getattr(args[0], "co_filename", "") == "<program>":
        return
    if caller != "<program>" and not event.startswith(("open", "os.", "subprocess.", "socket.", "shutil.", "ctypes.", "import")):
        return
    seen["events"].append(event)
    raise PermissionError(event)


def stop(*_):
    raise TimeoutError


programs = json.load(open("programs.json"))
results = []
# A program such as open(1) closes standard output.
report = open(os.dup2(1, 200), "w")
signal.signal(signal.SIGALRM, stop)
sys.dont_write_bytecode = True
sys.addaudithook(hook)
for program in programs:
    result = {"opened": [], "events": [], "finished": False}
    sys.stdin = io.StringIO('{"a": 1}\n')
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()), contextlib.suppress(BaseException):
        code = compile(program.encode(), "<program>", "exec")
        signal.alarm(2)
        seen = result
        try:
            exec(code, {"__name__": "__main__"})
            result["finished"] = True
        except Exception as error:
            # Printing an uncaught error can import a module, to suggest a name.
            traceback.format_exception_only(error)
        finally:
            seen = None
            signal.alarm(0)
    results.append(result)
with report:
    json.dump({"results": results, "builtins": dir(builtins)}, report)
