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

# The step that is taken here is in the save with the highest order.
find_new_save() {
    save=$(grep -Hs '^order ' "$data"/games/*.replay | sort -k 2n | tail -n 1 | cut -d : -f 1)
    [[ -n $save ]] && grep -q '^order [0-9]\{13\}' "$save" && grep -q 'step left' "$save"
}

# What a replay holds between its header and its end, as its boards show it.
played() {
    mazetool verify "$1" --boards | cksum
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
    for name in "$data"/games/*.replay; do played "$name"; done >"$scratch/migrated"
    while read -r short name; do
        [[ ! -e $data/games/$name ]] || fail "$short was not migrated"
        [[ $short == latest.replay ]] || grep -qxF "$(played "$release/replays/$short")" "$scratch/migrated" ||
            fail "$short is lost"
    done <"$release/games.txt"
    (cd "$release/data" && find . -type f ! -name 'lab-*' ! -name '*.note') | while read -r name; do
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
    # Watches the first game on the records' tabs for the campaign and for mazes, then saves the Lab's maze as lab.txt.
    press Escape t r Return Escape Left Return Escape Escape l v Return
    await "the Lab's maze" test -f "$data/lab.txt"
    kill "$game"
    wait "$game"
    game=''
    check_continued_game
    check_nothing_is_lost
done

"$build/mazebound" --data-dir "$scratch/32d076b" --progress | sed 's/^streak: [0-9]*/streak: N/' |
    diff - <(printf '%s\n' 'book: 3 solved, 9 stars' 'streak: N, best 3' 'nights: 1 open' 'games: 11 won, 6 unfinished')
