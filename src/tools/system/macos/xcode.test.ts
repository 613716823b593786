import { examples } from "../../../../test/support/examples.js";

examples("Xcode's tools", {
  network: `
    spctl --assess -vv App.app
    codesign -v --check-notarization App.app`,
  write: `
    spctl --status --master-disable
    xcode-select --install
    xcrun simctl boot phone
    codesign -v -s - App.app
    codesign -d --entitlements out.plist App.app
    codesign -d -r out App.app
    codesign -d --extract-certificates App.app
    lipo -create a b -output c
    sips -g format -Z 100 a.png`,
  allow: `
    xcode-select -p; xcodebuild -version; xcodebuild -showsdks -json; xcodebuild -version -sdk macosx Path
    xcrun --sdk iphoneos --show-sdk-path; xcrun --find clang; xcrun swift --version; xcrun xcodebuild -version
    xcrun simctl list devices available --json; xcrun simctl runtime list
    codesign -dv --verbose=4 App.app; codesign --verify --deep --strict App.app
    codesign -d --entitlements :- App.app; codesign -d -r- App.app
    lipo -info app; lipo app -archs; dyld_info -platform app; afinfo a.m4a
    sips -g pixelWidth -g pixelHeight a.png
    /usr/libexec/java_home -V`,
  unknownCommand: `
    xcodebuild
    xcodebuild build`,
  unknownArgument: `
    xcodebuild -list
    xcodebuild -version build
    xcrun ./script
    xcrun swift script.swift
    xcrun --sdk ./sdk simctl list
    xcrun simctl spawn booted ls
    xcrun simctl list --json-output=out
    lipo -info @arguments
    sips -g format --js script.js a.png
    /usr/libexec/java_home --exec ls
    dwarfdump -o out app
    dwarfdump @arguments
    otool -arch @arguments app`,
  irreversible: "xcrun simctl erase all",
});

examples("help, which after a verb is only a name", {
  write: "xcrun simctl create help",
});
