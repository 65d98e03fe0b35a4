#!/usr/bin/env bash
# mazetool worksheet: its files against generate, descent and solve, and what it does to a folder.
set -euo pipefail
tool=$1/mazetool
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

fail() {
    echo "$1" >&2
    exit 1
}

worksheet() { "$tool" worksheet "$@" >printed; }

# refuses CAUSE FLAGS...
refuses() {
    local status=0
    worksheet "${@:2}" 2>message || status=$?
    [[ $status == 2 && $(<message) == *"$1"* && ! -s printed ]] || fail "${*:2}: status $status, $(<message)"
}

# page FILE NUMBER
page() { sed -n "/<h1>Maze $2</,/<\/section>/p" "$1" | sed '/class="cells/s/<[^>]*>//g'; }

# Runs the command at the foot of a page.
remake() { sed -n 's/.*<span>mazetool \(.*\)<\/span><\/footer>/\1/p' | xargs "$tool" || true; }

different() { cksum "$1"/maze-*.txt | cut -d' ' -f1 | sort -u | wc -l; }

worksheet --count 12 --size 9x12 --algorithm prim --loops .45 --seed 7 -o 'new/<b>'
for number in {1..12}; do
    maze=$(printf 'new/<b>/maze-%02d.txt' "$number")
    key=$(page 'new/<b>/key.html' "$number")
    page 'new/<b>/sheets.html' "$number" | remake | cmp - "$maze"
    length=$("$tool" solve "$maze" | sed -n 's/^length: //p')
    ways=$("$tool" solve "$maze" --all --max-length "$length" | wc -l)
    [[ $ways -eq 1 ]] && claim='the only shortest path' || claim="one of <b>$((ways)) shortest paths"
    [[ $key == *"Length: $length cells"*"$claim"*"$("$tool" solve "$maze" | sed -n 's/^path: //p')"* ]] ||
        fail "the key of $maze is not '$length cells, $claim'"
done
[[ $(grep -c 'class="solution"' 'new/<b>/sheets.html') == 0 ]] || fail 'the sheets show a solution'

# With every wall open, the paths are those of a lattice of 40 by 40 steps: 80 choose 40, which passes 2^64.
worksheet --count 1 --size 83x83 --loops 1 -o open
grep -q 'one of <b>107507208733336176461620 shortest' open/key.html
[[ $(grep -c 'v0[m"]' open/sheets.html) == 0 ]] || fail 'a wall is a stroke of no length, which a PDF loses'

# Counts the paths of a Descent file by walking each one.
walk_down() {
    awk 'function walk(r, c) {
             if (c < 0 || substr(rows[r], c + 1, 1) != "G") return 0
             return r == last ? c == goal : walk(r + 1, c - 1) + walk(r + 1, c) + walk(r + 1, c + 1)
         }
         /^[GRY]+$/ { rows[NR - 1] = $0 } /^Source/ { start = $6 } /^Dest/ { last = $4; goal = $6 }
         END { print walk(0, start) }' "$1"
}

worksheet --count 20 --descent --seed 7 -o down
for number in {1..20}; do
    maze=$(printf 'down/maze-%02d.txt' "$number")
    solved=$(page down/key.html "$number" | remake)
    sed '$d' <<<"$solved" | cmp - "$maze"
    case $(walk_down "$maze") in
    0) claim='does not exist' ;;
    1) claim='the only path' ;;
    *) claim="one of <b>$(walk_down "$maze") paths" ;;
    esac
    [[ $(page down/key.html "$number") == *"$claim"*"$(sed -n 's/^Valid path found: //p' <<<"$solved")"* ]] ||
        fail "the key of $maze is not '$claim'"
done

if grep -iE 'mazetool|seed|class="solution"|path found|not exist' down/sheets.html down/maze-*; then
    fail 'a Descent sheet gives its answer away'
fi

# Three by three rooms have 192 spanning trees.
worksheet --count 192 --size 7x7 --algorithm wilson -o all
[[ $(different all) -eq 192 ]] || fail 'some mazes are the same'
refuses 'only 192 different mazes of 7x7' --count 193 --size 7x7 --algorithm wilson -o none
refuses '--loops below 1' --count 2 --size 21x21 --loops 1 -o none
refuses 'from 1 to 1000' --count 1001 --size 9x9 -o none
refuses 'from 3 to 201' --count 1 --size 9x202 -o none
refuses 'from 3 to 60' --count 1 --descent --size 61 -o none
refuses 'too small' --count 1 --size 3x3 -o none
refuses 'do not go with --descent' --count 1 --descent --loops .1 -o none
refuses 'needs --size' --count 1 -o none
refuses 'needs --count' --size 9x9 -o none
refuses 'needs -o' --count 1 --size 9x9
[[ ! -e none ]] || fail 'a refusal made the folder'

# leaves CAUSE FLAGS...: refused, with the folder as it was.
leaves() {
    rm -rf before
    cp -R week before
    refuses "$@" -o week
    diff -r before week
}

# A folder that is used again.
for shape in --size=21x21 --descent; do
    rm -rf week whole
    worksheet --count 2 $shape -o week
    seed=$(sed 's/.*(seed \(.*\))/\1/' printed)
    worksheet --count 4 $shape --seed "$seed" -o whole
    echo notes | tee week/notes.txt >whole/notes.txt
    sed $'s/$/\r/' week/maze-02.txt >whole/maze-02.txt
    cp whole/maze-02.txt week
    leaves 'of 2 mazes, not 1' --count 1 $shape
    leaves 'other mazes' --count 4 $shape --seed $((seed + 1))
    leaves 'other mazes' --count 4 --size 9x9
    # The new mazes fit in this limit, and the pages do not.
    (ulimit -f 4 && refuses 'too large' --count 4 $shape -o week)
    diff -r before week
    (ulimit -f 4 && refuses 'too large' --count 4 $shape -o none)
    [[ ! -e none ]] || fail 'a failed write left a folder'
    for name in maze-01.txt maze-04.txt maze-09.txt key.html; do
        cp -R week kept
        echo mine >week/$name
        leaves "week/" --count 4 $shape
        rm -r week
        mv kept week
    done
    mkdir week/maze-04.txt
    leaves 'cannot write week/maze-04.txt' --count 4 $shape
    rmdir week/maze-04.txt
    worksheet --count 4 $shape -o week
    diff -r whole week

    rm week/maze-*
    leaves 'other mazes' --count 4 $shape --seed $((seed + 1))
    rm week/key.html
    leaves 'has a worksheet' --count 4 $shape --seed $((seed + 1))
    cp whole/* week
    worksheet --count 1 $shape --seed $((seed + 1)) -o week --force
    [[ $(echo week/*) == 'week/key.html week/maze-01.txt week/notes.txt week/sheets.html' ]] || fail 'old mazes are left'
    ! cmp -s {whole,week}/maze-01.txt || fail '--force changed no maze'
done
refuses 'cannot make the folder week/notes.txt/' --count 1 --size 9x9 -o week/notes.txt/in
refuses 'cannot write week/notes.txt/' --count 1 --size 9x9 -o week/notes.txt

# A folder that a release wrote.
cp -R "$2/tests/release/32d076b/worksheet" released
worksheet --count 2 --descent --size 3 -o released
cmp released/maze-01.txt "$2/tests/release/32d076b/worksheet/maze-01.txt"
[[ -s released/maze-02.txt ]] || fail 'no maze was added'

# check takes each file as it stands, and agrees with the key.
for set in 'new/<b>' down; do
    [[ $set == down ]] && flag=--descent || flag=--shortest
    for number in {1..12}; do
        page "$set/key.html" "$number" | sed -n '/^\[/p' | grep . >answer || echo None >answer
        "$tool" check "$flag" "$(printf '%s/maze-%02d.txt' "$set" "$number")" answer
    done
done
