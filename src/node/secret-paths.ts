import { isWindows } from "./platform/index.js";

const words = (list: string): string[] => list.trim().split(/\s+/);
const anywhere = (list: string): string[] => words(list).map((path) => `**/${path}`);
const except = (patterns: string[]): string[] => patterns.map((pattern) => `!${pattern}`);

const TEMPLATE_SUFFIXES = words("example examples sample template tmpl tpl dist defaults schema");
const SOURCE_SUFFIXES = words("ts mts cts tsx js mjs cjs jsx py rb go rs md");
const BACKUP_SUFFIXES = words("bak backup old orig save");

/** Settings that may hold a token, and mostly do not. Unlike the other names, they are no secret where they do not exist. */
export const MIXED_SETTINGS: readonly string[] = words(
  `.yarnrc .yarnrc.yml .bunfig.toml bunfig.toml pip.conf .bundle/config .aider.conf.yml terraform.tfvars terraform.tfvars.json
  ${isWindows ? "pip.ini" : ""}`,
);

/** The places that Windows and its tools use in AppData, where the general patterns do not match them. */
const windowsPaths = (): string[] => [
  "**/GitHub CLI/hosts.yml",
  ...anywhere(`Microsoft/Credentials/* Microsoft/Protect/*/* .IdentityService/msal* gnupg/private-keys-v1.d/**
    Composer/auth.json netlify/Config/config.json com.vercel.cli/Data/auth.json hcloud/cli.toml`),
  ...words("terraform.rc"),
];

/** The files that are secret under every policy, in gitignore syntax. Case is ignored, and a later line wins. */
export const SECRET_PATHS: readonly string[] = Object.freeze([
  // dotenv files, without their templates and the code that reads them
  ...words(
    ".env .env.* .env-* .env_* .env~ *.env *.env.local .envrc .envrc.* .flaskenv .dev.vars .dev.vars.* .secrets",
  ),
  ...BACKUP_SUFFIXES.flatMap((suffix) => words("*.env *.key *.pem").map((name) => `${name}.${suffix}`)),
  ...except(TEMPLATE_SUFFIXES.flatMap((word) => [`.env*[._-]${word}`, `.env.${word}.*`, `.dev.vars*.${word}`])),
  ...except(words("example sample template").flatMap((word) => [`${word}.env`, `*[._-]${word}.env`])),
  ...except(SOURCE_SUFFIXES.map((suffix) => `.env*.${suffix}`)),
  // private keys and key stores
  ...words("*.key *.pem *.p8 *.p12 *.pfx *.ppk *.jks *.keystore *.keytab *.kdbx *.keychain *.keychain-db"),
  ...words("rsa dsa ecdsa ed25519").flatMap((type) => [`id_${type}`, `id_${type}[_-]*`, `id_${type}.*`, `*_${type}`]),
  ...except(SOURCE_SUFFIXES.map((suffix) => `id_*.${suffix}`)),
  ...words("ssh_host_*_key secring.gpg"),
  ...anywhere(".ssh/** .gnupg/private-keys-v1.d/** .password-store/** .local/share/keyrings/** sops/age/keys.txt"),
  ...except(
    words("*.pub *[._-]pub.pem *[._-]pub.key pubkey.pem fullchain.pem chain.pem cacert.pem ca.pem ca-bundle.pem"),
  ),
  ...except(anywhere(".ssh/config .ssh/config.d/* .ssh/known_hosts* .ssh/authorized_keys* .ssh/allowed_signers")),
  // clouds
  ...anywhere(`.aws/credentials* .aws/sso/cache/** .aws/cli/cache/** .aws/login/cache/** .azure/accessTokens.json
    .azure/msal_token_cache.* .azure/service_principal_entries.* gcloud/credentials.db gcloud/access_tokens.db
    gcloud/legacy_credentials/** doctl/config.yaml .fly/config.yml .wrangler/config/*.toml com.vercel.cli/auth.json
    .config/netlify/config.json configstore/firebase-tools.json .config/hcloud/cli.toml .pulumi/credentials.json
    .aliyun/config.json .oci/sessions/** .config/stripe/config.toml .config/scw/config.yaml .config/openstack/clouds.yaml
    .config/linode-cli .railway/config.json .supabase/access-token .config/op/config`),
  ...words(`application_default_credentials.json *service-account.json *service_account.json *service-account-key.json
    serviceAccountKey.json *-firebase-adminsdk-*.json client_secret*.json credentials.json credentials.tfrc.json
    .terraformrc *.tfstate *.tfstate.backup secret*.tfvars .vault-token .vault_pass* .s3cfg .boto .databrickscfg rclone.conf`),
  // clusters and containers
  ...anywhere(`.kube/* .kube/cache/oidc-login/** rancher/k3s/k3s.yaml etc/kubernetes/*.conf
    .docker/config.json containers/auth.json helm/registry/config.json .config/argocd/config`),
  ...words(
    "kubeconfig kubeconfig.yaml kubeconfig.yml *.kubeconfig .dockercfg .dockerconfigjson /run/secrets/** /var/run/secrets/**",
  ),
  ...except(anywhere(".kube/kuberc .kube/kubectx")),
  // registries and forges
  ...words(".npmrc .pypirc .netrc _netrc .git-credentials .authinfo .sentryclirc"),
  ...anywhere(`.cargo/credentials .cargo/credentials.toml .gem/credentials .m2/settings.xml .m2/settings-security.xml
    .gradle/gradle.properties .composer/auth.json .config/composer/auth.json pypoetry/auth.toml .config/git/credentials
    .config/gh/hosts.yml .config/hub glab-cli/config.yml huggingface/token huggingface/stored_tokens .kaggle/kaggle.json
    .git/credentials NuGet/NuGet.Config .ivy2/.credentials .hex/hex.config uv/credentials/**`),
  ...anywhere(MIXED_SETTINGS.join(" ")),
  // databases and servers
  ...words(".pgpass pgpass.conf .pg_service.conf .my.cnf .mylogin.cnf .htpasswd .mongorc.js .mongoshrc.js"),
  ...words("secrets.json secrets.toml"),
  ...anywhere(".dbt/profiles.yml .snowflake/connections.toml .snowsql/config config/secrets.yml"),
  // coding agents
  ...words(".credentials.json .claude.json .claude.json.backup*"),
  ...anywhere(`.codex/auth.json .gemini/oauth_creds.json .gemini/mcp-oauth-tokens.json .qwen/oauth_creds.json
    opencode/auth.json opencode/mcp-auth.json .pi/agent/auth.json .copilot/config.json github-copilot/hosts.json
    github-copilot/apps.json .config/cursor/auth.json .mcp-auth/** .config/goose/secrets.yaml`),
  // the system
  ...words("/etc/shadow* /etc/gshadow* /proc/**/environ /proc/**/mem /proc/kcore /dev/mem"),
  ...(isWindows ? windowsPaths() : []),

  // Only files are secret, so that a virtual environment may be called .env.
  "!*/",
]);

/** Folders of installed packages. The keys in them are published test data and certificate bundles. */
export const DEPENDENCY_FOLDERS: readonly string[] = words("node_modules .venv site-packages dist-packages");
