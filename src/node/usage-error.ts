/** A mistake in the arguments, with a code like those of `parseArgs`. */
export class UsageError extends Error {
  readonly code = "ERR_PARSE_ARGS_USAGE";
}
