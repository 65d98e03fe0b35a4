#!/usr/bin/env bash
# The window has the class that the desktop entry names, so that a dock gives it the entry's icon.
set -euo pipefail
build=$1
source=$2
# shellcheck source=tests/window/display.sh
source "$source/tests/window/display.sh"

class=$(sed -n 's/^StartupWMClass=//p' "$source/src/package/mazebound.desktop")
"$build/mazebound" --window 800x450 &
game=$!
await 'the window' find_window Mazebound
[[ -n $class && $(xdotool search --onlyvisible --class "^$class\$") == "$window" ]]
