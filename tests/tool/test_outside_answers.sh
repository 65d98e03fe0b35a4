#!/usr/bin/env bash
# Mazes that other people made give the answers that were computed for them independently.
set -euo pipefail
tool=$1/mazetool
mazes=$2/../shared/mazes
[[ -f $mazes/expected.tsv ]] || exit 77
faults=0

fault() {
    echo "$1" >&2
    faults=$((faults + 1))
}

# check "KEY: VALUE..." WORDS...; a refusal passes where the row allows one.
check() {
    local output line status=0
    output=$("$tool" "${@:2}" 2>&1) || status=$?
    if [[ $status == 2 && $must == answer-or-refuse && -n $output ]]; then
        return
    fi
    while read -r line; do
        grep -qxF "$line" <<<"$output" || fault "${*:2}: no '$line' in: ${output:0:200}"
    done <<<"$1"
}

# Tabs would run together around an empty field.
while IFS='|' read -r file flag_text rows columns regions length must; do
    read -ra flags <<<"$flag_text"
    walls=()
    if [[ $flag_text =~ --wall\ ([^ ]+) ]]; then
        walls=(--wall "${BASH_REMATCH[1]}")
    fi
    check "$(printf 'rows: %s\ncolumns: %s\nregions: %s' "$rows" "$columns" "$regions")" \
        info "$mazes/$file" ${walls[@]+"${walls[@]}"}
    check "length: $length" solve "$mazes/$file" ${flags[@]+"${flags[@]}"}
done < <(tail -n +2 "$mazes/expected.tsv" | tr '\t' '|')

for queries in "$mazes"/movingai/*.queries; do
    name=${queries%.queries}
    "$tool" solve "$name.map" --queries "$queries" | cmp -s - "$name.lengths" || fault "$queries: wrong lengths"
done
((faults == 0))
