#!/usr/bin/env bash
# Under a window manager: the first window fits, loads no emulated OpenGL, and F11 undoes the manager's full screen.
set -euo pipefail
build=$1
source=$2
command -v openbox >/dev/null || { echo 'skipped: openbox is not installed'; exit 77; }
# shellcheck source=tests/window/display.sh
source "$source/tests/window/display.sh"

has_size() { [[ $(xdotool getwindowgeometry "$window") == *"Geometry: $1" ]]; }

cat >"$scratch/rc.xml" <<'END'
<openbox_config xmlns="http://openbox.org/3.4/rc">
<keyboard><keybind key="F9"><action name="ToggleFullscreen"/></keybind></keyboard>
</openbox_config>
END
XDG_CACHE_HOME=$scratch openbox --config-file "$scratch/rc.xml" --startup "touch $scratch/managed" &>/dev/null &
server="$! $server"
await 'the window manager' test -e "$scratch/managed"

"$build/mazebound" --seed 7 &
game=$!
await 'the window' find_window '^Mazebound$'
await 'a window that fits' has_size 1152x648
xdotool windowfocus --sync "$window"
for step in F9:1280x720 F11:1152x648 F11:1280x720 F9:1152x648 F11:1280x720 F11:1152x648; do
    sleep 0.5 # a window manager changes a window in several steps
    xdotool key "${step%:*}"
    await "$step" has_size "${step#*:}"
done
if [[ ! -e /dev/dri && ! -e /dev/nvidiactl && ! -e /dev/dxg ]] && grep -E 'swrast|libLLVM' "/proc/$game/maps"; then
    echo 'emulated OpenGL is loaded' >&2
    exit 1
fi
