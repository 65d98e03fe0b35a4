#!/usr/bin/env bash
# mazetool generate and solve, as a script meets them: output, exit status and messages.
set -euo pipefail
tool=$1/mazetool
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

fail() {
    echo "$1" >&2
    exit 1
}

# answers STATUS OUTPUT WORDS...
answers() {
    local output status=0
    output=$("$tool" "${@:3}" 2>&1) || status=$?
    [[ $status == "$1" && $output == "$(printf '%b' "$2")" ]] || fail "${*:3}: status $status, output: $output"
}

# refuses CAUSE WORDS...; standard output is the caller's.
refuses() {
    local status=0
    "$tool" "${@:2}" 2>message || status=$?
    [[ $status == 2 && $(<message) == *"$1"* && $(wc -l <message) -eq 1 ]] || fail "${*:2}: status $status, $(<message)"
}

printf '%s\n' '#####' '#S..#' '#.#.#' '#E..#' '#####' >ring
printf '%s\n' '#####' '#S#E#' '#####' >parted
printf '%s\n' '######' '#.S.E#' '######' >hall
printf '%s\n' '+---+---+' '| S     |' '+   +   +' '| E     |' '+---+---+' >art
for _ in {1..12}; do echo 000000000000; done >open
corners=(--from '0,0' --to '11,11')
short='[(1, 1), (2, 1), (3, 1)]'
long='[(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 2), (3, 1)]'

# The first solution that backtracking meets is the long one, and lengths count cells.
answers 0 "length: 3\npath: $short" solve ring
answers 0 "within 3: yes\nlength: 3\npath: $short" solve --max-length 3 - <ring
answers 1 'within 2: no\nlength: none' solve ring --max-length 2
answers 0 "$long\n$short" solve ring --all
answers 0 "$short" solve ring --all --max-length 6
answers 0 'solutions: 2' solve ring --count
answers 0 'solutions: 2' solve ring --count --max-length 7
answers 0 'solutions: 1' solve ring --count --max-length 6
answers 1 'solutions: 0' solve ring --count --max-length 0
answers 0 'length: 2\npath: [(2, 1), (3, 1)]' solve ring --xy --from 2,1 --to '(3, 1)'
answers 1 'length: none' solve parted
answers 1 '' solve parted --all
answers 1 'solutions: 0' solve parted --count
answers 0 'solutions: 182413291514248049241470885236' solve open "${corners[@]}" --count
answers 0 'solutions: 705432' solve open "${corners[@]}" --count --max-length 23

answers 0 'Considering: [(1, 2)]
Considering: [(1, 2), (1, 1)]
GIVING UP ON: [(1, 2), (1, 1)]
Considering: [(1, 2), (1, 3)]
Considering: [(1, 2), (1, 3), (1, 4)]
Solution: [(1, 2), (1, 3), (1, 4)]
GIVING UP ON: [(1, 2), (1, 3)]
GIVING UP ON: [(1, 2)]' solve hall --trace
for maze in hall ring art; do
    answers 0 "$("$tool" solve $maze --trace | sed '/^Solution/q')" solve $maze --trace --first
done
answers 1 'Considering: [(0, 0)]\nGIVING UP ON: [(0, 0)]' solve art --trace --first --max-length 1
answers 0 '{"trace": [
{"step": "considering", "path": [[1, 1]]},
{"step": "solution", "path": [[1, 1]]}
]}' solve ring --to 1,1 --trace --first --format json
refuses '--first goes with --trace' solve ring --first

# A start that is the goal.
answers 0 'length: 1\npath: [(1, 1)]' solve ring --to 1,1
answers 0 '[(1, 1)]' solve ring --to 1,1 --all
answers 0 'solutions: 1' solve ring --to 1,1 --count

# Line art counts in rooms.
answers 0 'within 2: yes\nlength: 2\npath: [(0, 0), (1, 0)]' solve art --max-length 2
answers 0 '[(0, 0), (0, 1), (1, 1), (1, 0)]\n[(0, 0), (1, 0)]' solve art --all
answers 0 'solutions: 1' solve art --count --max-length 3
answers 1 'Considering: [(0, 0)]\nGIVING UP ON: [(0, 0)]' solve art --trace --max-length 1
answers 0 '3' solve art --queries - <<<'0,0 1,1'

answers 0 '{"length": 3, "path": [[1, 1], [2, 1], [3, 1]]}' solve ring --format json
answers 1 '{"max_length": 2, "within": false, "length": null, "path": null}' solve ring --format json --max-length 2
answers 0 '{"solutions": [\n[[0, 0], [0, 1], [1, 1], [1, 0]],\n[[0, 0], [1, 0]]\n]}' solve art --format json --all
answers 0 '{"solutions": 2}' solve ring --format json --count
[[ $("$tool" solve ring --format svg) == '<svg '*'id="solution"'*'</svg>' ]] || fail 'solve draws no solution'
[[ $("$tool" generate --size 9x9 --format svg) != *solution* ]] || fail 'generate gives the solution away'

# Later queries on the same maze, in a file from Windows.
printf '\xef\xbb\xbf1,1 3,3\r\n\r\n1,1 1,1\r\n1,1 3,3' >queries
answers 0 '5\n1\n5' solve ring --queries queries
refuses 'line 4: 2,99 is off' solve ring --queries - <<<$',,\r\n;\r\r\n1,1 2,99'
answers 0 '5\n1' solve ring --queries - <<<$'1,1 3,3\r1,1 1,1\r'
for encoding in UTF-16LE UTF-16BE; do
    iconv -f UTF-8 -t "$encoding" <queries >wide
    answers 0 '5\n1\n5' solve ring --queries wide
    printf '\xef\xbb\xbf1,1 3,\xc4\xb3' | iconv -f UTF-8 -t "$encoding" >wide # U+0133, whose low byte is a 3
    refuses 'line 1: expected' solve ring --queries wide
done
answers 0 '{"lengths": [\nnull,\n1,\nnull\n]}' solve ring --queries queries --max-length 4 --format json
answers 0 'none' solve parted --xy --queries - <<<'1,1 3,1'
[[ $("$tool" solve ring --queries - <<<$'1,1 2,2\n2,2 2,2\n0,0 1,1\n1,1 1,2') == $'none\nnone\nnone\n2' ]] ||
    fail 'a query with an end on a wall'
refuses 'line 1: 1,9 is off the grid' solve ring --queries - <<<'1,1 1,9'
refuses 'line 1: expected' solve ring --queries - <<<'1,1 1,2 1,3'
refuses 'line 1: expected' solve ring --queries - <<<'1,1 1,99999999999999999999'
refuses 'at most 255' solve ring --queries - <<<"$(printf '%300s' 1)"
refuses 'cannot open absent' solve ring --queries absent
refuses 'cannot both' solve - --queries -

: >empty
printf '\x00\x01\x02\xff\x00\x00\x07' >binary
refuses empty solve empty
refuses binary solve binary
refuses '--from: 0,0 is a wall' solve ring --from 0,0
refuses 'if 1 is floor, give --wall 0' solve - --from 0,0 --to 1,1 <<<$'1 0\n1 1'
refuses '--to: 5,1 is off the grid' solve ring --to 5,1
refuses '--from: -1,1 is off the grid' solve ring --from -1,1
refuses '--from' solve open
refuses '--to' solve open --from 0,0
refuses 'choose one' solve ring --all --count
refuses 'draws one solution' solve ring --all --format svg
refuses 'needs a maze file' solve

answers 0 '####\n#SE#\n####' generate --size 3x4
answers 0 '{"rows": 3, "columns": 4, "start": [1, 1], "goals": [[1, 2]], "grid": [\n"####",\n"#SE#",\n"####"\n]}' \
    generate --size 3x4 --format json
for algorithm in backtracker kruskal prim wilson; do
    "$tool" generate --size 20x31 --algorithm $algorithm --seed 5 >made
    answers 0 "$(<made)" generate --size 20x31 --algorithm $algorithm --seed 5
    answers 0 'solutions: 1' solve made --count
done
refuses 'from 3 to 4096' generate --size 0x0
refuses 'from 3 to 4096' generate --size 1x1
refuses 'from 3 to 4096' generate --size 9x4097
refuses 'too small' generate --size 3x3
refuses 'needs --size' generate
refuses 'prim or wilson' generate --size 9x9 --algorithm eller

# These listings would never end by themselves. With SIGPIPE ignored, the tool has to notice on its own.
for mode in --all --trace; do
    (trap '' PIPE && refuses 'cannot write' solve open "${corners[@]}" $mode) | head -n 1 >first
    if [[ -w /dev/full ]]; then
        refuses 'cannot write' solve open "${corners[@]}" $mode >/dev/full
    fi
done
if [[ -w /dev/full ]]; then
    refuses 'cannot write' solve ring >/dev/full
    refuses 'cannot write' solve ring --queries <(yes '1,1 3,3') >/dev/full
    refuses 'cannot write' generate --size 201x201 >/dev/full
    refuses 'cannot write' generate --size 201x201 --format svg >/dev/full
fi

# Costs: the long way round is the cheap one.
printf '%s\n' 'S9E' '...' >marsh
answers 0 'cost: 4\nlength: 5\npath: [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]' solve marsh --cheapest
answers 0 'length: 3\npath: [(0, 0), (0, 1), (0, 2)]' solve marsh
answers 0 '{"cost": 9, "length": 2, "path": [[0, 0], [0, 1]]}' solve marsh --cheapest --to 0,1 --format json
answers 1 'cost: none\nlength: none' solve parted --cheapest
refuses 'does not go with --count' solve marsh --cheapest --count
refuses 'does not go with --max-length' solve marsh --cheapest --max-length 5
[[ $("$tool" solve marsh --format svg) == *'>9</text>'* ]] || fail 'the picture lacks its cost'
echo RR >straight
echo DRRU >round
answers 1 'straight: wrong, not cheapest: cost 10, but the cheapest is 4\nround: ok, length 5, shortest 3, cost 4' \
    check marsh straight round --cheapest
refuses 'does not go with --shortest' check marsh round --cheapest --shortest
shape=(--size 11x15 --loops .5 --costs .3 --seed 103)
"$tool" generate "${shape[@]}" --format json >costs.json
"$tool" worksheet --count 1 "${shape[@]}" -o week >/dev/null
answers 0 "$("$tool" solve week/maze-01.txt --cheapest)" solve costs.json --cheapest
[[ $(<week/key.html) == *'Cost: 24<'*'2 cheapest paths'*'--costs 0.3 --seed 103'* ]] || fail 'the key lacks its cost'
refuses 'other mazes' worksheet --count 1 --size 11x15 --loops .5 -o week
refuses '--costs' worksheet --count 1 --descent --costs .3 -o down
