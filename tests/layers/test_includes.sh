#!/usr/bin/env bash
# Includes run down the table of layers in docs/architecture.md, and only to another layer's headers in include/.
# No level or part of the game includes another's, and what they share includes none of them.
set -euo pipefail

# Each row of the table is a layer, what it holds, and all that it may use.
layers=$(awk -F '|' '/^\| `src\/[a-z]+` / { gsub(/src\/|[`,]/, ""); print $2, $4 }' "$2/docs/architecture.md")

# Prints each include under the current folder as: file, header.
list_includes() {
    grep -rE --include='*.[ch]' '^ *# *include *("|<SDL)' src include | sed -E 's/: *# *include *["<]([^">]*).*/ \1/'
}

# Prints each one that breaks a rule, with the rule.
wrong_includes() {
    list_includes | LAYERS=$layers PUBLIC=$(cd include && find . -name '*.h') awk '
        function part_of(path) {
            if (!match(path, /^(engine\/levels\/[a-z]+\/|game\/(campaign|descent|mazes|puzzles)[\/.])/)) return ""
            return substr(path, 1, RLENGTH - 1)
        }
        BEGIN {
            for (i = split(ENVIRON["LAYERS"], rows, "\n"); i > 0; i--)
                for (k = split(rows[i], words, " "); k > 0; k--) may_use[words[1], words[k]] = 1
            for (i = split(ENVIRON["PUBLIC"], rows, "\n"); i > 0; i--) is_public[substr(rows[i], 3)] = 1
        }
        {
            file = $1; sub(/^[a-z]+\//, "", file)
            from = file; sub(/\/.*/, "", from)
            to = $2; sub(/[\/._].*/, "", to)
            is_table = file ~ /^engine\/(levels\/(parts\.h|table\.c)|mode\.c)$/
            if (!((from, to) in may_use)) print $0 ": runs the wrong way"
            else if (to == "SDL") { if (file ~ /^lab\/demos\//) print $0 ": the demos have no SDL" }
            else if (!($2 in is_public) && (from != to || $1 ~ /^include/)) print $0 ": the header is private"
            else if (from == to && part_of($2) != "" && part_of($2) != part_of(file) && !is_table)
                print $0 ": the header is one part'\''s own"
        }'
}

cd "$2"
found=$(wrong_includes)
[[ -z $found ]] || { echo "$found" >&2; exit 1; }

# The check itself must see each kind of fault, and pass what is right.
sample=$(mktemp -d)
trap 'rm -rf "$sample"' EXIT
cd "$sample"
mkdir -p src/{maze,extras,tool,game,lab/demos,engine/levels/coins} include/{maze,game,engine/levels/flood}
touch include/{maze/grid,game/puzzles,engine/levels/flood/flood}.h
printf '#include %s\n' '"engine/game.h"' '<SDL.h>' '"../app/app.h"' '<stdio.h>' '"maze/grid.h"' >src/maze/a.c
printf '#include %s\n' '"maze/grid.h"' >src/extras/a.c
printf '#include %s\n' '"maze/search/chunk.h"' '"tool/tool.h"' >src/tool/a.c
printf '#include %s\n' '"game/puzzles.h"' '<SDL.h>' >src/game/a.c
printf '#include %s\n' '<SDL.h>' >src/lab/demos/a.c
printf '#include "engine/levels/%s.h"\n' coins/a flood/flood >src/engine/levels/coins/a.c
[[ $(wrong_includes | grep -c .) -eq 8 ]]
