import { actions, examples } from "../../../../test/support/examples.js";

examples("plutil", {
  allow: `
    plutil -p Info.plist; plutil -lint Info.plist
    plutil -convert json -o - Info.plist
    plutil -extract CFBundleVersion raw Info.plist
    plutil -extract Items xml1 -o - Info.plist`,
  write: `
    plutil -convert json Info.plist
    plutil -convert json -o - -o out.json Info.plist
    plutil -extract Items json Info.plist
    plutil -replace A -string b Info.plist`,
});

actions("what plutil can read and print", {
  "plutil -p Info.plist": "open Info.plist",
  "plutil -convert json Info.plist": "open Info.plist, write Info.plist",
});

examples("plutil with -o after the file", {
  allow: "plutil -convert json Info.plist -o -",
  write: "plutil -convert json Info.plist -o out.json\nplutil -convert json Info.plist -",
});
