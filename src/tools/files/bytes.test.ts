import { actions, examples } from "../../../test/support/examples.js";

examples("dumps and hashes", {
  allow: `
    base64 -w0 f
    base64 -D -i f
    base32 -d
    od -An -tx1 -N16 f
    hexdump -C -n 64 f
    xxd -l 32 -g1 f
    xxd -r -p
    sha256sum -c sums
    shasum -a 256 f
    md5 -q f
    cksum f
    basenc --base64url -d f
    od --format=x1 --address-radix=n f`,
  dynamic: "md5sum *",
  unknownArgument: `
    base64 f out
    base64 -i -- -oout`,
  write: `
    base64 -i f -o out
    xxd -r f out
    xxd -ps 1 out
    xxd f -p`,
});

actions("actions of dumps and hashes", {
  "base64 -i a": "open a",
  "hexdump -f format a": "open format, open a",
  "sha256sum a": "open a",
  "sha256sum -c sums": "open sums, open ?",
  "sha256sum -c": "open ?",
});
