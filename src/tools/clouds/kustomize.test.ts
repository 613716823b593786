import { actions, examples } from "../../../test/support/examples.js";

const POSSIBLE = "network, might reveal";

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
  "kustomize build overlay": `${POSSIBLE}, walk overlay, load kustomize overlay`,
});
