#!/usr/bin/env bash
# The starters, filled in, get full marks, and lose a case with each bug. toolkit.grade.tasks tries more seeds.
source "$(dirname "$0")/common.sh"
python=$(python3 -c 'import sys; print(sys.executable)') || exit 77
cp "$project/tests/tool/grade/solutions.py" .

while read -r task bugs; do
    starter=$project/docs/starters/$task.py
    name=$(sed -n 's/^Fill in \([a-z_]*\),.*/\1/p' "$starter")
    sed "s/raise NotImplementedError/return __import__('solutions').$name(**locals())/" "$starter" >filled.py
    says "score: 12 of 12?seed: 3?status 0" --task "$task" --seed 3 -- "$python" -S filled.py
    for bug in $bugs; do
        BUG=$bug says ': wrong, *status 1' --task "$task" --seed 3 -- "$python" -S filled.py
    done
done <<'END'
shortest first swapped minus-one never-none
cheapest breadth-first greedy
within moves first
count never-unmarks first
descent yellow wraps any-end
flood corners minus-one
carve loop cut-off
field no-guarantee no-map
END
says 'crash, exit status 1: *line *NotImplementedError*score: 0 of' --task flood -- "$python" -S "$project/docs/starters/flood.py"
