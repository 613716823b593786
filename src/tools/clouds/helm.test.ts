import { actions, examples } from "../../../test/support/examples.js";

const SECRET = "network, reveal credential";

examples("helm", {
  allow: `
    helm version --short
    helm env
    helm repo list
    helm dependency list chart
    helm dep list
    helm plugin list`,
  network: `
    helm list -A
    helm -n prod status web
    helm history web --max 3
    helm get values web -a -o yaml
    helm template web ./chart -f values.yml --set a=b
    helm lint ./chart --strict
    helm show values repo/chart --version 1.0.0
    helm search repo nginx --versions`,
  unknownArgument: `
    helm template ./chart --post-renderer ./script
    helm template ./chart --dependency-update
    helm list --kubeconfig ./config`,
  environment: "HELM_PLUGINS=plugins helm list",
  write: `
    helm upgrade --install web ./chart
    helm template ./chart --output-dir out
    helm repo update`,
  irreversible: "helm uninstall web",
});

examples("arguments that reach other programs", {
  unknownArgument: "helm template . -f secrets://a",
});

examples("helm sources that a plugin would fetch", {
  network: `
    helm template . -f a.yml,b.yml
    helm template . -f https://example.com/a.yml
    helm show chart oci://example.com:5000/app:1.0.0`,
  unknownArgument: `
    helm template . -f secrets:a.yml
    helm lint . --values=https://example.com/a.yml,secrets://b.yml
    helm show chart app --repo s3:bucket`,
});

examples("dry runs", {
  network: `
    helm install a ./chart --dry-run --debug
    helm upgrade --install a ./chart --dry-run=client
    helm uninstall a --dry-run`,
  unknownArgument: `
    helm install a ./chart --dry-run=server
    helm install a ./chart --dry-run --post-renderer ./script
    helm uninstall a --dry-run=false`,
  write: `
    helm install a ./chart --dry-run=false
    helm install a ./chart --dry-run --dry-run=none`,
});

actions("what prints a Secret", {
  "helm status web": "network",
  "helm status web -o json": SECRET,
  "helm get values web": SECRET,
  "helm get manifest web": SECRET,
  "helm env": "reveal HELM_KUBETOKEN",
});

actions("what helm can read and print", {
  "helm template web chart -f a.yml,b.yml": "network, walk chart, open a.yml, open b.yml",
  "helm lint chart --set-file a=b": "network, walk chart, open b",
  "helm lint": "network, walk .",
});

examples("flags before the subcommand, and values after an equals sign", {
  allow: "helm help install",
  network: "helm list -n=a",
  write: "helm -n --dry-run install a ./chart",
});
