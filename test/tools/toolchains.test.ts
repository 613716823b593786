import { TOOLCHAIN_TOOLS } from "../../src/tools/toolchains.js";
import { examples } from "../support/examples.js";

const names = Object.keys(TOOLCHAIN_TOOLS).flatMap((key) => key.split("|"));

examples("every toolchain", {
  allow: names.map((name) => `${name} --help`),
  ask: names.flatMap((name) => [name, `${name} input --version`]),
});

examples("versions and help", {
  allow: `
    python --version
    python3 -V
    rustc -vV
    ruby -v
    g++ --version
    java -version
    golangci-lint version
    golangci-lint run --help`,
  network: `
    terraform version
    terraform --version`,
  ask: `
    python -v
    python -m pip list
    ruby -v app.rb
    make -v install
    gofmt -l .
    golangci-lint run
    terraform plan
    terraform apply -v
    pytest --help
    mvn --version
    JAVA_TOOL_OPTIONS=x java -version`,
});
