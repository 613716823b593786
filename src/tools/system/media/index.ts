// Programs that describe images, sound and video.

import { effectFinding } from "../../../model/finding.js";
import type { ToolSchema, ToolTable } from "../../../model/tool-schema.js";
import { readsAnything } from "../../common/actions.js";
import type { Call, Report } from "../../common/analyzer.js";
import { analyzeLocalFiles, checkFileName, fileWords } from "../local-files.js";

// Whatever its name, an input may be a playlist that names other files, so it has the CONFIG role.
const FFMPEG: ToolSchema = {
  source: "FFmpeg 5.1",
  syntax: "words",
  help: "-h -help --help",
  version: "-version",
  analyzer: analyzeMediaFiles,
};
const FFMPEG_FLAGS = `-i=FILE&CONFIG -hide_banner -v,-loglevel=WORD -buildconf -formats -muxers -demuxers -codecs -decoders -encoders
  -filters -bsfs -protocols -pix_fmts -sample_fmts -layouts -analyzeduration=WORD -probesize=WORD`;
const FORMAT_REFUSAL = { "-f=TEXT": "can choose a device, or a filter graph that writes files" };

const IDENTIFY: ToolSchema = {
  source: "ImageMagick 6.9",
  syntax: "words",
  help: "-help",
  version: "-version --version",
  flags: "-verbose -ping -quiet -regard-warnings -unique -moments -precision=NUMBER -units=NAME -format=FORMAT",
  roles: { FORMAT: "{*@*}:unknown|WORD" },
  raises: { write: "-write=WRITTEN" },
  // The content can still choose the reader, and some formats refer to other files.
  operands: "FILE&CONFIG...",
  analyzer: analyzeImageFiles,
};

// exiftool takes any other word for a tag, and many short words for options that write or evaluate Perl.
const TAGS = `-ImageWidth -ImageHeight -ImageSize -Megapixels -FileName -FileSize -FileType -MIMEType -Make -Model -LensModel
  -Software -Orientation -DateTimeOriginal -CreateDate -ModifyDate -AllDates -Duration -ISO -FNumber -ExposureTime -FocalLength
  -ColorSpace -Title -Author -Artist -Creator -Producer -Copyright -Description -Keywords -PageCount -GPSLatitude -GPSLongitude
  -GPSPosition -all -common -gps:all -exif:all -xmp:all -iptc:all -time:all -GPS:all -EXIF:all -XMP:all`;

export const MEDIA_TOOLS: ToolTable = {
  ffprobe: {
    ...FFMPEG,
    flags: `${FFMPEG_FLAGS} -show_format -show_streams -show_chapters -show_programs -show_frames -show_packets -show_error
      -show_versions -show_entries=WORD -select_streams=WORD -read_intervals=WORD -of,-print_format,-output_format=WORD
      -count_frames -count_packets -pretty -unit -prefix -sexagesimal -bitexact -sections -skip_frame=WORD`,
    raises: { write: "-o=WRITTEN -report" },
    refuses: { ...FORMAT_REFUSAL, "-show_data": "prints the bytes of any file that a playlist names" },
    operands: "FILE&CONFIG...",
    variables: "FFREPORT FFMPEG_* AV_LOG_FORCE_NOCOLOR={1}",
  },
  // An operand is an output. Without one, it describes its input.
  ffmpeg: {
    ...FFMPEG,
    flags: `${FFMPEG_FLAGS} -hwaccels -nostdin`,
    raises: { write: "-y -report" },
    refuses: FORMAT_REFUSAL,
  },
  identify: { ...IDENTIFY, variables: "MAGICK_*" },
  magick: {
    source: "magick(1) and the identify page of ImageMagick 7",
    syntax: "words",
    help: "",
    version: "-version --version",
    subcommands: { identify: IDENTIFY },
  },
  exiftool: {
    source: "ExifTool 12.57",
    syntax: "words",
    help: "",
    version: "-ver",
    flags: `-a -e -ee -g -g0 -g1 -G -G0 -G1 -H -j,-json -l -m -n -q -r -s -s2 -s3 -S -t -T -u -U -v -X -csv -sort -struct -fast
      -fast2 -c=WORD -d=WORD -ext=WORD ${TAGS}`,
    raises: { write: "-overwrite_original -o=WRITTEN -w=TEXT -tagsFromFile=FILE -delete_original -restore_original" },
    refuses: {
      "-if=TEXT -p=TEXT -config=CONFIG -api=TEXT": "evaluates Perl",
      "-@=FILELIST": "takes arguments from a file",
    },
    operands: "TREE...",
    analyzer: analyzeLocalFiles,
    variables: "EXIFTOOL_*",
  },
  mediainfo: {
    source: "MediaInfo 23.04",
    syntax: "words",
    help: "-h --help --Help",
    version: "--Version --version",
    flags: "-f,--Full,--full --Output,--output,--Inform,--inform[=TEMPLATE] --Language[={raw}] --Info-Parameters",
    roles: { TEMPLATE: "{*://*}:unknown|TEXT" },
    raises: { write: "--LogFile[=WRITTEN]" },
    // It fetches the addresses in a playlist, even in one that is called clip.mp4.
    network: true,
    operands: "TREE&CONFIG...",
    analyzer: analyzeMediaFiles,
  },
};

// ImageMagick picks a reader by the extension, and some, such as the one for .msl, run the file as a script.
const RASTER_IMAGE = /\.(?:avif|bmp|gif|heic|ico|jpe?g|png|psd|tiff?|webp)(?:\[\d+\])?$/i;

/** Allows only plain paths of raster images. */
export function analyzeImageFiles(call: Call): Report {
  return {
    findings: fileWords(call).flatMap((word) => {
      if (RASTER_IMAGE.test(word.text) && !word.text.includes(":")) return checkFileName(word, call);
      return [
        effectFinding("unknown", word.text, word.span, call.tool.path, {
          reason: "is not named like a plain raster image",
        }),
      ];
    }),
  };
}

const PLAYLIST = /\.(?:m3u8?|mpd|ffconcat|ffcat|concat|ism|f4m|xml)$/i;

/** Allows only plain paths. A playlist also opens the files that it names. */
export function analyzeMediaFiles(call: Call): Report {
  return {
    ...analyzeLocalFiles(call),
    actions: fileWords(call).flatMap((word) => (PLAYLIST.test(word.text) ? [readsAnything(word, call)] : [])),
  };
}
