#!/usr/bin/env bash
# Each command in a release's transcript still prints the same and exits the same. Among them, every stored game
# verifies, board by board. Only what the user docs promise is in it: not the bytes of a new replay or a picture.
set -euo pipefail
build=$(cd "$1" && pwd)
source=$(cd "$2" && pwd)
# shellcheck source=tests/release/release.sh
source "$source/tests/release/release.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for transcript in "$source"/tests/release/*/transcript.txt; do
    folder=$(mktemp -d "$scratch/XXXXXX")
    sed -n 's/^\$ //p' "$transcript" | transcribe "${transcript%/*}" "$folder" | diff "$transcript" -
done
