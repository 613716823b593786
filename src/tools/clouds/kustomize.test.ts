import { actions, examples } from "../../../test/support/examples.js";

const SECRET = "network, reveal credential";

examples("kustomize", {
  allow: "kustomize version",
  network: "kustomize build overlay",
  unknownArgument: `
    kustomize build --enable-alpha-plugins --enable-exec
    kustomize build --enable-helm
    kustomize build https://example.com/a.git`,
  write: `
    kustomize build -o out
    kustomize edit set image a=b`,
});

actions("what kustomize can read and print", {
  "kustomize build overlay": `${SECRET}, walk overlay, load kustomize overlay`,
});
