#!/usr/bin/env bash
# --follow on what mazetool prints, and on programs that never end.
set -eu
game=$1/mazebound
tool=$1/mazetool
[[ -x $game ]] || exit 77
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "$1" >&2
    exit 1
}

# shoot NAME FLAGS...
shoot() {
    "$game" maze.txt --screenshot "$1.bmp" "${@:2}"
}

# refuses CAUSE FLAGS...
refuses() {
    local status=0
    "$game" --screenshot no.bmp "${@:2}" 2>error || status=$?
    if [[ $status != 2 ]] || ! grep -q -e "$1" error; then
        fail "'${*:2}' should be refused for '$1': $(cat error)"
    fi
}

"$tool" generate --size 9x11 --loops .2 --seed 3 >maze.txt
"$tool" solve maze.txt --trace --first >trace.txt
shoot last --follow - <trace.txt
shoot end --follow - --step 99999 <trace.txt
shoot second --follow - --step 2 <trace.txt
cmp -s last.bmp end.bmp || fail 'a screenshot should show the last step'
! cmp -s last.bmp second.bmp || fail '--step changes nothing'

yes "$(head -n 1 trace.txt)" | shoot endless --follow -
yes | refuses 'until then' maze.txt --follow -
mkfifo silent
exec 3<>silent
refuses 'not ended after 5 seconds' maze.txt --follow - <&3
refuses 'needs a maze' --follow trace.txt
refuses 'standard input' - --follow - <maze.txt
refuses '--xy needs --follow' maze.txt --xy
echo 'Visit: (1, 1)' >visits.txt
shoot visits --follow visits.txt --demo bfs
refuses 'no line of "Visit' maze.txt --follow trace.txt --demo bfs
refuses 'no line of "Visit' maze.txt --follow - --demo bfs </dev/null
refuses 'as in --demo bfs' maze.txt --follow visits.txt
refuses 'one solver' maze.txt --follow visits.txt --demo prim
refuses 'missing.txt' maze.txt --follow missing.txt
