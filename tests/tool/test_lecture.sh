#!/usr/bin/env bash
# The maze that docs/teaching.md lectures with, quizzes on paper, and graded cases given to solve.
set -eu
tool=$1/mazetool
guide=$(cd "$(dirname "$0")/../.." && pwd)/docs/teaching.md
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "$1" >&2
    exit 1
}

# Depth-first search as the Lab runs it, written again.
read -ra flags <<<"$(sed -n 's/^mazetool \(generate .*\) > lecture.txt$/\1/p' "$guide" | head -n 1)"
"$tool" "${flags[@]}" >lecture.txt
deep=$(awk '{ for (c = 1; c <= length($0); c++) at[NR * 100 + c] = substr($0, c, 1) }
    END { split("-1 -100 1 100", way); cell[n = 1] = 202; far[1] = 1
          while (n > 0) { p = cell[n]; d = far[n--]; if (seen[p]) continue; seen[p] = 1
              if (at[p] == "E") { print d; exit }
              for (i = 1; i <= 4; i++) if (at[p + way[i]] != "#") { cell[++n] = p + way[i]; far[n] = d + 1 } } }' lecture.txt)
shortest=$("$tool" solve lecture.txt | sed -n 's/^length: //p')
((deep >= 2 * shortest)) || fail "depth-first search finds $deep for $shortest on the lecture's maze"

"$tool" worksheet --count 2 --size 9x11 --loops .3 --seed 1 --quiz bfs -o quiz >/dev/null
[[ $(grep -c '^<li>(' quiz/key.html) == 20 ]] || fail 'the key should answer ten questions a maze'
[[ $(grep -c '^<li><span class="blank"' quiz/sheets.html) == 20 ]] || fail 'a sheet should have ten blanks'
! grep -q 'front of the queue' quiz/sheets.html || fail 'a sheet gives an answer away'

# solves CASE WORDS
solves() {
    printf '%b' "$1" >case.txt
    "$tool" solve case.txt >said 2>&1 || true
    grep -qF "$2" said || fail "'$1' should give '$2': $(cat said)"
}
solves '2 3\nS..\n#.E\n' 'length: 4'
solves '2 3 4\r\nS..\r\n#.E\r\n' 'length: 4'
solves '1 5 3\nS...E\n' 'path: [(0, 0), (0, 1),'
solves '3 1\nS\n.\nE\n' 'path: [(0, 0), (1, 0), (2, 0)]'
solves '3 0 0 2 2\nGRYRGYRRG\n' 'Descent maze'
solves '2 3 0 1\n.__\n_._\n' 'flood case'
solves '11 15\n' 'carve or field'
solves '11 15 30\n' 'carve or field'
