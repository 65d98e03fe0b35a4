#!/usr/bin/env bash
# Files that call each other in a circle can only be understood together, so every circle must be small.
set -euo pipefail
program=$(cd "$2" && pwd)/tests/layers/circles.awk
largest=10

# Reads a list of symbols, prints the circles, and fails if one is too large.
check_circles() {
    awk -f "$program" | sort -rn | awk -v largest="$largest" '{ print } $1 > largest { failed = 1 } END { exit failed }'
}

# ring SIZE: each file calls the next, and the last the first. One more stands outside and calls the first.
ring() {
    local i
    for ((i = 0; i < $1; i++)); do
        printf 'm%d.c.o: f%d %s\n' "$i" "$i" T "$i" $(((i + 1) % $1)) U
    done
    echo 'outside.c.o: f0 U'
}

fail() {
    echo "$1" >&2
    exit 1
}

ring "$largest" | check_circles >/dev/null || fail 'the check refuses a circle at the limit'
! ring $((largest + 1)) | check_circles >/dev/null || fail 'the check misses a circle past the limit'

# A build keeps the objects of sources that are gone, so only those in its list of commands count.
cd "$1"
sed -n 's|.* -o \(src/\)\{0,1\}\(CMakeFiles/[a-z_]*\.dir/[a-z]*/[^ ]*\.c\.o\) -c .*/src/.*|src/\2|p' compile_commands.json |
    xargs nm -A -P | check_circles || fail "a circle has more than $largest files"
