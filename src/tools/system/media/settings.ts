import type { Loader, Loaders } from "../../../node/project-settings/loader.js";

/** Portable builds of ImageMagick read the list of converter programs from the working directory. */
const IMAGEMAGICK: Loader = [{ names: "delegates.xml", onlyHere: true }];

export const MEDIA_LOADERS: Loaders = {
  identify: IMAGEMAGICK,
  magick: IMAGEMAGICK,
  // These count as loading their input, which may be a playlist, but they read no settings from a project.
  ffprobe: [],
  ffmpeg: [],
  mediainfo: [],
};
