import { actions, examples } from "../../../../test/support/examples.js";

examples("ffprobe and ffmpeg", {
  allow: `
    ffprobe -hide_banner clip.mp4
    ffprobe -v error -select_streams v:0 -show_entries stream=width,height -of csv=p=0 clip.mp4
    ffprobe clip.mp4 -select_streams a:0 -show_streams -of default=nw=1:nk=1
    ffprobe -i clips/12:30.mp4
    ffmpeg -version; ffmpeg -hide_banner -encoders; ffmpeg -i clip.mp4`,
  dynamic: 'ffprobe "./$clip"',
  unresolvable: 'ffprobe -i "$clip"\nffprobe "a$clip"',
  unknownArgument: `
    ffprobe -f lavfi -i nullsrc,metadata=print:file=out
    ffprobe 'concat:a|b'
    ffprobe -i tcp://127.0.0.1:1?listen
    ffprobe subfile,,start,0,end,9,,:a
    ffprobe -show_data -show_packets list.m3u8
    ffmpeg -i clip.mp4 out.mp4`,
  write: "ffprobe -report clip.mp4\nffprobe -o out clip.mp4",
});

examples("identify", {
  allow: `
    identify logo.png
    identify -format '%wx%h' a.JPG 'b.gif[0]'
    magick identify -verbose logo.png`,
  dynamic: "identify images/*.png",
  unresolvable: 'identify "a$name.png"',
  unknownArgument: `
    identify script.msl
    identify paper.pdf
    identify msl:script.png
    identify ephemeral:logo.png
    identify @list.png
    identify '|touch marker.png'
    identify -format @notes.txt logo.png
    magick logo.png out.jpg`,
  write: "identify -write out.png logo.png",
});

examples("exiftool and mediainfo", {
  allow: `
    exiftool -ver; exiftool photo.jpg; exiftool -j -G -r photos; exiftool -s3 -ImageWidth -gps:all photo.jpg`,
  network: `
    mediainfo clip.mp4
    mediainfo --Output=JSON clip.mp4
    mediainfo '--Inform=Video;%Width%' clip.mp4`,
  unknownArgument: `
    exiftool -all= photo.jpg
    exiftool -Artist=me photo.jpg
    exiftool '\u2212Artist=me' photo.jpg
    exiftool '-FileName<CreateDate' photo.jpg
    exiftool -if 'system(1)' photo.jpg
    exiftool -@ arguments
    exiftool 'touch marker|'
    mediainfo --Inform=file://template clip.mp4
    mediainfo sftp://example.com/clip.mp4`,
  write: "exiftool -w txt photo.jpg\nmediainfo --LogFile=out clip.mp4",
});

actions("what the media tools read", {
  "ffprobe -i clip.mp4": "open clip.mp4, load ffprobe clip.mp4",
  "ffprobe list.m3u8": "open list.m3u8, load ffprobe list.m3u8, open ?",
  "identify logo.png": "open logo.png, load identify logo.png",
  "exiftool -r photos": "walk photos",
  "mediainfo clips": "walk clips, load mediainfo clips, network",
});

examples(
  "a playlist that was written to a writable path",
  { allow: "ffprobe clip.mp4", unknownArgument: "ffprobe .plans/clip.mp4\nffmpeg -i .plans/clip.mp4" },
  { cwd: "/project", writablePaths: [".plans"] },
);
