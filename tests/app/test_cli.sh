#!/usr/bin/env bash
# mazebound's command line, on a machine with no display.
set -euo pipefail
game=$1/mazebound
[[ -x $game ]] || exit 77
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
export XDG_DATA_HOME=$scratch XDG_RUNTIME_DIR=$scratch

fail() {
    echo "$1" >&2
    exit 1
}

# refuses CAUSE FLAGS...
refuses() {
    local status=0
    "$game" "${@:2}" >"$scratch/out" 2>"$scratch/error" || status=$?
    if [[ $status != 2 || -s $scratch/out || $(wc -l <"$scratch/error") -ne 1 ]] ||
        ! grep -q "^mazebound: .*$1" "$scratch/error"; then
        fail "'${*:2}' should give status 2 and one line on '$1', not $status: $(cat "$scratch/error")"
    fi
}

# A Mac always has a display.
[[ $(uname) == Darwin ]] || refuses 'no display.*--screenshot.*mazetool'
if [[ $(uname) != Darwin ]]; then
    for relative in '' '~' data; do
        mkdir "$scratch/user"
        (cd "$scratch/user" && HOME=$PWD XDG_DATA_HOME=$relative SDL_VIDEODRIVER=dummy refuses missing missing.txt)
        [[ $(ls -A "$scratch/user") == .local ]] || fail "XDG_DATA_HOME='$relative' was not ignored"
        rm -r "$scratch/user"
    done
fi
refuses 'unknown flag' --colour
refuses 'needs a value' --seed
refuses '--seed' --seed banana
refuses 'from 1 to 4' --level 5
refuses '--wall-probability' --wall-probability 1.5
refuses 'from 4 to 200' --zombies 201
refuses 'width' --window 10x720
replay=$(dirname "$0")/../replays/campaign.replay
for clash in --daily --seed=1 --level=2 --zombies=8 --wall-probability=.3 --puzzle=1 --tick=5 --wall=x "$replay"; do
    refuses '--ghost .* does not go with' --ghost "$replay" "$clash"
done
refuses 'not a replay' --ghost "$0" --screenshot "$scratch/race.bmp"
refuses 'missing.replay' --ghost "$scratch/missing.replay" --screenshot "$scratch/race.bmp"
"$game" --ghost - --screenshot "$scratch/race.bmp" <"$replay"
refuses 'cannot write' --screenshot "$scratch/missing/out.bmp"

help=$("$game" --help)
for flag in --seed --level --wall-probability --zombies --window --screenshot; do
    [[ $help == *"$flag"* ]] || fail "--help leaves out $flag"
done
[[ $("$game" --version) =~ ^mazebound\ [0-9]+\.[0-9]+ ]] || fail '--version gives no version'

# shoot NAME FLAGS...
shoot() {
    "$game" --window 900x500 --wall-probability .3 --screenshot "$scratch/$1.bmp" "${@:2}"
}

for level in 1 2 3 4; do
    shoot first --level "$level" --seed 7
    shoot again --level "$level" --seed 7
    shoot other --level "$level" --seed 8
    read -r width height < <(od -An -j18 -N8 -td4 "$scratch/first.bmp")
    [[ ${width}x$height == 900x500 ]] || fail "level $level's picture is ${width}x$height"
    cmp -s "$scratch/first.bmp" "$scratch/again.bmp" || fail "one seed gives two pictures of level $level"
    ! cmp -s "$scratch/first.bmp" "$scratch/other.bmp" || fail "two seeds give one picture of level $level"
done

# A picture is what its name says, or standard error tells.
for name in a.png a.PNG a.bmp a.jpg; do
    "$game" --lab --seed 7 --screenshot "$scratch/$name" 2>"$scratch/error"
    [[ $name == a.jpg ]] && told='*BMP*' || told=''
    # shellcheck disable=SC2053
    [[ $(<"$scratch/error") == $told ]] || fail "$name: $(cat "$scratch/error")"
    case $name in
    a.bmp | a.jpg) [[ $(head -c2 "$scratch/$name") == BM ]] ;;
    *) [[ $(head -c4 "$scratch/$name" | tail -c3) == PNG ]] ;;
    esac || fail "$name is not in the right format"
done
if command -v compare >/dev/null; then
    compare -metric AE "$scratch/a.png" "$scratch/a.bmp" null: || fail 'the PNG and the BMP differ'
fi
refuses 'cannot write' --screenshot "$scratch/missing/out.png"
refuses '--lab does not go with --level' --lab --level 2
refuses 'missing.txt' --lab "$scratch/missing.txt" --screenshot "$scratch/a.png"

replay=$2/tests/replays/rooms.replay
{ printf '\xFF\xFE' && sed 's/$/\r/' "$replay" | iconv -t UTF-16LE; } >"$scratch/notepad.replay"
shoot clean "$replay" --tick 20
shoot notepad "$scratch/notepad.replay" --tick 20
cmp -s "$scratch/clean.bmp" "$scratch/notepad.bmp" || fail 'a replay that Notepad saved shows another game'

rm -rf "$scratch/Mazebound" # the starts that found no display looked for saves first
shoot title --data-dir "$scratch/data"
"$game" --daily --screenshot "$scratch/daily.bmp"
[[ ! -e $scratch/data && ! -e $scratch/Mazebound ]] || fail '--screenshot touched the data folder'
