#!/usr/bin/env bash
# mazetool descent: its output lines, its exit statuses and the set's file.
set -euo pipefail
tool=$1/mazetool
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# check STATUS PATTERN FLAGS...
check() {
    local output status=0
    output=$("$tool" descent "${@:3}" 2>&1) || status=$?
    # shellcheck disable=SC2053 # the pattern is meant as one
    [[ $status == "$1" && $output == $2 ]] || { echo "descent ${*:3}: status $status: $output" >&2; exit 1; }
}

check 0 'GRY
RGY
RRG
Source coordinates: X: 0 Y: 0
Destination coordinates: X: 2 Y: 2
Valid path found: \[(0, 0), (1, 1), (2, 2)]' --maze GRYRGYRRG --from 0,0 --to 2,2
check 1 '*A valid path does not exist!' --maze GRYRYYRRG --from 0,0 --to 2,2
check 0 'GRY*: \[(0, 0), (1, 1), (2, 2)]' --maze - --from 0,0 --to 2,2 <<<$'\xef\xbb\xbfgry\r\nrgy\r\nrrg\r'
check 2 "*-o needs a file's name*" --set -o -
check 0 'GRY*: \[(0, 0), (1, 1), (2, 2)]' --maze - --from 0,0 --to 2,2 < <(printf '\xff\xfe' && printf '%s\0' G R Y R G Y R R G)
check 2 '*length is 8*' --maze GRYRGYRR --from 0,0 --to 2,2
check 2 "*letter 2 is 'B'*" --maze GBYRGYRRG --from 0,0 --to 2,2
check 2 '*source (0, 1) is red*' --maze GRYRGYRRG --from 0,1 --to 2,2
check 2 '*destination (3, 2) lies outside*' --maze GRYRGYRRG --from 0,0 --to 3,2
check 2 '*from 3 to 4096*' --size 4097
check 2 "*not '2'*not 'abc'*no size was given*" <<<$'2\nabc'
check 2 '*cannot write*' --set --seed 1 -o missing/maze.txt

for seed in 1 2 3 4 5 6; do
    single=$("$tool" descent --seed "$seed" 2>/dev/null <<<$'0\n12') || true
    check 0 '*Successfully created maze.txt with dictionary keys and values!' --set --size 12 --seed "$seed"
    printed=$("$tool" descent --set --size 12 --seed "$seed")
    [[ $printed == "$single"* ]] || exit 1
    diff maze.txt <(sed -n 's/^Valid path found: //p' <<<"$printed" | awk '{ print "Maze" NR ": " $0 }')
    [[ $(wc -l <maze.txt) -eq 10 ]] || exit 1
done
