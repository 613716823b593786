// The tokens that their vendors mark with a prefix. Masking and the detector both read this list.
// Every count has an upper bound, because an open one overflows the stack on a run of megabytes.

/** A token starts a word, or follows an escape: `\n`, a colour code or `%3D`. */
export const TOKEN_START: string = String.raw`(?:(?<![A-Za-z\d])|(?<=\\[nrt]|\[[\d;]{1,12}m|%[\dA-F]{2}))`;

const hex = (length: number): string => String.raw`[\da-f]{${length}}(?![A-Za-z\d])`;
const base62 = (least: number): string => String.raw`[A-Za-z\d]{${least},9999}`;

/**
 * The patterns have no groups. Without a body, any run of 20 or more characters that is not made of words will do.
 * A prefix that ordinary names start with too needs a body.
 */
export const TOKEN_FORMATS: readonly (readonly [kind: string, prefix: string, body?: string])[] = [
  ["GitHub token", "gh[pousr]_|github_pat_"],
  ["GitLab token", "gl(?:pat|dt|rt|ptt|cbt|oas|soat|agent)-"],
  ["npm token", "npm_"],
  ["PyPI token", "pypi-"],
  ["RubyGems key", "rubygems_", hex(48)],
  ["Docker token", "dckr_[po]at_"],
  ["Hugging Face token", "hf_"],
  ["Anthropic key", "sk-ant-"],
  ["OpenRouter key", "sk-or-v1-"],
  ["OpenAI key", "sk-(?:proj|svcacct|admin)-"],
  ["API key", `${TOKEN_START}sk-(?!ssh-|ecdsa-)`],
  ["Groq key", "gsk_", base62(40)],
  ["xAI key", "xai-", base62(40)],
  ["Perplexity key", "pplx-", base62(40)],
  ["Replicate token", "r8_", base62(37)],
  ["LangSmith key", "lsv2_(?:pt|sk)_"],
  ["Pinecone key", "pcsk_"],
  ["AWS access key", "AKIA|ASIA", String.raw`[A-Z\d]{16}(?![A-Za-z\d+/])`],
  ["Google API key", "AIza", String.raw`[\w-]{35}(?![\w+/])`],
  ["Google token", String.raw`ya29\.(?:[a-z]\.)?|GOCSPX-`],
  ["Azure client secret", String.raw`[\w.~-]{3}[78]Q~`, String.raw`[\w.~-]{31,34}(?![\w.~-])`],
  ["DigitalOcean token", "do[opr]_v1_"],
  ["Cloudflare token", "cf(?:k|ut|at)_", base62(40)],
  ["Netlify token", "nf[pcou]_", base62(36)],
  ["Heroku key", "HRKU-"],
  ["Fly.io token", "fm2_", String.raw`[A-Za-z\d+/]{100,9999}=*`],
  ["Supabase key", "sbp_|sb_secret_"],
  ["PlanetScale token", "pscale_(?:tkn|pw|oauth)_"],
  ["Databricks token", "dapi", hex(32)],
  ["Vault token", String.raw`hv[sbr]\.`, String.raw`[\w-]{24,9999}`],
  ["Terraform token", String.raw`[A-Za-z\d]{14}\.atlasv1\.`, String.raw`[\w-]{40,9999}`],
  ["Pulumi token", "pul-", hex(40)],
  ["Doppler token", String.raw`dp\.(?:pt|ct|sa|st(?:\.[\w-]{1,35})?)\.`, base62(40)],
  ["1Password token", "ops_eyJ", String.raw`[\w+/-]{100,9999}=*`],
  ["Tailscale key", "tskey-"],
  ["age key", "AGE-SECRET-KEY-1", String.raw`[A-Z\d]{58}`],
  ["Stripe key", `${TOKEN_START}[sr]k_(?:live|test)_|whsec_`],
  ["Square token", "sq0(?:atp|csp)-"],
  ["Shopify token", "shp(?:at|ca|pa|ss)_"],
  ["Slack token", "xox[a-z]-|xapp-"],
  ["Slack webhook", String.raw`hooks\.slack\.com/(?:services|workflows|triggers)/`, String.raw`[\w/]{30,9999}`],
  ["Discord webhook", String.raw`discord(?:app)?\.com/api/webhooks/\d{1,20}/`, String.raw`[\w-]{40,9999}`],
  ["Telegram token", String.raw`(?:bot)?\d{8,10}:AA`, String.raw`[\w-]{32,34}(?![\w-])`],
  ["SendGrid key", String.raw`SG\.`, String.raw`[\w-]{20,24}\.[\w-]{39,9999}`],
  ["Mailgun key", "key-", `${hex(32)}(?![.-]\\w)`],
  ["Brevo key", "xkeysib-"],
  ["Twilio key", "SK", hex(32)],
  ["Atlassian token", "AT[AC]TT3", String.raw`[\w=-]{100,9999}`],
  ["Linear key", "lin_(?:api|oauth)_"],
  ["Notion token", "ntn_", base62(40)],
  ["Figma token", "figd_"],
  ["Postman key", "PMAK-"],
  ["Sentry token", "sntry[su]_", String.raw`[\w+/=]{40,9999}`],
  ["Grafana token", "glsa_|glc_", String.raw`[\w+/]{32,9999}=*`],
  ["New Relic key", "NRAK-"],
  ["SonarQube token", "sq[apu]_", hex(40)],
  ["CircleCI token", "CCIPAT_"],
  ["JSON Web Token", String.raw`(?<![\w-][_-])eyJ`, String.raw`[\w-]{8,9999}\.eyJ[\w-]{8,9999}\.[\w-]{16,9999}`],
];

/** Every token matches this. It compiles much faster than the whole formats, which most texts then never need. */
export const TOKEN_PREFIX: RegExp = new RegExp(TOKEN_FORMATS.map(([, prefix]) => prefix).join("|"));
