# shellcheck shell=bash
# What the tests of mazetool grade share. They run in a scratch folder.
set -euo pipefail
tool=$(cd "$1" && pwd)/mazetool
project=$(cd "$2" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# says PATTERN WORD...: what grade prints, followed by "status N", must hold the pattern.
says() {
    local output
    output=$("$tool" grade "${@:2}" 2>&1 && echo 'status 0' || echo "status $?")
    [[ $output == *$1* ]] || { echo "grade ${*:2}: '$output' lacks '$1'" >&2; exit 1; }
}

build_student() {
    cc -DSTUDENT_MAIN -o student "$project/tests/support/student.c"
}
