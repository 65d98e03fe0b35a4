#!/usr/bin/env bash
# Other people's mazes give the answers that were computed for them independently. Skipped without them.
set -euo pipefail
tool=$1/mazetool
mazes=$2/../shared/mazes
[[ -f $mazes/expected.tsv ]] || { echo "skipped: no outside mazes"; exit 77; }

checked=0
# Tabs would merge around an empty field, so they become bars.
while IFS='|' read -r file flags rows columns regions length must; do
    read -ra words <<<"$flags"
    walls=()
    [[ $flags =~ --wall\ ([^ ]+) ]] && walls=(--wall "${BASH_REMATCH[1]}")
    status=0
    solved=$("$tool" solve "$mazes/$file" ${words[@]+"${words[@]}"} 2>&1) || status=$?
    [[ $status == 2 && $must == answer-or-refuse && $solved == mazetool:* ]] && continue
    info=$("$tool" info "$mazes/$file" ${walls[@]+"${walls[@]}"})
    got=$(awk '/^(rows|columns|regions|length):/ { printf "%s ", $2 }' <<<"$info"$'\n'"$solved")
    expected="$rows $columns $regions $length "
    [[ $got == "$expected" ]] || { echo "$file: got '$got', expected '$expected'" >&2; exit 1; }
    checked=$((checked + 1))
done < <(tail -n +2 "$mazes/expected.tsv" | tr '\t' '|')
((checked > 0))
