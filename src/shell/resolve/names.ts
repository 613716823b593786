// The names that mean something to bash or zsh.

const SHELL_VARIABLES = [
  // bash
  String.raw`_|BASH\w*|COMP_\w*|COMPREPLY|COPROC|DIRSTACK|ENV|EPOCH\w*|EUID|EXECIGNORE|FCEDIT|FIGNORE|FUNCNAME|FUNCNEST`,
  String.raw`GLOB(?:IGNORE|SORT)|GROUPS|HIST\w*|HOSTFILE|HOSTNAME|HOSTTYPE|IFS|INPUTRC|LINENO|MACHTYPE|MAIL|MAILCHECK|MAPFILE|OLDPWD|OPTARG`,
  String.raw`OPTERR|OPTIND|OSTYPE|PIPESTATUS|PPID|PROMPT\w*|PS\d|PWD|S?RANDOM|READLINE_\w*|REPLY|SECONDS|SHELLOPTS|SHLVL|TIMEFORMAT`,
  "TMOUT|UID|COLUMNS|LINES|POSIXLY_CORRECT|POSIX_PEDANTIC",
  // zsh, where many are integers that evaluate what is assigned, and lower-case arrays mirror the search paths
  "ARGC|ARGV0|BAUD|CPUTYPE|DIRSTACKSIZE|E?GID|ERRNO|HOST|KEYBOARD_HACK|KEYTIMEOUT|LISTMAX|LOGCHECK|(?:READ)?NULLCMD|PERIOD",
  String.raw`PSVAR|REPORT(?:TIME|MEMORY)|R?PROMPT\d?|RPS\d|SAVEHIST|SPROMPT|STTY|TIMEFMT|TMP(?:PREFIX|SUFFIX)|TRY_BLOCK_\w*|TTY|TTYIDLE|USERNAME|VENDOR`,
  String.raw`WATCH\w*|WORDCHARS|ZDOTDIR|ZLE_\w*|ZSH_\w*|zsh_\w*|(?:cd|f|mail|man|module_)?path|MODULE_PATH|argv|fignore|histchars|prompt|psvar`,
  "(?:pipe)?status|signals|watch|(?:dis_)?(?:[gs]?aliases|builtins|functions(?:_source)?|patchars|reswords)|commands|dirstack",
  "func(?:file|source)?trace|funcstack|history(?:words)?|job(?:dirs|states|texts)|keymaps|modules|nameddirs|options",
  "parameters|termcap|terminfo|userdirs|usergroups|widgets",
  // zsh calls the functions that these list, and =~ makes the last two integers
  "(?:chpwd|periodic|precmd|preexec|zshaddhistory|zshexit)_functions|MBEGIN|MEND",
];
const SHELL_VARIABLE = new RegExp(`^(?:${SHELL_VARIABLES.join("|")})$`);

/** Whether bash or zsh maintains the variable: its value is not the caller's, and setting it steers the shell. */
export function isShellVariable(name: string): boolean {
  return SHELL_VARIABLE.test(name);
}

// `read` and `=~` set these, and a line may still use them for its own ends.
const RESULT_VARIABLE = /^(?:reply|MATCH|match|mbegin|mend)$/;

/** Whether the shell may set the variable unasked, so that its value is never known. */
export function isSetByShell(name: string): boolean {
  return isShellVariable(name) || RESULT_VARIABLE.test(name);
}

const setOf = (names: string): ReadonlySet<string> => new Set(names.trim().split(/\s+/));

/** Builtins that change nothing in the shell that is followed here. */
export const PASSIVE_BUILTINS = setOf(`
  echo true false : test [ pwd type help dirs times umask ulimit exit return break continue kill which whence where`);

/** The other builtins, from `compgen -b` in bash and zshbuiltins(1), with those that zsh loads on demand. */
export const ACTIVE_BUILTINS = setOf(`
  . alias bg bind builtin caller cd command compgen complete compopt declare disown enable eval exec export fc fg getopts
  hash history jobs let local logout mapfile popd printf pushd read readarray readonly set shift shopt source suspend trap
  typeset unalias unset wait
  - autoload bindkey bye chdir compadd compcall compctl compset disable echotc echoti emulate float functions getln integer
  limit nocorrect noglob print private pushln r rehash sched setopt ttyctl unfunction unhash unlimit unsetopt vared
  zcompile zformat zle zmodload zparseopts zregexparse zstyle`);

/** Words after which the shell itself still runs the command. Other wrappers are programs, and cannot change it. */
export const PRECOMMANDS = setOf("builtin command time exec noglob nocorrect -");
