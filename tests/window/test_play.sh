#!/usr/bin/env bash
# Plays levels 1 and 2 with real key presses in a real window, on a display of its own.
set -euo pipefail
build=$1
source=$2
seed=38 # its first maze has a short route
patience=90 # seconds to wait for any one thing

for program in Xvfb xdotool; do
    command -v "$program" >/dev/null || { echo "skipped: $program is not installed"; exit 77; }
done

scratch=$(mktemp -d)
server='' game=''
clean_up() {
    for process in $game $server; do
        kill -CONT "$process" || continue
        kill "$process" || continue
        wait "$process" || :
    done 2>/dev/null
    rm -rf "$scratch"
}
trap clean_up EXIT

# await WHAT COMMAND...
await() {
    local deadline=$((SECONDS + patience))
    until "${@:2}"; do
        ((SECONDS < deadline)) || { echo "gave up waiting for $1" >&2; exit 1; }
        sleep 0.1
    done
}

find_window() {
    window=$(xdotool search --onlyvisible --name "$1")
}

# The game stands still while the keys go in, so that a busy machine cannot stretch a tap into a hold.
press() {
    kill -STOP "$game"
    xdotool key --delay 12 "$@"
    kill -CONT "$game"
}

play_level() {
    local keys
    read -ra keys <<<"$("$build/mazetool" board --level "$1" --seed "$seed" |
        awk -v level="$1" -f "$source/tests/window/route.awk" | tr '\n' ' ')"
    press "${keys[@]}"
    await "level $1 to be won" find_window "Level $(($1 + 1))"
}

Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>"$scratch/display" 2>"$scratch/server.log" &
server=$!
await 'the display' grep -q '[0-9]' "$scratch/display"
DISPLAY=:$(<"$scratch/display")
export DISPLAY XDG_DATA_HOME=$scratch SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy
export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
# The D-Bus library, which SDL loads for a real window, keeps a block of its own until exit.
echo leak:libdbus-1 >"$scratch/leaks"
export LSAN_OPTIONS=suppressions=$scratch/leaks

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
