#!/usr/bin/env bash
# Measures the line coverage of maze, engine and toolkit, and fails if one of them is under 95%.
# It needs gcc, cmocka and gcovr, and leaves the lines that never ran in build-coverage/LAYER.txt.
set -euo pipefail
cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.."

least_percent=95
build="build-coverage"
jobs=$(getconf _NPROCESSORS_ONLN)

cmake -B "$build" --log-level=WARNING -DCMAKE_C_COMPILER=gcc -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_FLAGS=--coverage -DMAZEBOUND_GAME=OFF >/dev/null
cmake --build "$build" --parallel "$jobs" >/dev/null
find "$build" -name '*.gcda' -delete

# Recorded games notice a change but state no rule.
(cd "$build" && ctest --output-on-failure --parallel "$jobs" -R '^(base|system|maze|engine|store|toolkit|tool)\.' \
    -E 'catalogue|release')

status=0
for layer in maze engine toolkit; do
    gcovr --root . --filter "(src|include)/$layer/" --txt "$build/$layer.txt" \
        --fail-under-line "$least_percent" "$build" || status=1
    awk -v layer="$layer" '$1 == "TOTAL" { printf "%-8s %d of %d lines, %.1f%%\n", layer, $3, $2, 100 * $3 / $2 }' \
        "$build/$layer.txt"
done
exit "$status"
