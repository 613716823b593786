# Runs inside the sandbox, under strace: each command in a fresh shell, with a time limit.
shell=$1 seconds=$2 index=0
ulimit -f 4096
while IFS= read -r -d '' command; do
  # The trace shows this write, which tells whose system calls follow.
  echo $index >/oracle/current
  timeout -s KILL "$seconds" $shell -c -- "$command" </dev/null >>"/oracle/out/$index.out" 2>>"/oracle/out/$index.err"
  echo $? >"/oracle/out/$index.status"
  index=$((index + 1))
done </oracle/commands
