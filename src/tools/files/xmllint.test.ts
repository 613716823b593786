import { actions, examples } from "../../../test/support/examples.js";

examples("xmllint", {
  allow: `
    xmllint --noout f
    xmllint --xpath //a f
    xmllint --pretty 1 --nocdata f`,
  network: `
    xmllint --noout --schema s.xsd f
    xmllint --xinclude f
    xmllint --loaddtd f`,
  unknownArgument: `
    xmllint --shell f
    xmllint http://example.com/f`,
  environment: "XML_CATALOG_FILES=c xmllint f",
  write: "xmllint --format --output out f",
});

actions("actions of xmllint", {
  "xmllint --xpath //a ./a": "open ./a",
  "xmllint %2eenv": "open %2eenv, open .env",
  "xmllint file:/etc/a": "open file:/etc/a, open /etc/a",
  "xmllint --noent a": "open a, open ?, network",
  "xmllint --schema s a": "open s, open a, open ?, network",
});
