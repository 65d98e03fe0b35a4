#!/usr/bin/env bash
# Programs that hang, fork, crash, flood or never read get their verdicts, and leave nothing running.
source "$(dirname "$0")/common.sh"
build_student
ulimit -c 0

says 'timeout, still running after 0.05 s' --task count --timeout .05 -- ./student count hangs
says 'timeout, still running' --task count --timeout .05 -- sh -c 'exec >&- 2>&-; kill -STOP $$'
says 'timeout, its output passed 16 MiB' --task count --timeout 60 -- ./student count floods
says 'timeout, its output passed 16 MiB' --task count --timeout 60 -- sh -c 'cat /dev/zero >&2'
says 'crash, Abort*: crashes' --task count -- ./student count crashes
says 'crash, exit status 1: ... * 99999 100000?fork' --task count -- sh -c 'seq 100000 >&2; exit 1'
says 'one-solution: ok' --task count -- sh -c 'exec <&-; head -c 1000000 /dev/zero; echo; echo Answer: 1'

# Each child notes its number, and would sleep for a minute. Only Linux finds those that leave the group.
cat >child <<'END'
echo $$ >>children
exec sleep 60
END
cat >forks <<'END'
trap '' HUP INT TERM
before=$(wc -l <children)
sh child &
if [ "$(uname)" = Linux ]; then (setsid sh -c 'setsid sh child & wait' &); else sh child & fi
until [ "$(wc -l <children)" -ge $((before + 2)) ]; do :; done
echo Answer: 1
END
none_left() {
    local child
    [[ -s children ]] || return
    while read -r child; do
        [[ $(ps -o stat= -p "$child") != [^Z]* ]] || return
    done <children
}
: >children
says 'one-solution: ok' --task count -- sh forks
none_left
: >children
says 'timeout' --task count --timeout .2 -- sh -c '. ./forks; . ./child'
none_left

# The same when grade itself is ended in the middle of a class, as by Ctrl+C.
mkdir class
touch class/{a,b,c}
set -m
for signal in INT KILL; do
    : >children
    "$tool" grade --task count --timeout 60 --class class -o grades -- sh -c '. ./forks; . ./child' '{}' &
    until (($(wc -l <children) >= 3)); do sleep .05; done
    kill -s "$signal" -- -$!
    wait $! || :
    for _ in {1..100}; do none_left && break; sleep .1; done
    none_left
    [[ $(echo grades*) == 'grades*' ]]
done
