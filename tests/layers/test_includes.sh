#!/usr/bin/env bash
# No layer includes a header of a layer that it may not use, and no level includes another's. The linker misses types,
# macros and inline functions, so the includes are checked too.
set -euo pipefail

# Each layer, and what it may use.
layers='base
system base
maze base
engine base maze
formats base system maze engine
store base system maze engine formats
lab base maze engine
render base maze engine lab SDL
ui base system maze engine formats store lab render SDL
app base system maze engine formats store lab render ui SDL
tool base system maze engine formats lab
package'
any_layer=$(cut -d ' ' -f 1 <<<"$layers" | paste -s -d '|' -)
include='#[[:space:]]*include[[:space:]]*'

# Prints each include under the current folder that runs the wrong way, and each folder that is no layer.
wrong_includes() {
    local folder allowed
    for folder in src/*/ include/*/; do
        if allowed=$(grep -E "^$(basename "$folder")( |\$)" <<<"$layers"); then
            grep -rnE "^[[:space:]]*$include(\"|<(SDL|($any_layer)/))" "$folder" |
                grep -vE "${include}[\"<](${allowed// /|})[/0-9_.]" || true
        else
            echo "$folder is not in the table of layers"
        fi
    done
}

# Prints each include of one level's folder from another's.
includes_between_levels() {
    local folder
    for folder in src/engine/levels/*/ include/engine/levels/*/; do
        grep -srnE "${include}[\"<]engine/levels/[^/]*/" "$folder" |
            grep -vE "${include}[\"<]engine/levels/$(basename "$folder")/" || true
    done
}

cd "$2"
[[ -d src/engine/levels ]] || { echo 'src/engine/levels is missing' >&2; exit 1; }
found=$(wrong_includes && includes_between_levels)
[[ -z $found ]] || { echo "$found" >&2; exit 1; }

# The checks themselves must see each kind of fault.
sample=$(mktemp -d)
trap 'rm -rf "$sample"' EXIT
cd "$sample"
mkdir -p src/{maze,extras,store,ui,tool,engine/levels/coins} include/{lab,engine/levels/flood}
printf '#include %s\n' '"engine/game.h"' '<SDL.h>' '"../app/app.h"' '<stdio.h>' '"maze/grid.h"' >src/maze/a.c
printf '#include %s\n' '<formats/replay.h>' '"maze/grid.h"' >include/lab/a.h
printf '#include %s\n' '"ui/menu.h"' '"formats/replay.h"' >src/store/a.c
printf '#include %s\n' '"app/app.h"' '"render/text.h"' >src/ui/a.c
printf '#include %s\n' '"store/record.h"' '<SDL.h>' '"lab/demo.h"' >src/tool/a.c
printf '#include "engine/%s.h"\n' levels/coins/a levels/flood/a game |
    tee src/engine/levels/coins/a.c >include/engine/levels/flood/a.h
[[ $(wrong_includes | grep -c .) -eq 9 && $(includes_between_levels | grep -c .) -eq 2 ]] || exit 1
