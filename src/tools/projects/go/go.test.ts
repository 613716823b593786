import { expect, test } from "vitest";
import { actions, examples, LENIENT } from "../../../../test/support/examples.js";
import { classify } from "../../../index.js";

const CHECKS = { allowChecks: true };

examples("Go's tools", {
  allow: `
    gofmt -s -l .
    gofmt -d a.go`,
  unknownArgument: "gofmt -cpuprofile out .",
  write: `
    gofmt -l -w .
    gofmt -w=true .`,
});

examples("Go packages", {
  allow: `
    go version
    go version -m bin/app
    go help modules
    go env -json GOPATH
    go test -h
    GOOS=linux CGO_ENABLED=0 go env
    TEST=1 go version
    GOAL=1 go version`,
  network: `
    go list -m -u -f '{{.Dir}}' example.com/lib
    go list -mod=readonly -m -u -json all
    go mod graph
    go mod why -m example.com/lib`,
  unknownArgument: `
    go vet ./...
    go build ./...
    go run . -h
    go doc fmt.Println
    go list ./...
    go list -mod=readonly -m all
    go list -m all -u
    go list -m -u=false all
    go list -m -u -export
    go list -m -u -toolexec other
    go list -m -u -mod=mod
    go list -m -u -mod mod`,
  environment: `
    GOFLAGS=x go list -m -u
    TEST_TELEMETRY_DIR=out go version
    GOTOOLCHAIN=go1.22.0 go version`,
  write: `
    go env -w GOOS=linux
    go env -u GOOS
    go get example.com/lib
    go mod tidy`,
});

examples("folders that a toolchain prints", {
  dynamic: 'find "$(go env GOMODCACHE)" -name go.mod',
  unresolvable: 'find "$(go env GOFLAGS)" -name go.mod',
});

actions("what Go's tools can read and print", {
  "go env": "load go ., reveal credential",
  "go env GOPROXY": "load go ., reveal credential",
  "go env GOPATH": "load go .",
});

examples("checks without allowChecks", {
  allow: `
    go mod edit -json
    go mod edit -fmt -print`,
  unknownCommand: "staticcheck ./...",
  unknownArgument: "golangci-lint run",
});

examples(
  "checks for Go",
  {
    allow: "golangci-lint linters --json",
    network: `
      go vet ./...
      go vet -tags e2e -printf=false ./cmd/...
      go -C api vet ./...
      go list ./...
      go list -m -f '{{.Version}}' example.com/lib
      go doc -all fmt.Println
      go mod verify
      go mod tidy -diff
      staticcheck -checks all ./...
      golangci-lint run --timeout=5m --new=false --enable-only=staticcheck ./...
      golangci-lint run --new-from-rev HEAD~1 --output.json.path stdout
      golangci-lint fmt --diff`,
    unknownArgument: `
      go build ./...
      go test ./...
      go vet -vettool=./x ./...
      go vet -mod=mod ./...
      go list -toolexec ./x -export ./...
      go doc -http
      golangci-lint run --output.json.path out.json
      golangci-lint run --out-format json:out.json
      golangci-lint run --new-from-rev=--output=out
      golangci-lint custom`,
    environment: "GOPACKAGESDRIVER=other golangci-lint run",
    write: `
      go vet -fix ./...
      go fmt ./...
      go mod tidy
      go mod tidy -e
      go mod edit -fmt
      golangci-lint run --fix
      golangci-lint fmt`,
  },
  CHECKS,
);

actions(
  "what Go's tools can read and print",
  {
    "go vet -C api ./cmd/...": "load go . in api, walk ./cmd/ in api, network",
  },
  CHECKS,
);

examples(
  "the folder of a Go module",
  {
    unresolvable: `find "$(go list -m -f '{{.Path}}' example.com/lib)" -name go.mod`,
    write: `find "$(go list -m -f '{{.Dir}}' example.com/lib)" -delete`,
  },
  CHECKS,
);

test("go list prints a module's folder as a path, which cannot be a flag", () => {
  const command = `find "$(go list -m -f '{{.Dir}}' example.com/lib)" -name go.mod`;
  expect(classify(command, { ...CHECKS, ...LENIENT }).decision).toBe("allow");
});
