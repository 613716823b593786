/** The path of an organisation's policy file. No variable or option moves it, because a user could set that. */
export function systemFileOf(): string {
  return "/etc/shell-verdict/config.json";
}
