#!/usr/bin/env bash
# Makes a release's fixtures with that release's own programs. It needs Xvfb and xdotool. They are made once, and are
# never renewed.
#
#   tests/release/record.sh BUILD_FOLDER NAME
set -euo pipefail
build=$(cd "$1" && pwd)
source=$(cd "$(dirname "$0")/../.." && pwd)
release=$source/tests/release/$2
# shellcheck source=tests/release/release.sh
source "$source/tests/release/release.sh"
# shellcheck source=tests/window/display.sh
source "$source/tests/window/display.sh"
mkdir "$release" "$release/replays" "$release/data"
data=$scratch/data

open_game() {
    "$build/mazebound" --window 800x450 --data-dir "$data" "$@" &
    game=$!
    await 'the window' find_window Mazebound
    xdotool windowfocus --sync "$window"
}

# keep SHORT_NAME: ends the game, and stores its save.
keep() {
    local name
    sleep 1
    kill "$game"
    wait "$game"
    game=''
    name=$(cd "$data/games" && printf '%s\n' * | tail -n 1)
    cp "$data/games/$name" "$release/replays/$1.replay"
    echo "$1.replay $name" >>"$release/games.txt"
}

# At a pace at which no step is still queued when the next key comes.
tap() {
    for key in "$@"; do
        press "$key"
        sleep 0.1
    done
}

tap_input() {
    while read -r key; do
        tap "$key"
    done
}

# The keys for the steps and waits of a replay.
replay_keys() {
    awk '$2 == "wait" { print "space" } $2 == "step" { print toupper(substr($3, 1, 1)) substr($3, 2) }'
}

# The keys for a path that `mazetool descent` prints.
descent_keys() {
    awk -F '[^0-9]+' '/^Valid/ { for (i = 5; i < NF; i += 2) print ($i < $(i - 2) ? "Left" : $i > $(i - 2) ? "Right" : "Down") }'
}

for level in 1 2 3 4; do
    mazetool autoplay --seed 38 --level "$level" -o "$release/replays/level-$level.replay" >/dev/null
done

open_game --seed 38 --level 4 --turn-based
replay_keys <"$release/replays/level-4.replay" | tap_input
keep campaign-won
open_game --daily --level 4 --turn-based
mazetool autoplay --seed "$(date -u +%Y%m%d)" --level 4 -o - | replay_keys | tap_input
keep daily-won
open_game --seed 38 --level 1
tap F2 Left Left Down Escape r Left Escape n space
keep hint-and-retries
open_game --seed 38 --level 2
tap d f Return f n Return f o Return b r Return m e e Return 0 Return Down
keep flood-then-zombies
open_game --seed 1
tap d 1 4 Return n
sleep 1
tap r
mazetool descent --size 4 --seed 1 | descent_keys | tap_input
keep descent-won
open_game --seed 2
tap d 1 4 Return Left Down Up
keep descent-left
open_game --seed 5
tap d 2
mazetool descent --set --seed 5 -o "$scratch/maze.txt" | grep '^Valid' | while read -r path; do
    descent_keys <<<"$path" | tap_input
    sleep 1.5
done
keep set-won
open_game --seed 5
tap d 2 Down Down
keep set-left
cp "$source/tests/release/inputs/rooms.txt" "$scratch/My rooms.txt"
open_game "$scratch/My rooms.txt"
tap Right Down Right
keep maze-won
open_game "$source/tests/release/inputs/loops.txt"
tap Down
keep maze-left

# The game that Continue takes up is in an open field. Then come a Lab maze, the volume, high contrast, turn-based
# play, and J as the second key for left.
open_game --seed 38 --level 3 --wall-probability 0 --zombies 4
tap Right Down Right
sleep 1
tap Escape t l n 1 5 x 8 Return Right Right space Down space Escape t
tap o Left Down Down Down Return Down Down Down Return Down Return Right Return j Escape Escape
keep latest

cp "$data"/*.txt "$release/data"
mkdir "$scratch/commands"
transcribe "$release" "$scratch/commands" <"$source/tests/release/commands.txt" >"$release/transcript.txt"
