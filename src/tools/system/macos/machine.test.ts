import { actions, examples } from "../../../../test/support/examples.js";

examples("macOS system tools", {
  allow: `
    sw_vers -productVersion
    sw_vers --productVersion; system_profiler -json SPHardwareDataType; ioreg -rd1 -c IOPlatformExpertDevice
    kextstat -l; memory_pressure; nvram -p; nvram boot-args
    diskutil list; diskutil info -plist /; diskutil apfs list; hdiutil info; tmutil listlocalsnapshots /
    csrutil status; fdesetup status; systemextensionsctl list; spctl --status
    pkgutil --pkgs; pkgutil --pkg-info=com.apple.pkg.CLTools_Executables
    mdfind -onlyin . -name readme; mdls -name kMDItemKind a.pdf; mdutil -s /`,
  network: "softwareupdate --list",
  write: `
    softwareupdate -l -i
    nvram boot-args=-v
    nvram -c
    diskutil unmount disk2
    hdiutil attach a.dmg
    csrutil disable
    fdesetup disable
    pkgutil --pkgs --forget com.example.app
    pkgutil --expand a.pkg out
    mdutil -sE /`,
  unknownArgument: `
    memory_pressure -l critical
    mdls -plist out a.pdf
    diskutil verifyVolume /`,
  irreversible: `
    diskutil eraseDisk APFS New disk2
    tmutil deletelocalsnapshots /`,
});

actions("what macOS system tools can read and print", {
  "mdls a.pdf": "list a.pdf",
});
