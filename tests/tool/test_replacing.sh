#!/usr/bin/env bash
# Every command that writes replaces only a file of its own kind, and never one that it reads.
set -euo pipefail
tool=$1/mazetool
game=$1/mazebound
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "$*" >&2
    exit 1
}

# keeps FILE CAUSE COMMAND...: status 2, no output, and the file as it was.
keeps() {
    local status=0
    cp "$1" before
    "${@:3}" >printed 2>message || status=$?
    [[ $status == 2 && ! -s printed && $(<message) == *"$2"*--force* ]] || fail "${*:3}: $status, $(<message)"
    cmp before "$1"
}

printf 'S.E\n' >maze
printf 'mazebound puzzle 1\n@E\n' >puzzle
echo '[(0, 0), (0, 1), (0, 2)]' >answer

# A writer's name begins with its kind.
replay_played() { "$tool" autoplay --seed 7 --level 4 -o "$@"; }
replay_moved() { "$tool" puzzle puzzle --moves R -o "$@"; }
paths_set() { "$tool" descent --set --seed 1 -o "$@"; }
marks_text() { "$tool" check maze answer -o "$@"; }
marks_csv() { marks_text "$@" --format csv; }
marks_json() { marks_text "$@" --format json; }
picture_shot() { "$game" --seed 7 --window 800x450 --screenshot "$@"; }
writers=(replay_played replay_moved paths_set marks_text marks_csv marks_json)
[[ ! -x $game ]] || writers+=(picture_shot)

mkdir kinds
cp maze puzzle answer kinds
echo 'BMX club, Maze1: notes' >kinds/notes
echo 'Maze1: [(1, 1, 1), (0, 0, 0), (1, 1, 1)]' >kinds/titled
echo 'file,verdict,length,shortest,reason,my remarks' >kinds/gradebook
for writer in "${writers[@]}"; do
    "$writer" "kinds/$writer" >/dev/null
done
for writer in "${writers[@]}"; do
    for old in kinds/*; do
        cp "$old" out
        if [[ $old != "kinds/${writer%_*}"_* ]]; then
            keeps out 'out is there already' "$writer" out
        else
            "$writer" out >/dev/null
            cmp out "kinds/$writer"
        fi
    done
    cp maze forced
    : >empty
    "$writer" forced --force >/dev/null
    "$writer" empty >/dev/null
    "$writer" /dev/null >/dev/null
    "$writer" /dev/fd/3 3>&1 >/dev/null | cmp - "kinds/$writer"
    cmp forced "kinds/$writer"
    cmp empty "kinds/$writer"
done

cp maze maze.txt
keeps maze.txt maze.txt "$tool" descent --set
# The paths would take the place of the only copy of their mazes.
if "$tool" descent --set >maze.txt 2>message; then fail 'the printed mazes were replaced'; fi
grep -q 'standard output' message

# An input is kept under any name, though it is of the output's kind.
cp kinds/marks_text marks
ln -s marks soft
ln marks hard
for name in marks ./kinds/../marks "$work/marks" soft hard; do
    keeps marks 'is read by' "$tool" check maze answer marks -o "$name"
done
keeps marks 'is read by' "$tool" check maze - -o soft <hard
keeps puzzle 'is read by' replay_moved puzzle
if [[ -x $game ]]; then
    "$game" maze --screenshot maze.png
    "$game" maze --screenshot maze.png
    keeps maze.png 'is read by' "$game" maze.png --screenshot ./maze.png
    keeps maze.png 'is read by' "$game" maze --follow maze.png --screenshot maze.png
fi
