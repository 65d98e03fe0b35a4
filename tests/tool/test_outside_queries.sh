#!/usr/bin/env bash
# Batches of queries on other people's maps give the lengths computed for them. Skipped without them.
set -euo pipefail
maps=$2/../shared/mazes/movingai
[[ -d $maps ]] || exit 77

for queries in "$maps"/*.queries; do
    name=${queries%.queries}
    "$1/mazetool" solve "$name.map" --queries "$queries" | cmp - "$name.lengths"
done
