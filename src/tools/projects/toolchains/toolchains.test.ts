import { examples } from "../../../../test/support/examples.js";
import { TOOLCHAIN_TOOLS } from "./index.js";

const names = Object.keys(TOOLCHAIN_TOOLS).flatMap((key) => key.split("|"));

examples("every toolchain", {
  allow: names.filter((name) => name !== "dotnet").map((name) => `${name} --help`),
  unknownCommand: names.flatMap((name) => [name, `${name} input --version`]),
});

examples("versions and help", {
  allow: `
    python --version
    python3 -V
    rustc -vV
    ruby -v
    g++ --version
    java -version
    gcc -dumpmachine
    dotnet --list-sdks
    swift -version
    php -m
    rustc --print sysroot
    rustc --explain E0308
    rustc --version --verbose
    golangci-lint version
    golangci-lint run --help`,
  unknownCommand: `
    python -v
    ruby -v app.rb
    make -v install
    dotnet --help
    pytest --help
    mvn --version`,
  unknownArgument: `
    rustc --print cfg=out
    rustc --print sysroot -o out
    golangci-lint run`,
  environment: "JAVA_TOOL_OPTIONS=x java -version",
});

examples("variables that act before a version is printed", {
  allow: `
    NO_COLOR=1 php -v
    NO_COLOR=1 biome --version
    NO_COLOR=1 dotnet --version`,
  environment: `
    PHPRC=php.ini php -v
    PHP_INI_SCAN_DIR=. php -v
    COREHOST_TRACE=1 COREHOST_TRACEFILE=out dotnet --version
    DOTNET_HOST_TRACE=1 DOTNET_HOST_TRACEFILE=out dotnet --version
    COMPlus_EnableEventPipe=1 COMPlus_EventPipeOutputPath=out dotnet --version
    BIOME_BINARY=other biome --version`,
});
