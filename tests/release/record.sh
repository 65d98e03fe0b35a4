#!/usr/bin/env bash
# Makes a release's fixtures with that release's own programs. It needs Xvfb, xdotool and libfaketime. They are made
# once and never renewed, so this script follows the latest release.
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
mkdir "$release" "$release/replays"
data=$scratch/data
day=2026-12-21

# The game's clock starts at noon on `day`.
open_game() {
    LD_PRELOAD=$(echo /usr/lib/*/faketime/libfaketimeMT.so.1) FAKETIME="@$day 12:00:00" FAKETIME_DONT_FAKE_MONOTONIC=1 \
        "$build/mazebound" --window 800x450 --data-dir "$data" "$@" &
    game=$!
    await 'the window' find_window Mazebound
    xdotool windowfocus --sync "$window"
}

latest_save() {
    grep -H '^order ' "$data"/games/*.replay | sort -k 2n | tail -n 1 | cut -d : -f 1
}

# end_game [SIGNAL]: KILL gives it no time for a last save.
end_game() {
    sleep 2
    kill "-${1:-TERM}" "$game"
    wait "$game" || [[ ${1:-} == KILL ]]
    game=''
}

# keep SHORT_NAME [SIGNAL]: ends the game, and stores its save.
keep() {
    end_game "${2:-}"
    cp "$(latest_save)" "$release/replays/$1.replay"
    echo "$1.replay $(basename "$(latest_save)")" >>"$release/games.txt"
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

# Plays a best solution of the puzzle on standard input.
solve_puzzle() {
    mazetool puzzle - | sed -n 's/^moves: //p' | fold -w 1 |
        sed 's/L/Left/; s/U/Up/; s/R/Right/; s/D/Down/; s/W/space/' | tap_input
    sleep 1
}

# The puzzle in play, from its save.
saved_puzzle() {
    awk '/^board/ { rows = "" } /^\|/ { gsub(/\|/, ""); rows = rows $0 "\n" } /^pots/ { pots = $0 }
         END { printf "mazebound puzzle 1\n%s\n%s", pots, rows }' "$(latest_save)"
}

# win_floor STAIR: a turn, undone, brings the floor into the save.
win_floor() {
    sleep 2
    tap "$1"
    sleep 1
    tap space z
    sleep 2
    saved_puzzle | solve_puzzle
}

# Copies the lines of a replay, and ends them with their checksum.
end_replay() {
    local line byte sum=$((0x811C9DC5))
    while IFS= read -r line; do
        echo "$line"
        [[ -n $line ]] || continue
        for byte in $(od -An -v -tu1 <<<"$line"); do
            sum=$(((sum ^ byte) * 0x01000193 & 0xFFFFFFFF))
        done
    done
    printf 'end %08x\n' "$sum"
}

# A save of the first release, with three stars for level 3 among few walls, is played to its end after a hint.
mkdir -p "$data/games"
old=1797000000000-game7-by7-mode0-daily0-seed38-from3-at4-won0-stars3-of3-moves0-par0-ticks0-hints0-turns1-speed100
cp "$source/tests/release/inputs/few-walls.replay" "$scratch/old.replay"
sed '/^try stage 4/,$d' "$scratch/old.replay" | end_replay >"$data/games/$old.replay"
open_game --turn-based
tap c
sleep 2
tap Return
sleep 1
tap F2 Escape r
sed -n '/^try stage 4/,$p' "$scratch/old.replay" | replay_keys | tap_input
keep old-stars

# A win that is found damaged leaves a note, and goes to kept/.
open_game --puzzle 3
mazetool puzzle --number 3 | solve_puzzle
end_game
truncate -s 300 "$(latest_save)"
open_game
tap r
sleep 1
tap Right Right Right Right Return
end_game

open_game --puzzle 1
mazetool puzzle --number 1 | solve_puzzle
tap b
keep book-won
open_game --puzzle 1
mazetool puzzle --number 1 | solve_puzzle
keep book-answer-seen
open_game --puzzle 2
tap F2
sleep 1
tap space z
keep book-hint-left
open_game --puzzle 4
tap space z space r
mazetool puzzle --number 4 | solve_puzzle
keep book-undone-won
open_game --puzzle 12
tap space
sleep 2
tap z space
keep book-open KILL
open_game "$source/tests/release/inputs/puzzle.txt"
solve_puzzle <"$source/tests/release/inputs/puzzle.txt"
keep puzzle-won

for day in 2026-12-21 2026-12-22 2026-12-23; do
    open_game
    tap g p
    sleep 2
    mazetool puzzle --date "$day" | solve_puzzle
    keep "daily-$day"
done
open_game --daily --turn-based
tap space space
keep daily-campaign-left

# One run is given up on its second floor, with too little light. Another is left there.
open_game --seed 7
tap p e n
win_floor 2
sleep 2
tap 1
sleep 1
for _ in {1..40}; do
    tap space z
done
tap Escape g
keep deep-ended
open_game --seed 8
tap p e n
win_floor 1
sleep 2
tap 2
sleep 1
tap space
keep deep-open KILL

open_game --seed 5
tap d 2
mazetool descent --set --seed 5 -o "$scratch/maze.txt" | grep '^Valid' | while read -r path; do
    descent_keys <<<"$path" | tap_input
    sleep 1.5
done
keep set-won
cp "$source/tests/release/inputs/rooms.txt" "$scratch/Лабиринт 1.txt"
open_game "$scratch/Лабиринт 1.txt"
tap Right Down Right
keep maze-won
open_game --ghost "$release/replays/maze-won.replay"
tap Right
keep race-left
open_game --lab "$source/tests/release/inputs/puzzle.txt"
tap 9
end_game

# The game that Continue takes up is in an open field, and its save is open. Then come a Lab maze, the volume, high
# contrast, turn-based play, and J as the second key for left.
open_game --seed 38 --level 3 --wall-probability 0 --zombies 4
tap Right Down
sleep 2
tap Right
sleep 2
tap Escape t l n 1 5 x 8 Return
sleep 1
tap Right Right space Down space Escape t
tap o Left Down Down Down Return Down Down Down Return Down Return Right Return j Escape Escape
keep latest KILL

cut -d ' ' -f 2 "$release/games.txt" | (cd "$data/games" && xargs rm)
cp -R "$data" "$release/data"
mazetool worksheet --count 1 --descent --size 3 -o "$release/worksheet"
mkdir "$scratch/commands"
transcribe "$release" "$scratch/commands" <"$source/tests/release/commands.txt" >"$release/transcript.txt"
