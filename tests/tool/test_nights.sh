#!/usr/bin/env bash
# board, autoplay and verify with --night.
set -euo pipefail
tool=$1/mazetool

[[ $("$tool" board --level 1 --seed 7 --night 7 | tr -cd ZR) =~ ^[ZR]{5}$ ]]
diff <("$tool" board --level 3 --seed 7 --night 1) <("$tool" board --level 3 --seed 7)

results=$("$tool" autoplay --seed 7 --night 4)
[[ $(grep -cE '^level [1-4]: won, moves ([0-9]+), par \1(, zombies [0-9]+)?$' <<<"$results") == 4 ]]
[[ $("$tool" autoplay --seed 7 --night 4 -o - | "$tool" verify -) == "$results" ]]

refuses() {
    local status=0 message
    message=$("$tool" autoplay --seed 7 "${@:2}" 2>&1) || status=$?
    [[ $status == 2 && $message == *"$1"* ]]
}
refuses "the night" --night 0
refuses "the night" --night 8
refuses "for night 1" --night 2 --wall-probability .3
