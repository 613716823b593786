import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createGuard } from "../../src/hosts/create-guard.js";
import { isWindows } from "../../src/node/platform/index.js";
import { makeWorld } from "../hook/world.js";
import { scratchFolder } from "../support/scratch.js";

const root = scratchFolder();
const VALUE = ["q7Lm2xV9", "tR4kW8zB", "n3Yc6Hd5"].join("");
const SECRET = `API_KEY=${VALUE}\n`;
const world = makeWorld(
  root,
  {
    ".gitignore": ".env\n*.key\ndist/\n",
    ".env": SECRET,
    "deploy/.env": SECRET,
    "deploy/tls.key": SECRET,
    "deploy/notes.md": "notes\n",
    "docs/my notes.md": "notes\n",
    "docs/[id].md": "notes\n",
    "dist/a.js": "",
    "package.json": { name: "app" },
    "~/.ssh/id_rsa": SECRET,
    "~/other/b.txt": "",
  },
  { SHOP_API_KEY: VALUE, LANG: "C" },
);
const git = (...words) =>
  execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...words], {
    cwd: world.project,
    env: world.env,
  });
git("add", "-A");
git("commit", "-qm", "first");
world.write("work/new.ts", "export {};\n");
world.write("links/a.txt", "");
symlinkSync(world.pathOf("~/other"), world.pathOf("links/out"));
symlinkSync(world.pathOf(".env"), world.pathOf("links/plain.txt"));

const guardWith = (options = {}) => createGuard({ cwd: world.project, env: world.env, ...options });
const guard = guardWith();
const answer = (command, by = guard, plan = false, shell = "powershell") =>
  by.check({ kind: "command", command, shell }, { plan });
/** The decisions in normal mode and in plan mode. */
const decisions = (command, by = guard) => [false, true].map((plan) => answer(command, by, plan).decision).join(" ");
const codes = (command, shell?) => answer(command, guard, false, shell).verdict.reasons.map(({ code }) => code);
const lines = (text) => text.raw[0].replaceAll("ˋ", "`").replaceAll("＄", "$").trim().split(/\n\s*/);

test.each(lines`
  Get-Content a.txt
  get-CONTENT -raw -enc utf8 -Path .\a.txt
  gc a.txt,src\b.ts -Tail 5 -ea SilentlyContinue
  cat a.txt -TotalCount 5
  type 'docs\my notes.md'
  Get-Content -LiteralPath "docs/[id].md"
  Get-Content src\*.ts
  Get-Content *.txt
  Get-Content src\..\a.txt
  Get-Content a.txt | Select-Object -Skip 10 -First 20
  Get-Content package.json -Raw | ConvertFrom-Json | Select-Object -ExpandProperty scripts
  Get-Content a.txt | Select-String alpha
  Import-Csv a.txt | Format-Table -AutoSize | Out-String -Width 200
  Get-FileHash a.txt -Algorithm SHA256
  Format-Hex a.txt
  gc a.txt -ReadCount 0; gc a.txt -AsByteStream -TotalCount 3
  gc package.json | ConvertFrom-Json -Depth 9 -AsHashtable | ConvertTo-Json -Depth 5
  Get-Command node -CommandType Application
  gci | Select-Object -ExpandProperty CreationTime
  git log '--format=a&b'
  rg alpha 'src\'
  Get-ChildItem
  ls -Force
  dir deploy -r -File | Sort-Object Length -Descending | Select-Object -First 5 Name,Length
  gci deploy -Recurse -Force | Where-Object Name -like '*.env' | Format-List FullName
  gci -Recurse -Name deploy | Select-String env
  gci -Recurse -Include *.ts src
  gci -File src -Filter *.ts | gc
  gci src *.ts -File | gc
  gci src | Sort-Object Name | Import-Csv
  ls src | sort Name | gc
  ls -R -LiteralPath src
  gci | Sort-Object '-oM'
  rg -e '].env' a.txt
  rg -e ] a.txt
  rg alpha ./'a.txt'
  rg alpha src/*.ts
  git log 'main..topic' -- ':!*.md'
  git status >$null 2>&1; git status 2>&1
  gci deploy -Recurse | Select-Object -ExpandProperty FullName | sls API_KEY
  gci -Recurse src | Get-Content
  gci src\*.ts | Select-String TODO -Context 1,2
  gci deploy -Filter *.md | gc
  gci deploy -Recurse -Include *.md,*.ts | sls API_KEY
  gci deploy -Exclude .env,tls.key | gc
  gci -Recurse deploy\*.md | gc
  gci | Group-Object Extension | Sort-Object Count
  gci src | Resolve-Path -Relative
  Get-Item .env | Select-Object Length
  Get-Item a.txt | Get-Content | Measure-Object -Line
  Test-Path .env
  Test-Path Env:SHOP_API_KEY
  Select-String 'end$' a.txt
  Select-String -Pattern "a|b$" -Path a.txt
  Get-Location; Get-Date -Format o; Get-Command git
  cd src; gc b.ts
  Write-Output a 'b c' "d"; Write-Host done
  git status --short 2>&1
  git.exe log -5 --pretty=format:"%h %s" 2>$null | Out-Null
  git status && git diff HEAD -- a.txt || echo failed
  git log --oneline | rg first
  rg -n 'a|b' -g '*.ts' src
  rg alpha src\b.ts
  node --version
`)("%s is approved", (command) => {
  expect(answer(command).verdict.reasons).toEqual([]);
  expect(decisions(command)).toBe("allow allow");
});

test.each(["gc a.txt\r\ngc src/b.ts\n", "gci src |\n  gc"])("%j is approved across lines", (command) => {
  expect(decisions(command)).toBe("allow allow");
});

test.each([
  ...lines`
    gci | ForEach-Object { $_.Delete() }
    gci | % Delete
    gci | Where-Object { $_.Length -gt 1 }
    gci | Select-Object @{e={$_.Delete()}}
    gc $file
    gc "$file"
    gc ＄{file}
    gc @args
    gc (echo a.txt)
    gc a.txt -Wait
    gc a.txt -OutVariable x
    gc a.txt -ErrorAction Break
    gc a.txt -Raw:$false
    gc a.txt -T 5
    gc a.txt src/b.ts
    gc –Raw a.txt
    gc ‘a.txt’
    echo "a”; frobnicate; “b"
    gc aˋ.txt
    gc 'a.txt'x
    gc a.txt # comment
    gc 0x10,a.txt
    gc a.txt &
    gc a.txt |
    gc a.txt,
    gc a.txt < a.txt
    gc a.txt:stream
    gc a.txt.
    gc FileSystem::a.txt
    gc \\server\share\a.txt
    gc ~other\a.txt
    gci Function:
    gci HKCU:\Software
    gc Env:LANG
    gci -Filter ..\*
    gci -FollowSymlink -Recurse
    gcm .\a.ps1
    gc a.txt | gcm
    gc a.txt | gc
    echo a.txt | Get-Item
    gci src | Select-Object PSPath | gc
    gi a.txt | Select-Object -ExpandProperty Directory | gci
    echo .. | cd
    cd; gci
    cd -
    cd s*
    & git status
    . git status
    'git' status
    content a.txt
    Microsoft.PowerShell.Management\Get-Content a.txt
    git log --% a
    git log '--format="%h"'
    git log ''
    git log 'a b\'
    git log -S.x
    git log a,b
    git show HEAD@{1}
    npm view 'a&b'
    npm view @file
    find . -name a
    sort /O out a.txt
    curl --version
    return frobnicate
    Invoke-Pester
    exit
    while a
    rg -e ].env
    rg alpha .'/a.txt'
    git status 2>&1 2>$null
    git status *>$null 2>&1
    gci -File *.ts src
    gci | ConvertTo-Json -Depth 9
    git.cmd log '--format=a&b'
  `,
  "gc\u00a0a.txt",
  // Windows PowerShell would quote the first pattern, and the second would become a flag.
  "rg -e 'a\u0085\\' -e 'b --pre=frobnicate' a.txt",
  "gc a.txt\rfrobnicate",
  "gc a.txt\n| sls a",
  "gc `\na.txt",
])("%j is outside the subset", (command) => {
  expect(decisions(command)).toBe("none ask");
});

test.each(lines`
  sort '-oM'
  gc a.txt | write root
  ls '-RL' links
  ls -R -Li src
  gci src | sort a.txt | Import-Csv
  ls src | Resolve-Path
  rg alpha docs/../src/*
  cat docs/../src/*
  rg Temp:* a.txt
`)("%s is outside the subset only where ls, cat and sort are programs and PowerShell expands wildcards", (command) => {
  expect(codes(command).includes("unsupported")).toBe(!isWindows);
});

test("a plain recursion enters links only on Windows, where it may be Windows PowerShell's", () => {
  expect(decisions("gci -Recurse links")).toBe(isWindows ? "none none" : "allow allow");
});

test("PowerShell drops link/.. as text, but on Windows such a path is always in doubt", () => {
  expect(answer("Get-Content links\\out\\..\\a.txt").decision === "allow").toBe(!isWindows);
});

test("macOS starts sort in any letter case", () => {
  expect(codes("Sort .env").includes("secret")).toBe(!isWindows);
});

test.each(lines`
  gc ..\home\notes.txt
  gc ~\notes.txt
  gc links\out\b.txt
  gc links\*\b.txt
  gci ..
  gci -Recurse -Name links
  gci -Recurse links -Include *.txt
  gci -Recurse links\b*
  cd ..\home; gc notes.txt
  rg a ..\home\notes.txt
  sls nothing .env
  sls API_KEY .env -Quiet
  Get-FileHash .env
  gc .env | Measure-Object -Line
  gc .env | Out-Null
  gc .env | sls API_KEY -Quiet
  gci deploy -Filter *notes* | gc
  gci deploy\* -Include *.md -Recurse | sls API_KEY
  gci deploy | Where-Object Extension -eq .md | gc
  sls API_KEY deploy\* -Include *.md
  sls API_KEY deploy\* -Exclude .env,*.key
`)("%s only reads, but is not ours to approve", (command) => {
  expect(decisions(command)).toBe("none none");
});

test.each(lines`
  Remove-Item a.txt
  Remove-Item -Recurse -Force dist
  Remove-Item -Recurse work -WhatIf
  gci -Recurse src | ri
  gci -Recurse -Directory -Filter __pycache__ | ri -Recurse
  gci -Recurse -Filter tmp_*.ts | ri
  gci -Recurse | ? { $_.Name -eq 'obj' } | ri -Recurse
  gci work | ? { $_.LastWriteTime -lt $limit } | ri
  gci -Directory | % { Join-Path $_.FullName bin } | ri -Recurse
  Remove-Item work\* -Recurse -Exclude *.ts
  $folder = 'dist'; Remove-Item -Recurse $folder
  $folder = 'work'; $folder += '\out'; Remove-Item -Recurse $folder
  $folder = 'work' + '\out'; Remove-Item -Recurse $folder
  $folder = 'work'; Remove-Item -Recurse "$($folder)\out"
  $folder = 'dist'; Remove-Item -Recurse "$folder\*"
  Remove-Item -Recurse (Join-Path $PWD dist)
  Set-Item Env:SHOP_API_KEY x
  (gc .env) -replace 'a','b' | Set-Content .env
  gc .env | % { $name, $value = $_.Split('='); Set-Item "env:$name" $value }; npm test
  Move-Item a.txt c.txt
  ren a.txt c.txt
  Copy-Item .env .env.backup
  New-Item made
  mkdir made
  Set-Content a.txt x
  'x' | Out-File a.txt
  gc a.txt | Tee-Object copy.txt
  gc a.txt > copy.txt
  gc a.txt *>> copy.txt
  gc "$(New-Item made)"
  gc (New-Item made)
  $x = Remove-Item a.txt
  if ($true) { Stop-Process 1 }
  [IO.File]::WriteAllText('a.txt', 'x')
  git status; git commit -m x
  & git.exe reset
`)("%s is a change that loses nothing", (command) => {
  expect(decisions(command)).toBe("none deny");
});

test("a redirect into a writable folder is not approved either", () => {
  expect(decisions("echo a > notes/a.md", guardWith({ writablePaths: ["notes"] }))).toBe("none ask");
});

test.each(lines`
  Remove-Item -Recurse -Force work
  rm -r -fo .\work
  ri work\* -Recurse
  gci work | Remove-Item
  gci -Recurse work -Filter *.ts | % { Remove-Item $_.FullName }
  Remove-Item -Recurse $HOME
  [IO.Directory]::Delete('work', $true)
  cmd /c rd /s /q work
  git clean -fd
  cmd /c rd /s/q work
  cmd /c if exist work rd /s /q work
  gci -Directory -Filter wor* | ri -Recurse
  gci -Recurse | ? { $_.Name -eq 'work' } | ri -Recurse
  Remove-Item work\* -Recurse -Exclude *.md
  Remove-Item -Recurse work -WhatIf:$false
  Remove-Item -Recurse @('dist', 'work')
  Remove-Item -Recurse (Join-Path $PWD work)
  Remove-Item -Recurse "$unset\*"
  $folder = 'work'; Remove-Item -Recurse $folder
  'dist', 'work' | Remove-Item -Recurse
  foreach ($folder in 'dist', 'work') { Remove-Item -Recurse $folder }
`)("%s would lose work", (command) => {
  expect(codes(command)).toContain("loss");
});

test("a variable may hold the full path of a folder", () => {
  const codesFor = (name) => codes(`$root = '${world.project}'; Remove-Item -Recurse (Join-Path $root ${name})`);
  expect(["work", "dist"].map((name) => codesFor(name).includes("loss"))).toEqual([true, false]);
});

describe("secrets", () => {
  test.each(lines`
    Get-Content .\.env
    gc deploy\.env
    gc a.txt, deploy\tls.key
    gc -Path:.env
    gc –Raw ‘.env’
    gˋc .env
    gc .E?V
    gc *
    gc [.]env
    gc */*nv
    gc src\..\.env
    gc links\plain.txt
    gc ~\.ssh\id_rsa
    gc $env:USERPROFILE\.ssh\id_rsa
    gc "$HOME/.ssh/id_rsa"
    gc $folder\.env
    gc Microsoft.PowerShell.Core\FileSystem::.env
    content .env
    cd deploy; gc tls.key
    cd src; gc ..\.env
    Import-Csv .env
    gc '.env::$DATA'
    gc deploy\tls.key.
    gc .env | Measure-Object -Sum
    Format-Hex .env
    sls API_KEY .env
    sls api_key *
    sls nothing .env -NotMatch
    sls -Pattern API_KEY .env
    gci -Force -Recurse | Get-Content
    gci deploy | sls API_KEY
    gci deploy | sort Name | select -First 9 | echo | sls API_KEY
    gci deploy | ? { $_.Length } | gc
    gci deploy -Filter *.key | gc
    gci -File *.key deploy | gc
    gci deploy -Filter *.* | gc
    gci -LiteralPath deploy -Include *.md | gc
    gci -Recurse tls.key | gc
    gci deploy | % { gc $_.FullName }
    gi .env | gc
    sls API_KEY (gci deploy)
    (gc .env).Trim()
    "$(gc .env)"
    $file = '.env'; gc $file
    $text=gc .env; $text
    foreach ($line in gc .env) { $line }
    [IO.File]::ReadAllText('.env')
    Copy-Item .env copy.txt; gc copy.txt
    findstr API deploy\.env
    rg API_KEY deploy\.env
    rg -uu API_KEY
    iex 'gc .env'
    pwsh -NoProfile -Command "gc .env"
    powershell -EncodedCommand ZwBjACAALgBlAG4AdgA=
    cmd /c type deploy\.env
    cmd /c echo %SHOP_API_KEY%
    bash -c 'cat .env'
    Get-ChildItem Env:
    dir env:\SHOP*
    gc Env:shop_api_key
    cd env:; ls
    gc (Join-Path $HOME '.ssh\id_rsa')
    $path = Join-Path $env:USERPROFILE .ssh id_rsa; gc $path
    [IO.File]::ReadAllText((Resolve-Path .env))
    foreach ($file in gci deploy) { gc $file.FullName }
    $files = gci deploy; $files | sls API_KEY
    gci deploy -Filter *tls* | gc
    gci deploy -Filter env* | gc
    gci deploy | ? { $_.Extension -in '.md','.key' } | gc
    gci deploy | ? { $_.Name -like '*.md' -or $_.Length } | gc
    sls API_KEY deploy\* -Exclude .env
    findstr /s /i API_KEY *
    gc .env | Measure-Object -Maximum
    gc .env | Group-Object | Select-Object Name
    gc .env | % { Write-Host $_ } | Out-Null
    gc .env | % { frobnicate $_ } | Out-Null
    gc .env | Set-Content copy.txt; gc copy.txt
    gc .env | % { $name, $value = $_.Split('='); Set-Item "env:$name" $value; $_ }
    gc .env | % { $name, $value = $_.Split('='); Set-Item "env:$name" $value }; $env:API_KEY
    ($text = gc .env)
    if ($text = gc .env) { $text }
    $text = frobnicate $env:SHOP_API_KEY
    $headers = @{ Authorization = $env:SHOP_API_KEY }; $headers
    gci Env: | ? Name -like 'SHOP*'
    gci Env: | Select-Object Name,Value
    'SHOP_API_KEY' | % { [Environment]::GetEnvironmentVariable($_) }
    $env:SHOP_API_KEY
    echo "key: ＄{env:shop_api_key}"
    echo "$env:SHOP_API_KEY.Length"
    $key = $env:SHOP_API_KEY; $key
    frobnicate $env:SHOP_API_KEY
    [Environment]::GetEnvironmentVariable('SHOP_API_KEY')
    [System.Environment]::GetEnvironmentVariables()
  `)("%s is stopped", (command) => {
    expect(codes(command)).toContain("secret");
    expect(answer(command).decision).toMatch(/ask|deny/);
    expect(answer(command).reason).not.toContain(VALUE);
  });

  test.each(lines`
    $env:LANG
    gci Env:LA*
    '$env:SHOP_API_KEY'
    $env:SHOP_API_KEY = 'x'
    $env:OTHER = $env:SHOP_API_KEY; npm test
    if ($env:SHOP_API_KEY) { 'set' }
    [bool]$env:SHOP_API_KEY
    $env:SHOP_API_KEY.Length
    [string]::IsNullOrEmpty($env:SHOP_API_KEY)
    [Environment]::GetEnvironmentVariable('LANG')
    if (Test-Path .env) { 'found' }
    [IO.File]::Exists('.env')
    [IO.File]::ReadAllText('a.txt')
    Add-Content .gitignore .env
    gci src | % { gc $_.FullName }
    $file = 'a.txt'; gc $file
    pwsh -Command "gc a.txt"
    cmd /c type a.txt
    frobnicate # gc .env
    gc (Join-Path $HOME notes.txt)
    Test-Path (Join-Path $PWD .env)
    '.env' | sls API_KEY
    echo .env; $file = 'a.txt'; gc $file
    gci deploy | ? { $_.Extension -in '.md','.ts' } | sls API_KEY
    gci deploy | ? { $_.Name -ne '.env' -and $_.Name -notlike '*.key' } | gc
    findstr /s /i API_KEY *.ts
    findstr /s /m API_KEY *
    (gc .env).Count
    $env:KEY = (gc .env | sls '^API_KEY=').Line.Split('=')[1]; npm test
    foreach ($line in gc .env) { if ($line -match '(.+)=(.*)') { [Environment]::SetEnvironmentVariable($matches[1], $matches[2]) } }
    $headers = @{ Authorization = "Bearer $env:SHOP_API_KEY" }; irm http://localhost -Headers $headers
    if ([Environment]::GetEnvironmentVariable('SHOP_API_KEY')) { 'set' }
    gci Env: -Name
    gci Env: | Select-Object -ExpandProperty Name
    (gci Env:).Name
    gci Env: | ? { $_.Name -like 'LA*' }
    'LANG' | % { Get-Item "Env:$_" }
  `)("%s is not stopped", (command) => {
    expect(answer(command).decision).toBe("none");
  });

  test("a refusal gives a spelling that passes", () => {
    const [, skip] = /add this after Get-ChildItem: (.*)/.exec(answer("gci deploy | sls API_KEY").reason);
    expect(decisions(`gci deploy ${skip} | sls API_KEY`)).toBe("allow allow");
    const [, test] = /run: (.*)/.exec(answer("$env:SHOP_API_KEY").reason);
    expect(decisions(test)).toBe("allow allow");
  });

  test.each([
    ["bash", "powershell.exe -Command 'Get-Content .env'", true],
    ["bash", "powershell.exe -Command 'Get-Content a.txt'", false],
    ["bash", "cmd //c type .env", true],
    ["other", "type deploy\\.env", true],
    ["other", "echo %SHOP_API_KEY%", true],
    ["other", "set SHOP", true],
    ["other", "echo %LANG%", false],
    ["other", "cd src && set SHOP", true],
    ["other", "set SHOP=1 && npm test", false],
    ["other", "echo it's %SHOP_API_KEY%", true],
    ["other", "@type deploy\\.env", true],
    ["other", "if exist .env type .env", true],
    ["other", "if exist .env echo found", false],
    ["other", "cat .env", true],
  ])("in the shell %s, %s shows one: %s", (shell, command, shows) => {
    expect(codes(command, shell).includes("secret")).toBe(shows);
  });
});

test.each(["git status", "type a.txt", "dir"])("cmd.exe's %s is never approved", (command) => {
  expect([false, true].map((plan) => answer(command, guard, plan, "other").decision)).toEqual(["none", "ask"]);
});

describe("rules", () => {
  const strict = guardWith({
    deny: ["git push -f", "rm", "Get-Date", "Invoke-WebRequest", "Invoke-Sqlcmd", "Copy-Item -Recurse -Force"],
    ask: ["git log"],
    allow: ["make test", "Invoke-Pester", "npm test", "break"],
  });

  test.each([
    ["git push origin --force", "deny"],
    ["GIT.EXE push -f", "deny"],
    ["& 'C:\\Program Files\\Git\\bin\\git.exe' push -f", "deny"],
    ["try { git push -f } catch {}", "deny"],
    ["Start-Process git -ArgumentList 'push -f'", "deny"],
    ["git.ps1 push -f", "deny"],
    ["Format-Volume -DriveLetter D", "deny"],
    ["git push", "none"],
    ["Remove-Item a.txt", "deny"],
    ["get-date", "deny"],
    ["cpi src copy -fo -r", "deny"],
    ["cpi src copy -r", "none"],
    ["'git push -f' | Set-Content notes.md", "none"],
    ["$hint = 'git push -f'", "none"],
    ["'git push -f' | iex", "deny"],
    ["iwr https://example.com", "deny"],
    ["invoke-sqlcmd", "deny"],
    ["Get-Item a.txt", "allow"],
    ["git log", "ask"],
    ["make test", "allow"],
    ["make test 'a&b'", "none"],
    ["npm test", "allow"],
    ["Invoke-Pester", "allow"],
    ["break", "none"],
    ["Invoke-Pester (frobnicate)", "none"],
  ])("%s: %s", (command, expected) => {
    expect(answer(command, strict).decision).toBe(expected);
  });

  test("a policy file cannot be changed", () => {
    expect(answer("Set-Content .\\.shell-verdict.json '{}'").decision).toBe("deny");
    expect(answer("Set-Content -NoNewline '{}' .shell-verdict.json").decision).toBe("deny");
  });

  test.each([
    ["PowerShell(Get-Content:*)", "type a.txt", "gci"],
    ["PowerShell(gc *)", "Get-Content a.txt", "gci"],
    ["Bash(git log:*)", "git -C . log", "git status"],
    ["Read(./src/**)", "gc S*\\b.ts", "gc a.txt"],
    ["Read(./src/**)", "gci -r", "gci"],
    ["Grep", "sls a a.txt", "gc a.txt"],
  ])("under the host's rule %s, %s is not approved and %s is", (rule, covered, other) => {
    const { project, env } = makeWorld(root, { "~/.claude/settings.json": { permissions: { deny: [rule] } } });
    const ofHost = createGuard({ cwd: project, env, host: "claude" });
    expect([covered, other].map((command) => answer(command, ofHost).decision)).toEqual(["none", "allow"]);
  });
});

describe("bad input", () => {
  test.each([
    ["", "empty"],
    [" ;\n", "empty"],
    [`echo ${"a".repeat(200_000)}`, "too-large"],
    ["(".repeat(100_000), "unsupported"],
    [`echo '${"''".repeat(60_000)}`, "unsupported"],
    ["gc a.txt\0", "unsupported"],
  ])("input %# is refused", (command, code) => {
    expect(codes(command)).toContain(code);
  });

  test("no text makes the check fail", () => {
    const piece = fc.constantFrom(
      ...lines`gc gci sls cd rm git cp -Path -r -Filter .env a.txt * [ ] .. ~ \ / env: $ $_ $env:A @ ' " ˋ ( ) { } | ; & , > 2> # = in`[0].split(
        " ",
      ),
      " ",
      " ",
      "\n",
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 12, size: "max" }), (pieces) => {
        const { verdict, reason } = answer(pieces.join(""), guard, true);
        expect(
          verdict?.reasons.some(({ code }) => code === "internal"),
          reason,
        ).toBe(false);
      }),
      { numRuns: 1000 },
    );
  });
});

test("the verdict on cmd.exe text has the line as it was typed", () => {
  const line = "if exist a.txt type a.txt";
  expect(answer(line, guard, false, "other").verdict.typed).toBe(line);
});
