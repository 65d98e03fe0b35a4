#!/usr/bin/env bash
# On four keyboard layouts, presses the keys that a player there would press, and reads the saved games.
set -euo pipefail
build=$1
source=$2
for program in setxkbmap xclip; do
    command -v "$program" >/dev/null || { echo "skipped: $program is not installed"; exit 77; }
done
# shellcheck source=tests/window/display.sh
source "$source/tests/window/display.sh"

# X's key codes, named after the US keys in those places.
zero=19 two=11 three=12 four=13 five=14 q=24 w=25 t=28 enter=36 control=37 a=38 s=39 d=40 shift=50
y=29 z=52 c=54 v=55 n=57 comma=59 period=60 space=65 escape=09 up=111

# open NAME ARGUMENT...: starts a game in a data folder of its own.
open() {
    data=$scratch/$layout-$1
    "$build/mazebound" --window 800x450 --data-dir "$data" "${@:2}" &
    game=$!
    await 'the window' find_window '^Mazebound'
    xdotool windowfocus --sync "$window"
}

quit() {
    kill "$game"
    wait "$game"
    game=''
}

# play NAME TITLE KEY...: presses keys in a new game until it has that title.
play() {
    open "$1" --seed 38 --turn-based
    press "${@:3}"
    await "$2 on the $layout layout" find_window "$2"
}

saved() {
    grep -qsrE --include='*.replay' "$1" "$data/games"
}

expect() {
    await "'$1' in a save on the $layout layout" saved "$1"
}

# Leaves by the pause menu's letter T.
finish() {
    press "$escape" "$t"
    await "the title on the $layout layout" find_window '^Mazebound$'
    quit
}

for layout in us fr de ru; do
    setxkbmap "$layout"
    letter_a=$a point=$period
    [[ $layout != fr ]] || letter_a=$q point=$shift+$comma

    # In an open field every direction is a step.
    play walk 'Level 3' "$n" "$three" "$zero" "$enter" "$d" "$s" "$a" "$w" "$d"
    for direction in left up right down; do
        expect "step $direction"
    done
    finish

    play type 'Level 2' "$n" "$two" "$letter_a" "$c" "$enter"
    expect 'fill 0 2 '
    printf DE | xclip -selection clipboard &>/dev/null
    await 'the clipboard' xclip -selection clipboard -out &>/dev/null
    press "$control+$v" "$enter"
    expect 'fill 3 4 '
    finish

    # Up first offers 0.50, so that keys which typed nothing would not pass as the default of .45.
    play walls 'Level 3' "$n" "$three" "$up" "$point" "$four" "$five" "$enter" "$space"
    expect 'wall-permille 450'
    finish

    # Ctrl+Y does nothing in a puzzle, and Ctrl+Z undoes. So does Z, except where it is one of the keys that walk.
    letter_y=$y letter_z=$z
    [[ $layout != de ]] || letter_y=$z letter_z=$y
    [[ $layout != fr ]] || letter_z=$w
    plain_undo=$letter_z
    [[ $layout != fr ]] || plain_undo=$z
    printf 'mazebound puzzle 1\ntitle Hall\n.....\n@...E\n' >"$scratch/hall.txt"
    open undo "$scratch/hall.txt"
    await 'the puzzle' find_window Hall
    press "$d" "$control+$letter_y" "$d" "$control+$letter_z" "$plain_undo" "$d" "$d" "$d" "$d"
    await "a win on the $layout layout" saved '^stop [0-9]+ won'
    [[ $(grep -hE '^[0-9]+ ' "$data"/games/*.replay | cut -d ' ' -f 2 | xargs) == 'step step undo undo step step step step' ]]
    quit

    # In its editor three walls are drawn, two are undone, and one is redone.
    open edit --lab "$scratch/hall.txt"
    press "$d" "$space" "$d" "$space" "$d" "$space" "$plain_undo" "$control+$letter_z" "$control+$letter_y"
    await "two walls on the $layout layout" grep -qs '^@##\.E' "$data/lab-puzzle-unsaved-1.txt"
    quit
done
