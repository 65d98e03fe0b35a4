#!/usr/bin/env bash
# Every compiler must give what tests/replays holds: the results of the recorded replays, and the boards and the play
# of a catalogue of seeds. A deliberate change to a generator or a planner renews the catalogue, with --print as a
# third argument. The recorded replays are never renewed, and nor are the puzzles, since a date keeps its puzzle
# for good; --print-puzzles is for adding to them.
set -euo pipefail
tool=$1/mazetool
folder=$2/tests/replays

# The results, then the checksums of each board and of the state in which it was left.
describe() {
    echo "== autoplay $*"
    "$tool" autoplay "$@"
    "$tool" autoplay "$@" -o - | awk '$1 == "check" && length($2) == 16 { board = $2 } $1 == "stop" { print board, $4 }'
}

catalogue() {
    for seed in 0 1 2 3 7 42 2026 999999 4294967296 18446744073709551615; do
        describe --seed "$seed"
    done
    for walls in 0 .3 .6 1; do
        for zombies in 4 60 200; do
            describe --seed 5 --level 3 --wall-probability "$walls" --zombies "$zombies"
        done
    done
    for night in 2 3 4 5 6 7; do
        for seed in "$night" 18446744073709551615; do
            describe --seed "$seed" --night "$night"
        done
    done
}

puzzles() {
    for tier in 1 2 3 4 5 6 7; do
        for seed in 0 18446744073709551615; do
            echo "== puzzle --tier $tier --seed $seed"
            "$tool" puzzle --tier "$tier" --seed "$seed"
        done
    done
    for date in 1970-01-01 2026-12-{21..27} 2028-02-29 9999-12-31; do
        echo "== puzzle --date $date"
        "$tool" puzzle --date "$date"
    done
}

if [[ ${3:-} == --print-puzzles ]]; then
    puzzles
    exit
fi
if [[ ${3:-} == --print ]]; then
    catalogue
    exit
fi
catalogue | diff "$folder/catalogue.txt" -
puzzles | diff "$folder/puzzles.txt" -
for replay in "$folder"/*.replay; do
    echo "== ${replay##*/}"
    "$tool" verify "$replay"
done | LC_ALL=C diff "$folder/results.txt" -
