import { actions, examples } from "../../../test/support/examples.js";

const SECRET = "network, reveal credential";

examples("argocd and flux", {
  allow: "argocd context",
  network: `
    argocd app list -o wide
    argocd app diff web
    argocd proj role list a
    flux get sources git -A
    flux logs --level=error
    flux export ks web`,
  unknownArgument: `
    argocd app get web --refresh
    argocd app diff web --local .
    argocd app list --server example.com
    flux get all --kubeconfig ./config`,
  write: `
    argocd app sync web
    argocd context prod
    flux reconcile ks web`,
  irreversible: "argocd app delete web\nflux uninstall",
});

actions("what prints a Secret", {
  "flux export source git a --with-credentials": SECRET,
});

examples("flags before the subcommand, and values after an equals sign", {
  network: `
    flux get hr -n=a
    argocd app list -o=json`,
});
