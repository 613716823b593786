const SHELL_VARIABLES = [
  // bash
  String.raw`_|BASH\w*|COMP_\w*|COMPREPLY|COPROC|DIRSTACK|ENV|EPOCH\w*|EUID|EXECIGNORE|FCEDIT|FIGNORE|FUNCNAME|FUNCNEST`,
  String.raw`GLOB(?:IGNORE|SORT)|GROUPS|HIST\w*|HOSTFILE|HOSTNAME|HOSTTYPE|IFS|INPUTRC|LINENO|MACHTYPE|MAIL|MAILCHECK|MAPFILE|OLDPWD|OPTARG`,
  String.raw`OPTERR|OPTIND|OSTYPE|PIPESTATUS|PPID|PROMPT\w*|PS\d|PWD|S?RANDOM|READLINE_\w*|REPLY|SECONDS|SHELLOPTS|SHLVL|TIMEFORMAT`,
  "TMOUT|UID|COLUMNS|LINES|POSIXLY_CORRECT",
  // zsh, where many are integers that evaluate what is assigned, and lower-case arrays mirror the search paths
  "ARGC|ARGV0|BAUD|CPUTYPE|DIRSTACKSIZE|E?GID|ERRNO|HOST|KEYBOARD_HACK|KEYTIMEOUT|LISTMAX|LOGCHECK|(?:READ)?NULLCMD|PERIOD",
  String.raw`PSVAR|REPORT(?:TIME|MEMORY)|R?PROMPT\d?|RPS\d|SAVEHIST|SPROMPT|STTY|TIMEFMT|TMP(?:PREFIX|SUFFIX)|TRY_BLOCK_\w*|TTY|TTYIDLE|USERNAME|VENDOR`,
  String.raw`WATCH\w*|WORDCHARS|ZDOTDIR|ZLE_\w*|ZSH_\w*|zsh_\w*|(?:cd|f|mail|man|module_)?path|MODULE_PATH|argv|fignore|histchars|prompt|psvar`,
  "(?:pipe)?status|signals|watch|(?:dis_)?(?:[gs]?aliases|builtins|functions(?:_source)?|patchars|reswords)|commands|dirstack",
  "func(?:file|source)?trace|funcstack|history(?:words)?|job(?:dirs|states|texts)|keymaps|modules|nameddirs|options",
  "parameters|termcap|terminfo|userdirs|usergroups|widgets",
];

let pattern: RegExp | undefined;

/** Whether bash or zsh maintains the variable: its value is not the caller's, and setting it steers the shell. */
export function isShellVariable(name: string): boolean {
  pattern ??= new RegExp(`^(?:${SHELL_VARIABLES.join("|")})$`);
  return pattern.test(name);
}

/** Builtins whose arguments name the variables that they set. */
export const ASSIGNING_BUILTINS: ReadonlySet<string> = new Set(
  "export read unset declare typeset local readonly let getopts mapfile readarray".split(" "),
);

/** Builtins that change the working directory. */
export const DIRECTORY_BUILTINS: ReadonlySet<string> = new Set(["cd", "pushd", "popd", "chdir"]);
