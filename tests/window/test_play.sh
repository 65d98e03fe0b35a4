#!/usr/bin/env bash
# Plays levels 1 and 2 with real key presses in a real window, on a display of its own.
set -euo pipefail
build=$1
source=$2
seed=38 # its first maze has a short route
# shellcheck source=tests/window/display.sh
source "$source/tests/window/display.sh"

play_level() {
    local keys
    read -ra keys <<<"$("$build/mazetool" board --level "$1" --seed "$seed" |
        awk -v level="$1" -f "$source/tests/window/route.awk" | tr '\n' ' ')"
    press "${keys[@]}"
    await "level $1 to be won" find_window "Level $(($1 + 1))"
}

"$build/mazebound" --seed "$seed" --window 800x450 &
game=$!
await 'the window' find_window '^Mazebound$'
xdotool windowfocus --sync "$window"
press Return 1
await 'level 1' find_window 'Level 1'
play_level 1
play_level 2

# Asked to end, the game leaves with status 0.
kill "$game"
wait "$game"
game=''
