#!/usr/bin/env bash
# No layer includes a header of a layer that it may not use. The linker misses types, macros and inline
# functions, so the includes are checked too.
set -euo pipefail

declare -A may_use=(
    [base]=''
    [store]='base maze engine system formats lab render app SDL'
    [maze]='base'
    [system]=''
    [package]=''
    [engine]='base maze'
    [lab]='base maze'
    [formats]='base maze engine system'
    [tool]='base maze engine system formats'
    [render]='base maze engine lab SDL'
    [app]='base maze engine system formats lab render store SDL'
)

# Prints each include under the current folder that runs the wrong way, and each folder that is no layer.
wrong_includes() {
    local folder layer allowed others
    others=$(IFS='|' && echo "${!may_use[*]}")
    for folder in src/*/ include/*/; do
        layer=$(basename "$folder")
        if [[ -z ${may_use[$layer]+known} ]]; then
            echo "$folder is not in the table of layers"
            continue
        fi
        allowed="$layer ${may_use[$layer]}"
        allowed=${allowed% }
        grep -rnE "^\s*#\s*include\s*(\"|<(SDL|($others)/))" "$folder" |
            grep -vE "include\s*[\"<](${allowed// /|})[/0-9_.]" || true
    done
}

cd "$2"
found=$(wrong_includes)
[[ -z $found ]] || { echo "$found" >&2; exit 1; }

# The check itself must see each kind of fault.
sample=$(mktemp -d)
trap 'rm -rf "$sample"' EXIT
cd "$sample"
mkdir -p src/maze src/extras include/lab
printf '#include %s\n' '"engine/game.h"' '<SDL.h>' '"../app/app.h"' '<stdio.h>' '"maze/grid.h"' >src/maze/a.c
printf '#include %s\n' '<engine/game.h>' '"maze/grid.h"' >include/lab/a.h
[[ $(wrong_includes | wc -l) == 5 ]]
