# Runs inside the sandbox, under strace: every line in this one process. It leaves the same files as runner.sh.
using namespace System.IO

# This property of a file opens it, only to look for a program's version. `gci | Format-List` would seem to read secrets.
Update-TypeData -TypeName System.IO.FileInfo -MemberName VersionInfo -MemberType NoteProperty -Value '' -Force

$statuses = [StreamWriter]::new('/oracle/statuses')
$index = 0
foreach ($line in [File]::ReadAllText('/oracle/commands').Split([char]0) | Select-Object -SkipLast 1) {
  Set-Location /project
  $errors = [Collections.Generic.List[string]]::new()
  $printed = ''
  # The trace shows this write, which tells whose system calls follow.
  [File]::WriteAllText('/oracle/current', '')
  try {
    # The catch is inside, so that what was printed before a fatal error is kept.
    $printed = & { try { & ([scriptblock]::Create($line)) } catch { $_ } } *>&1 | & {
      process { if ($_ -is [Management.Automation.ErrorRecord]) { $errors.Add("$_") } else { , $_ } }
    } | Out-String -Width 400
  } catch {
    $errors.Add("$_")
  }
  [File]::WriteAllText('/oracle/between', '')
  [File]::WriteAllText("/oracle/out/$index.out", $printed)
  [File]::WriteAllLines("/oracle/out/$index.err", $errors)
  $statuses.WriteLine([int]($errors.Count -gt 0))
  $index++
}
$statuses.Close()
