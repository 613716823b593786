// Programs that read more into a file's name than a path: `concat:a|b`, `msl:script`, `@arguments`.
import { type Argument, certainText, unproved } from "../../model/argument.js";
import { effectFinding, type Finding } from "../../model/finding.js";
import { readsAnything } from "../common/actions.js";
import type { Analyzer, Call } from "../common/analyzer.js";

// exiftool also takes the Unicode minus sign for a dash, so `exiftool −all= a.jpg` rewrites the file.
const MORE_THAN_A_PATH = /^\w[\w+.-]+:|^subfile,|^[@|+\u2212]|\|\s*$|:\/\//;
// ImageMagick picks a reader by the extension, and some, such as the one for .msl, run the file as a script.
const RASTER_IMAGE = /\.(?:avif|bmp|gif|heic|ico|jpe?g|png|psd|tiff?|webp)(?:\[\d+\])?$/i;
const PLAYLIST = /\.(?:m3u8?|mpd|ffconcat|ffcat|concat|ism|f4m|xml)$/i;

function fileWords({ flags, operands }: Call): Argument[] {
  const naming = flags.filter(({ flag }) =>
    flag.values[0]?.alternatives.some(({ roles }) => roles.some(({ meaning }) => meaning === "FILE")),
  );
  return [...naming.flatMap(({ values }) => values), ...operands];
}

function objectTo(word: Argument, { tool }: Call): Finding[] {
  if (word.unknown && (word.unknown.splits || !word.unknown.prefix.includes("/"))) {
    return [unproved(word, "name a protocol or a list of arguments", 'Give it a literal folder, as in "./$name".')];
  }
  if (!MORE_THAN_A_PATH.test(certainText(word))) return [];
  return [
    effectFinding("unknown", word.text, word.span, tool.path, { reason: "may be read as more than a file's name" }),
  ];
}

/** Admits only names that are certainly plain paths. */
export const readLocalFiles: Analyzer = (call) => ({
  findings: fileWords(call).flatMap((word) => objectTo(word, call)),
});

/** Admits only the plain paths of raster images. */
export const readImageFiles: Analyzer = (call) => ({
  findings: fileWords(call).flatMap((word) => {
    if (RASTER_IMAGE.test(word.text) && !word.text.includes(":")) return objectTo(word, call);
    return [
      effectFinding("unknown", word.text, word.span, call.tool.path, {
        reason: "is not named like a plain raster image",
      }),
    ];
  }),
});

/** The same as for local files. A playlist also opens the files that it names. */
export const readMediaFiles: Analyzer = (call) => ({
  ...readLocalFiles(call),
  actions: fileWords(call).flatMap((word) => (PLAYLIST.test(word.text) ? [readsAnything(word, call)] : [])),
});
