# Runs inside the sandbox, under strace: each command in a fresh shell, with a time limit.
shell=$1 seconds=$2 index=0
while IFS= read -r -d '' command; do
  # The trace shows this write, which tells whose system calls follow.
  echo $index >/oracle/current
  timeout -s KILL "$seconds" $shell -c -- "$command" </dev/null 2>"/oracle/out/$index.err" | head -c 65536 >"/oracle/out/$index.out"
  echo "${PIPESTATUS[0]}" >"/oracle/out/$index.status"
  index=$((index + 1))
done </oracle/commands
