import { actions, examples } from "../../../test/support/examples.js";

examples("zip", {
  allow: `
    unzip -l a.zip
    unzip -p a.zip member
    unzip -Z1 a.zip
    unzip -tq a.zip
    zipinfo -1 a.zip`,
  unknownArgument: `
    unzip -l -- -l a.zip
    unzip -l --l a.zip
    unzip -x -l a.zip`,
  environment: "UNZIP=x unzip -l a.zip",
  write: `
    unzip a.zip
    unzip -oq a.zip -d out
    unzip a.zip member -l
    unzip -lT a.zip
    zip -r a.zip src`,
});

actions("actions of zip", {
  "unzip -l a.zip member": "open a.zip",
  "unzip -p a.zip .env": "open a.zip, open .env",
  "zipinfo a.zip member": "open a.zip",
});
