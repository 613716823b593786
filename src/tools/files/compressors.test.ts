import { actions, examples } from "../../../test/support/examples.js";

examples("compressors", {
  allow: `
    gzip -9
    gzip -c f
    gzip -l f.gz
    gunzip -t f.gz
    bzip2 -dc f.bz2
    xz -dc f.xz
    zstd -19 -c f
    zcat f.gz
    zstdcat f.zst
    xz -T0 --robot -l f.xz
    xz -T 4 -c f
    gzip -N -l f.gz
    bzip2 -sdc f.bz2
    zstd --long=27 -dc f.zst
    lz4 -dc f.lz4
    lz4 --list f.lz4
    lz4 -t f.lz4
    lz4cat f.lz4
    7z l -slt a.7z
    7z t a.7z`,
  dynamic: `
    zcat *
    gzip -c dist/*.js`,
  unknownArgument: `
    gzip -S -c
    xz -T -c
    gzip -rc src
    lz4 -c f out
    lz4 -t f.lz4 out
    7z l @list
    7z l -sccUTF-8 -w. a.7z`,
  environment: "BZIP2=f bzip2",
  write: `
    gzip f
    gzip f -c
    gunzip -k f.gz
    xz -t -d f.xz
    bzip2 -tz f
    zstd -c f -o out
    zstd -c --rm f
    zstdcat -o out f.zst
    lz4 f
    lz4 -l f
    lz4 -t -d f.lz4
    lz4 -c --rm f
    lz4cat --rm f.lz4
    7z x a.7z`,
});

actions("actions of compressors", {
  "gzip -c a": "open a",
  "gzip a": "open a, write a",
  "zcat -f a": "open a",
  "7z t backups": "walk backups",
});
