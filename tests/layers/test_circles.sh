#!/usr/bin/env bash
# Modules that depend on each other in a circle can only be understood together, so every circle must be small.
set -euo pipefail
program=$(cd "$2" && pwd)/tests/layers/circles.awk
largest=10

# Prints the circles under the current folder, and fails if one is too large.
check_circles() {
    find src include -name '*.[ch]' -exec awk -f "$program" {} + | sort -rn |
        awk -v largest="$largest" '{ print } $1 > largest { failed = 1 } END { exit failed }'
}

# ring SIZE: each module includes the next, and the last the first. One more stands outside and includes the first.
ring() {
    local i
    for ((i = 0; i < $1; i++)); do
        echo "#include \"maze/m$i.h\"" >"src/maze/m$i.c"
        echo "#include \"maze/m$(((i + 1) % $1)).h\"" >"include/maze/m$i.h"
    done
    echo '#include "maze/m0.h"' >src/maze/outside.c
}

fail() {
    echo "$1" >&2
    exit 1
}

sample=$(mktemp -d)
trap 'rm -rf "$sample"' EXIT
mkdir -p "$sample"/{src,include}/maze
(cd "$sample" && ring "$largest" && check_circles >/dev/null) || fail 'the check refuses a circle at the limit'
(cd "$sample" && ring $((largest + 1)) && ! check_circles >/dev/null) || fail 'the check misses a circle past the limit'

cd "$2"
check_circles || fail "a circle has more than $largest modules"
