import { actions, examples } from "../../../../test/support/examples.js";

examples("macOS preference tools", {
  allow: `
    defaults read com.apple.dock autohide
    defaults -currentHost read -g AppleLocale
    defaults read-type -app Safari HomePage
    defaults domains; defaults find dock
    defaults export com.apple.dock -
    /usr/libexec/PlistBuddy -c 'Print :CFBundleVersion' Info.plist
    scutil --dns; scutil --proxy; scutil --get ComputerName; scutil --nc list
    networksetup -listallhardwareports; networksetup -getdnsservers Wi-Fi
    pmset -g; pmset -g batt
    dscl . -read /Users/me UserShell; dscl . list /Groups; dscl -plist . -read /Users/me
    dscacheutil -q user -a name me
    security find-identity -v -p codesigning; security list-keychains; security find-certificate -a -p
    security find-generic-password -s service -w
    pbpaste
    ipconfig getifaddr en0; tmutil status; dwarfdump --uuid App.dSYM; otool -arch arm64 -l app`,
  unknownArgument: `
    defaults export com.apple.dock
    defaults export -g out.plist -
    /usr/libexec/PlistBuddy -c Print -c 'Set :A b' Info.plist
    scutil --nc start VPN
    networksetup -getinfo Wi-Fi -setairportpower en0 off
    pmset -g batt sleep 0
    dscl .
    dscl server.example.com -read /Users/me
    security -i
    security export -o out`,
  unknownCommand: `
    /usr/libexec/PlistBuddy Info.plist
    PlistBuddy -c Print Info.plist
    scutil
    security`,
  write: `
    defaults write com.apple.dock autohide -bool true
    defaults -currentHost delete com.apple.dock
    defaults export com.apple.dock out.plist
    scutil --set HostName box
    networksetup -setdnsservers Wi-Fi 192.0.2.1
    pmset -a sleep 0
    dscl . -create /Users/other
    dscacheutil -flushcache
    security list-keychains -s
    security dump-keychain -i
    security add-generic-password -s service -w word
    pbcopy
    ipconfig set en0 DHCP`,
  network: `
    scutil -r example.com
    dscacheutil -q host -a name example.com`,
});

actions("what macOS preference tools can read and print", {
  "defaults read com.apple.dock": "",
  "defaults read ./Info.plist": "open ./Info.plist",
  "/usr/libexec/PlistBuddy -c Print Info.plist": "open Info.plist",
  "security find-generic-password -s service": "",
  "security find-generic-password -s service -w": "reveal credential",
  "security find-internet-password -gs example.com": "reveal credential",
  "security dump-keychain -d": "reveal credential",
  "dscl . -read /Users/me ShadowHashData": "reveal credential",
  pbpaste: "might reveal",
});

examples("help, which after a verb is only a name", {
  allow: "networksetup -help",
  write: `
    defaults delete help
    networksetup -setcomputername -help`,
});
