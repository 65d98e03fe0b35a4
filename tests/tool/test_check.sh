#!/usr/bin/env bash
# mazetool check reads answers as students save them, and names each one's first fault.
set -euo pipefail
tool=$(cd "$1" && pwd)/mazetool
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# says PART WORD...: the output, or the message and status, must hold PART.
says() {
    local output
    output=$("$tool" check "${@:2}" 2>&1 || echo "status $?")
    [[ $output == *"$1"* ]] || { echo "check ${*:2}: '$output' lacks '$1'" >&2; exit 1; }
}

# marks PART ANSWER [FLAG...]
marks() {
    printf '%b' "$2" >answer
    says "$1" maze answer "${@:3}"
}

printf 'S.E\n.#.\n...\n' >maze
short='[(0, 0), (0, 1), (0, 2)]'
long='[(0,0),(1,0),(2,0),(2,1),(2,2),(1,2),(0,2)]'
ok='answer: ok, length 3, shortest 3'
for answer in "$short" '[[0,0],[0,1],[0,2]]' '[Point2(0, 0), Point2(0, 1),\r\n Point2(0,\r\n 2)]\r\n' \
    '0 0\n0 1\n0 2' 'row,col\r\n0,0\r\n0,1\r\n\r\n0,2\r\n' '(0, 0)\n(0, 1)\n(0, 2)\n' "\xef\xbb\xbf$short" \
    "Start: (0, 0)\nPath (BFS): $short\nFound in 0.2 s, 9 visited" 'Path: (0,0) -> (0,1) → (0,2)' \
    '[(np.int64(0), np.int64(0)), (0, np.int64(1)), (0, 2)]' '[[0. 0.]\n [0. 1.]\n [0. 2.]]' \
    'deque([P(row=0, col=0), P(row=0, col=1), P(row=0, col=2)])' \
    '\xff\xfe0\x00,\x000\x00\n\x000\x00,\x001\x00\n\x000\x00,\x002\x00'; do
    marks "$ok" "$answer"
done
for format in text json; do
    "$tool" solve maze --max-length 3 --format $format >answer
    says "$ok" maze answer
    "$tool" solve maze --max-length 2 --format $format >answer || true
    says 'ok, length none, shortest 3' maze answer --max-length 2
done
for answer in None '[]' 'A valid path does not exist!' 'No path from (0, 0) to (0, 2).'; do
    marks $'wrong, it claims that there is no path, but one has length 3\nstatus 1' "$answer" --max-length 3
done

# What Python, C and Java programs print, with their debugging left in.
for answer in "max queue length: 6\nfrontier: []\nparent of start: None\nlength of queue: 2\nPath: $short" \
    "visited $long\nNone\nAnswer: None\nAnswer: $short\nlength: 9" "\e[1;32mPath\e(B\e[m: \e[32m$short\e[0m" \
    'from: (0,0) to: (0,2)\nRoute: (0,0) (0,1) (0,2)' "Path from (0, 0) to (0, 2): $short (3 cells)" \
    "current path: [(0, 0)]\ndfs(0, 1)\nqueue: [State(path=[(0, 0)])]\nThe path is $short." \
    "0 0 0 0\n0 1 0 0\n[0, 0, 0, 0]\n3\n$short" "seen: [[0 0]\n [1 0]\n [2 0]]\nshortest_path = $short" \
    "seen: {(0, 0),\n (1, 0),\n (2, 0)}\n$short" '0,0\nstill going\n0,1\n0,2' RR 'Route: r, r' "['R', 'R']" "Path: $short\nRR\nPath length: 3" \
    '[Cell[row=0, col=0], Cell[row=0, col=1], Cell[row=0, col=2]]' '{{0, 0}, {0, 1}, {0, 2}}' \
    '[Cell{col=0, row=0}, Cell{col=1, row=0}, Cell{col=2, row=0}]' \
    'Cell [r=0, c=0]\nCell [r=0, c=1]\nCell [r=0, c=2]' \
    '[java.awt.Point[x=0,y=0], java.awt.Point[x=0,y=1], java.awt.Point[x=0,y=2]]' \
    '{\n "path": [\n  {\n   "row": 0,\n   "col": 0\n  },\n  [0, 1],\n  [0, 2]\n ]\n}'; do
    marks "$ok" "$answer"
done
marks "$ok" RR --xy
marks "$ok" '(row=0, col=0) (row=0, col=1) (row=0, col=2)' --xy
marks 'wrong, cell 3, (1, 1), is a wall' RD

# With so low a limit None is right, and none of these says it.
for answer in 'TODO: none of this works yet' 'Path: none of this works yet' 'no solution written yet' \
    'java.lang.NullPointerException: Cannot invoke "List.size()" because "path" is null\n\tat A.main(A.java:3)' \
    'Traceback (most recent call last):\n    return None\nKeyError: None' 'frontier: []' '[][][]' '{}' \
    "No path found. Visited: $short" 'None\nAnswer: soon' 'S*E\n.#.\n...' '[[I@1b6d3586, [I@4554617c]'; do
    marks 'answer: unreadable, ' "$answer" --max-length 2
done
for answer in null 'explored 1 cell\nNone' 'Path: []' 'No path found.\nNone' 'Answer: There is no route'; do
    marks 'ok, length none' "$answer" --max-length 2
done

marks 'unreadable, the answer is empty' '\r\n'
marks 'lines 1 and 2 give different answers' "$short\n$long"
marks 'different answers' "$short\n0,0\n1,0"
marks 'different answers' "$short\nNone"
marks 'line 1: a position is two whole numbers' '[(0,0,0)]'
marks 'never closed' '[(0,0),(0,1),(0,2)'
marks "unreadable, line 2: 'oops' is no whole number" 'None\nPath: [(0,0), oops]'
marks "'[' is no whole number" '[[[[[[[[[[[[['
marks 'not plain text' 'PK\x03\x04\x00'
says 'longer than 64 MiB' maze - < <(yes '0,0')

marks 'cell 2, (1, 1), is a wall' '[(0,0),(1,1)]'
marks 'cell 2, (-1, 0), is off the maze' '[(0,0),(-1,0)]'
marks 'cell 2, with a huge number, is off the maze' '[(0,0),(0,18446744073709551617)]'
marks 'cell 3, (0, 0), repeats cell 1' '[(0,0),(0,1),(0,0)]'
marks 'not at the goal, (0, 2); it would be right with row and column swapped' '0,0\n1,0\n2,0'
marks 'not at the goal, (2, 0); it would be right with row and column swapped' "$short" --xy
marks "$ok" '0,0\n1,0\n2,0' --xy
marks "$ok" '2,0\n2,1\n2,2' --from 2,0 --to 2,2
marks 'counted from 1' '1,1\n1,2\n1,3'
marks 'reverse order' '0,2\n0,1\n0,0'
marks 'leaves out the start: its length is counted in moves' '0,1\n0,2'
marks 'leaves out the goal: its length is counted in moves' '0,0\n0,1'
marks 'has length 3; its length is counted in moves' "length: 2\npath: $short"
marks 'at most 6 is allowed; its length is counted in moves' "$long" --max-length 6
marks $'at most 5 is allowed\nstatus 1' "$long" --max-length 5
marks 'ok, length 7, shortest 3' "$long"
marks 'not shortest' "$long" --shortest

echo "$short" >good
"$tool" check maze good good >/dev/null
mkdir folder
says $'\ngood: ok, length 3, shortest 3\nstatus 1' maze folder missing good
says 'status 2' missing good
says 'at least one answer' maze
says 'only one file' - - </dev/null
says $'file,verdict,length,shortest,reason\ngood,ok,3,3,\n"\'=1,""a""",unreadable,,3,' maze good '=1,"a"' --format csv
says '"file": "\"\\\u001b\ufffd\u000a", "verdict": "unreadable", "length": null' maze $'"\\\e\xff\n' --format json
says '?[2J?: unreadable' maze $'\e[2J\n'

"$tool" descent --maze GRYGGYRGG --from 0,0 --to 2,2 >maze
marks "$ok" "$(<maze)" --descent
echo '0,0 1,1 2,2' >answer
says "$ok" --descent - answer < <(tr '\n' '\r' <maze)
marks 'cell 2, (0, 1), is red' '0,0\n0,1' --descent
marks 'cell 3, (1, 1), is not one of the three cells below (1, 0)' '0,0\n1,0\n1,1' --descent
marks 'claims that there is no path' 'A valid path does not exist!' --descent
says 'no Descent maze' --descent good good
for seed in 1 2 3 4 5 6 7 8 9; do
    "$tool" descent --set --size 5 --seed $seed >maze
    says 'maze.txt: ok' --descent maze maze.txt
    says 'maze.txt: ok' --descent - maze.txt < <(sed $'$s/.*/\e[32m&\e[0m/' maze)
done
marks 'Maze4: there is no answer (9 of 10 right)' "$(sed 4d maze.txt)" --descent
marks 'answers Maze4 a second time' "$(sed 4p maze.txt)" --descent
marks 'Maze7: cell 1, (10, ' "$(sed '7s/(0/(10/' maze.txt)" --descent
marks 'answer: ok' "frontier: []\n$(sed $'s/Maze[0-9]*/\e[1m&\e[0m/' maze.txt)" --descent
marks 'needs a label' "$short" --descent

# A file of CSV is for Excel; standard output is for scripts.
printf 'S.E\n' >line
for name in Zoë 007 =A1; do echo "$short" >"$name"; done
rows() { printf '%s\n' file,verdict,length,shortest,reason {Zoë,"$1","'=A1"},ok,3,3,; }
[[ -z $("$tool" check line Zoë 007 =A1 -o marks.csv) ]] || exit 1
cmp marks.csv <(printf '\xef\xbb\xbf' && rows "'007")
for output in - /dev/stdout; do
    "$tool" check line Zoë 007 =A1 --format csv -o $output | cmp - <(rows 007)
done
for format in text json; do
    "$tool" check line Zoë --format $format -o marks.csv
    "$tool" check line Zoë --format $format | cmp - marks.csv
done
cp marks.csv earlier
says 'status 2' missing Zoë -o marks.csv
cmp earlier marks.csv
