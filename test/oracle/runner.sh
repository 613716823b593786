# Runs inside the sandbox, under strace: each command in a fresh shell, with a time limit.
# The shell "fork" is a copy of this one. That is several times faster, and as good for a simple command.
shell=$1 seconds=$2 index=0
ulimit -f 4096
mkfifo /tmp/ended
exec 7</project/.git/index 8>/oracle/statuses 9<>/tmp/ended
rm /tmp/ended
# Each command gets a process group, so that the time limit ends all of it.
set -m
while IFS= read -r -d '' command; do
  # The trace shows this write, which tells whose system calls follow.
  echo $index >/oracle/current
  {
    (
      if [ "$shell" != fork ]; then exec $shell -c -- "$command"; fi
      eval " $command"
    ) </dev/null >>"/oracle/out/$index.out" 2>>"/oracle/out/$index.err" 7<&- 8>&- 9>&-
    echo $index $? >&9
  } 2>&- &
  disown
  # A command that ended just as it was stopped has left its line behind.
  while read -t "$seconds" -u 9 ended status && [ "$ended" != $index ]; do :; done
  kill -KILL -$! 2>&-
  if [ "$ended" = $index ]; then echo $status; else echo 137; fi >&8
  # git replaces its index with a new file. The copy shows whether more than the file times changed.
  if ! [ /dev/fd/7 -ef /project/.git/index ] && [ -f /project/.git/index ]; then
    : >/oracle/between
    /bin/cp /project/.git/index /oracle/out/$index.index
    exec 7</project/.git/index
  fi
  index=$((index + 1))
done </oracle/commands
