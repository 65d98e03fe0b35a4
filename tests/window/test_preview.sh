#!/usr/bin/env bash
# A refused maze on the command line: its preview where a person can see one, and otherwise status 2 at once.
set -euo pipefail
mazebound=$1/mazebound
[[ -x $mazebound ]] || exit 77
# shellcheck source=tests/window/display.sh
source "$(dirname "$0")/display.sh"
printf 'DEEEEEE\nWWWWWWE\nAEEEEEE\n' >"$scratch/maze.txt"

# ends STATUS LINES: waits for the game, and checks its status and the lines on standard error.
ends() {
    local status=0
    wait "$game" || status=$?
    game=''
    if [[ $status != "$1" || $(grep -c '^mazebound: ' "$scratch/error") != "$2" ]]; then
        echo "expected status $1 and $2 lines, not $status: $(cat "$scratch/error")" >&2
        exit 1
    fi
}

# The maze comes down standard input, which can be read only once.
start() {
    "$mazebound" - --data-dir "$scratch/data" "$@" <"$scratch/maze.txt" 2>"$scratch/error" &
    game=$!
}

start --screenshot "$scratch/maze.png"
ends 2 1
start --lab --demo bfs
ends 2 1
SDL_VIDEODRIVER=dummy start
ends 2 1

start
await 'the window' find_window Mazebound
kill "$game"
ends 2 1
