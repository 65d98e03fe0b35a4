#!/usr/bin/env bash
# The data folder of each release opens whole: its game continues, its settings hold and its Lab maze comes back.
set -euo pipefail
build=$1
source=$2
# shellcheck source=tests/release/release.sh
source "$source/tests/release/release.sh"
# shellcheck source=tests/window/display.sh
source "$source/tests/window/display.sh"

fail() {
    echo "${release##*/}: $1" >&2
    exit 1
}

actions() {
    grep -E '^[0-9]+ ' "$1"
}

find_new_save() {
    save=$(grep -ls 'step left' "$data"/games/*.replay | grep -vFf <(cut -d ' ' -f 2 "$release/games.txt"))
}

# Only the stored settings make J a step to the left, and the game turn-based.
check_continued_game() {
    local before=$release/replays/latest.replay
    find_new_save || fail 'the continued game is gone'
    mazetool verify "$save" >/dev/null
    actions "$save" | sed '$d' | diff <(actions "$before") -
    grep -qx 'turn-based no' "$before" || fail 'the stored game was turn-based already'
    grep -qx 'turn-based yes' "$save" || fail 'turn-based play did not take effect'
}

check_nothing_is_lost() {
    local short name
    while read -r short name; do
        [[ $short == latest.replay ]] || cmp "$release/replays/$short" "$data/games/$name"
    done <"$release/games.txt"
    (cd "$release/data" && find . -type f ! -name 'lab-*') | while read -r name; do
        cmp "$release/data/$name" "$data/$name"
    done
    cmp "$release/data/lab-unsaved-1.txt" "$data/lab.txt"
    [[ ! -e $data/kept ]] || diff -r "$release/data/kept" "$data/kept" || fail 'a save was moved to kept/'
}

for games in "$source"/tests/release/*/games.txt; do
    release=${games%/*}
    data=$scratch/${release##*/}
    lay_out_data "$release" "$data"
    "$build/mazebound" --window 800x450 --data-dir "$data" &
    game=$!
    await 'the window' find_window '^Mazebound$'
    xdotool windowfocus --sync "$window"
    press c
    await 'the latest game' find_window 'Level 3'
    press j
    await 'a step to the left' find_new_save
    # Watches the best game on each of the records' tabs of wins, then saves the Lab's maze as lab.txt. The daily's
    # tab is empty in every release's folder.
    press Escape t r Return Escape Right Right Return Escape Right Return Escape Escape l v Return
    await "the Lab's maze" test -f "$data/lab.txt"
    kill "$game"
    wait "$game"
    game=''
    check_continued_game
    check_nothing_is_lost
done
