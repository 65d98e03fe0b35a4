#!/usr/bin/env bash
# Builds the fuzz targets and runs them side by side, each until it has had so much processor time.
# usage: tests/fuzz/fuzz.sh [SECONDS [TARGET...]]
set -euo pipefail
cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.."

seconds=${1:-600}
targets=("${@:2}")
((${#targets[@]} > 0)) || targets=(maze picture answer trace puzzle code replay settings record typed luggage)
build="build-fuzz"
work=$build/fuzz
tool=$build/mazetool

seed_maze() {
    for algorithm in backtracker kruskal prim wilson; do
        "$tool" generate --size 7x10 --algorithm "$algorithm" --loops .2 --seed 1 >"$1/$algorithm"
    done
}

seed_replay() {
    cp tests/replays/*.replay "$1"
    for level in 1 2 3 4; do
        # Only the first try, since short inputs run faster. The target repairs the rest.
        "$tool" autoplay --seed 1 --level "$level" -o - | sed -n '1,/^stop/p' >"$1/level-$level"
    done
}

fuzz() {
    local name=$1 corpus=$work/$1 log=$work/$1.log longest=1024 used=0 now
    mkdir -p "$corpus"
    [[ ! -d tests/fuzz/seeds/$name ]] || cp tests/fuzz/seeds/"$name"/* "$corpus"
    case $name in
    maze) seed_maze "$corpus" ;;
    replay) seed_replay "$corpus" && longest=12000 ;;
    code) longest=220 ;;
    typed) longest=5000 ;;
    esac
    "$build/tests/fuzz_$name" "$corpus" -max_len="$longest" -timeout=120 -print_final_stats=1 \
        -artifact_prefix="$work/$name-" >"$log" 2>&1 &
    local fuzzer=$!
    # libFuzzer's own limit goes by the clock, which says little on a busy machine.
    while now=$(ps -o cputimes= -p "$fuzzer"); do
        used=$((now))
        ((used < seconds)) || kill -USR1 "$fuzzer" 2>/dev/null || true
        sleep 2
    done
    local verdict="nothing found" status=0
    wait "$fuzzer" || { verdict="FAILED, see $log" && status=1; }
    echo "$name: $used s, $(sed -n 's/^stat::number_of_executed_units: *//p' "$log") inputs, $verdict"
    return "$status"
}

cmake -B "$build" -G Ninja --log-level=WARNING -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_FLAGS_DEBUG='-O1 -gline-tables-only' -DMAZEBOUND_FUZZ=ON
cmake --build "$build" --target mazetool "${targets[@]/#/fuzz_}" -- --quiet

runs=()
for target in "${targets[@]}"; do
    fuzz "$target" &
    runs+=($!)
done
failed=0
for run in "${runs[@]}"; do
    wait "$run" || failed=1
done
exit "$failed"
