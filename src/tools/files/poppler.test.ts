import { actions, examples } from "../../../test/support/examples.js";

examples("Poppler", {
  allow: `
    pdfinfo -meta f.pdf
    pdfinfo -struct-text -f 1 f.pdf
    pdftotext -layout -f 1 -l 3 f.pdf -
    pdffonts f.pdf
    pdfimages -list f.pdf
    pdfdetach -list f.pdf`,
  unknownArgument: `
    pdftotext f.pdf
    pdftotext -enc - f.pdf
    pdfimages -list f.pdf out`,
  write: `
    pdftotext f.pdf out.txt
    pdftotext - f.txt
    pdfimages f.pdf out
    pdfdetach -saveall f.pdf`,
});

actions("actions of Poppler", {
  "pdftotext a.pdf -": "open a.pdf",
});

examples("a document's name that is an address", {
  dynamic: `
    pdfinfo *.pdf
    pdfinfo "./$name"
    for f in *.pdf; do pdfinfo "$f"; done`,
  unknownArgument: `
    pdfinfo file:///project/.env
    pdftotext http://example.com/a.pdf -
    pdffonts "https://example.com/$name"`,
  unresolvable: 'pdfinfo "$name"\npdfinfo "http:/$name"',
});
