// The names that an inline program may use.

const words = (list: string): ReadonlySet<string> => new Set(list.match(/\S+/g));

/**
 * How a name may be used:
 * - `value`: anywhere.
 * - `function`, `lister`: called, or passed to a call. A lister reads the names or sizes of files.
 * - `direct`: only called, so that its arguments can be checked.
 * - `class`: only in `except` and `isinstance`. An uncaught `ImportError(name="app", name_from="x")` imports `app`.
 * - `setting`: only looked at. With `PYTHONINSPECT` set in `os.environ`, Python would start a prompt.
 */
export type Kind = "value" | "function" | "lister" | "direct" | "class" | "setting";

const BUILTINS: Readonly<Partial<Record<Kind, string>>> = {
  value: `True False None __name__ abs all any ascii bin bool bytearray bytes chr dict divmod enumerate exit filter float format
    frozenset hasattr hex int isinstance iter len list map max min next oct ord pow quit range repr reversed round set str sum
    tuple zip Exception RuntimeError SystemExit ValueError`,
  direct: "open print sorted type",
  class: `AssertionError AttributeError BaseException BrokenPipeError EOFError FileNotFoundError IOError ImportError IndexError
    IsADirectoryError KeyError KeyboardInterrupt ModuleNotFoundError NotADirectoryError OSError OverflowError PermissionError
    StopIteration SyntaxError TypeError UnicodeDecodeError UnicodeError ZeroDivisionError`,
};

const MEMBERS: Readonly<Record<Kind, Readonly<Record<string, string>>>> = {
  function: {
    ast: "dump get_docstring literal_eval unparse walk",
    base64: "b32decode b32encode b64decode b64encode urlsafe_b64decode urlsafe_b64encode",
    csv: "DictReader DictWriter field_size_limit reader writer",
    decimal: "Decimal",
    difflib: "context_diff get_close_matches ndiff unified_diff",
    fnmatch: "filter fnmatch fnmatchcase",
    functools: "reduce",
    hashlib: "md5 sha1 sha256 sha384 sha512",
    heapq: "nlargest nsmallest",
    html: "escape unescape",
    io: "BytesIO StringIO",
    itertools: `accumulate batched combinations count cycle dropwhile groupby islice pairwise permutations product repeat starmap
      takewhile zip_longest`,
    json: "JSONDecoder dump dumps load loads",
    math: `acos asin atan atan2 ceil comb cos degrees dist erf exp fabs factorial floor fsum gcd hypot isclose isfinite isinf isnan
      isqrt lcm log log10 log1p log2 pow prod radians sin sqrt tan tanh trunc`,
    operator: "itemgetter",
    os: "cpu_count getcwd getpid",
    "os.path": "abspath basename commonpath dirname expanduser isabs join normpath relpath split splitext",
    platform: "python_implementation python_version",
    pprint: "pformat pp pprint",
    random: "choice choices randint random sample seed shuffle uniform",
    re: "compile escape findall finditer fullmatch match search split sub subn",
    shlex: "join quote split",
    statistics: `correlation fmean geometric_mean mean median median_high median_low mode multimode pstdev pvariance quantiles
      stdev variance`,
    struct: "calcsize pack unpack unpack_from",
    sys: "exit getdefaultencoding getsizeof",
    textwrap: "dedent fill indent shorten wrap",
    time: "ctime gmtime localtime mktime monotonic perf_counter sleep strftime strptime time",
    tomllib: "load loads",
    unicodedata: "category name normalize",
    "urllib.parse": "parse_qs parse_qsl quote quote_plus unquote unquote_plus urlencode urljoin urlparse urlsplit",
  },
  value: {
    collections: "Counter OrderedDict defaultdict deque",
    csv: "QUOTE_ALL QUOTE_MINIMAL QUOTE_NONE QUOTE_NONNUMERIC",
    datetime: "UTC date datetime time timedelta timezone",
    itertools: "chain",
    math: "e inf nan pi tau",
    re: "A ASCII DOTALL I IGNORECASE M MULTILINE S VERBOSE X",
    string: "ascii_letters ascii_lowercase ascii_uppercase digits hexdigits printable punctuation whitespace",
    sys: "argv base_prefix byteorder executable maxsize platform prefix stderr stdin stdout version version_info",
  },
  lister: {
    glob: "glob iglob",
    os: "listdir scandir stat walk",
    "os.path": "exists getctime getmtime getsize isdir isfile islink realpath",
  },
  direct: {
    ast: "parse",
    os: "getenv environ.copy environ.get environ.items environ.keys environ.values",
    pathlib: "Path Path.cwd Path.home",
  },
  class: {
    ast: "AsyncFunctionDef ClassDef FunctionDef Import ImportFrom",
    json: "JSONDecodeError",
    "json.decoder": "JSONDecodeError",
    re: "error",
  },
  setting: { os: "environ", sys: "path" },
};

/** The listed builtins and members by their full names, such as `len` and `os.path.join`. */
export const NAMES: ReadonlyMap<string, Kind> = new Map(
  (Object.keys(MEMBERS) as Kind[]).flatMap((kind) => {
    const members = Object.entries(MEMBERS[kind]).flatMap(([module, list]) =>
      [...words(list)].map((member) => `${module}.${member}`),
    );
    return [...words(BUILTINS[kind] ?? ""), ...members].map((name) => [name, kind] as const);
  }),
);

/** The modules that may be imported, and the packages that hold them. */
export const MODULES: ReadonlySet<string> = new Set(["urllib", ...Object.values(MEMBERS).flatMap(Object.keys)]);

/** Builtins that run text, reach attributes by name or start a program. */
const HARMFUL_BUILTINS = words(`breakpoint classmethod compile copyright credits delattr eval exec getattr globals help
  license locals memoryview property setattr staticmethod super vars`);

/** Further ones of Python 2, which a plain `python` may still be. */
const HARMFUL_IN_PYTHON_2 = words("apply buffer execfile file input reload");

/**
 * Whether a program may give this name to something of its own. After `if 0: eval = 1` the name still means the builtin,
 * so harmful builtins are excluded, and so are dunders and names in the style of the built-in exceptions.
 */
export function mayBeAssigned(name: string, mayBePython2: boolean): boolean {
  const isBuiltin = NAMES.has(name) || HARMFUL_BUILTINS.has(name) || (mayBePython2 && HARMFUL_IN_PYTHON_2.has(name));
  return !isBuiltin && /^(?:_|_?[a-z]\w*|[A-Z][A-Z\d_]*)$/.test(name);
}

/** Attributes that change no file and lead to no module, frame or class, on whichever object the subset can reach. */
export const ATTRIBUTES: ReadonlySet<string> =
  words(`add append appendleft clear count difference discard elements extend from_iterable fromkeys get index insert intersection
  isdisjoint issubset issuperset items keys most_common pop popitem popleft remove reverse setdefault sort subtract
  symmetric_difference total union update values
  capitalize casefold center decode encode endswith expandtabs find fromhex hex isalnum isalpha isascii isdecimal isdigit islower
  isnumeric isspace istitle isupper join ljust lower lstrip maketrans partition removeprefix removesuffix rfind rindex rjust
  rpartition rsplit rstrip split splitlines startswith strip swapcase title translate upper zfill
  bit_length from_bytes is_integer to_bytes digest hexdigest
  buffer close fieldnames flush getvalue isatty line_num raw_decode read readline readlines seek tell write writeheader writerow writerows
  end findall finditer fullmatch group groupdict groups lastgroup match pattern search span start sub subn
  astimezone combine date day days fromisoformat fromtimestamp hour isocalendar isoformat isoweekday max microsecond microseconds min minute
  month now second seconds strftime strptime time timestamp today total_seconds tzinfo utc utcfromtimestamp utcnow weekday year
  absolute as_posix is_absolute joinpath name parent parents parts path relative_to stem suffix suffixes with_name with_suffix
  st_ctime st_mode st_mtime st_size args colno lineno msg pos major micro minor
  fragment hostname netloc port query scheme body end_lineno module names`);

/** Methods of a path that list or describe names. */
export const LISTING_METHODS: ReadonlySet<string> = words(
  "exists glob is_dir is_file is_symlink iterdir resolve rglob stat",
);

/** Methods of a path that open it. */
export const OPENING_METHODS: ReadonlySet<string> = words("read_bytes read_text");
