# Sourced by the window tests: starts a display of their own, and ends it and the game when they exit.
# shellcheck shell=bash disable=SC2034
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

Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>"$scratch/display" 2>"$scratch/server.log" &
server=$!
await 'the display' grep -q '[0-9]' "$scratch/display"
DISPLAY=:$(<"$scratch/display")
export DISPLAY XDG_DATA_HOME=$scratch SDL_AUDIODRIVER=dummy
unset WAYLAND_DISPLAY SDL_VIDEODRIVER SDL_RENDER_DRIVER SDL_FRAMEBUFFER_ACCELERATION
export XDG_RUNTIME_DIR=$scratch # or SDL would find the desktop's Wayland socket
# The D-Bus library, which SDL loads for a real window, keeps a block of its own until exit.
echo leak:libdbus-1 >"$scratch/leaks"
export LSAN_OPTIONS=suppressions=$scratch/leaks
