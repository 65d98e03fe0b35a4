#!/usr/bin/env bash
# mazetool autoplay and verify: their lines, their boards and their exit status.
set -euo pipefail
tool=$1/mazetool
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
replay=$work/game.replay

# ends_with STATUS PATTERN COMMAND...: and says so in one line.
ends_with() {
    local status=0
    "$tool" "${@:3}" >"$work/out" 2>"$work/error" || status=$?
    if [[ $status != "$1" || $(wc -l <"$work/error") -ne 1 ]] || ! grep -q "$2" "$work/error"; then
        echo "${*:3}: status $status, and: $(cat "$work/error")" >&2
        exit 1
    fi
}

"$tool" autoplay --seed 7 --level 2 --zombies 20 -o "$replay" >"$work/played"
sed -E 's/(moves|par) [0-9]+/\1 N/g' "$work/played" | diff - <(printf 'level %s: won, moves N, par N%s\n' \
    2 '' 3 ', zombies 20' 4 ', zombies 4')
"$tool" verify - <"$replay" | diff "$work/played" -

# As Notepad saves it under the name "Unicode".
{ printf '\xFF\xFE' && sed 's/$/\r/' "$replay" | iconv -t UTF-16LE; } | "$tool" verify - | diff "$work/played" -

# Each level begins with the board that `board` prints, and no board is printed twice running.
"$tool" verify --boards "$replay" >"$work/boards"
for level in 2 3 4; do
    awk -v head="level $level tick 0" '/^level/ { on = $0 == head; next } on' "$work/boards" |
        diff - <("$tool" board --seed 7 --level "$level" --zombies 20)
done
awk '/^level/ { if (NR > 1 && board == last) exit 1; last = board; board = ""; next } { board = board $0 }' "$work/boards"
grep -q '^level 3 tick 30$' "$work/boards"

sed -E 's/^(15 fill .*) [0-9a-f]{8}$/\1 00000000/' "$replay" >"$work/drifted"
ends_with 1 'at tick 15$' verify "$work/drifted"
sed '$d' "$replay" >"$work/cut"
ends_with 2 'cut short' verify "$work/cut"
[[ ! -s $work/out ]] || exit 1
ends_with 2 'at most 4200 bytes' verify - < <(echo 'mazebound replay 1' && tr '\0' x </dev/zero 2>/dev/null)
ends_with 2 'blank lines' verify - < <(echo 'mazebound replay 1' && yes '' 2>/dev/null)
ends_with 2 'not a replay' verify "$work/played"
ends_with 2 'cannot open' verify "$work/missing"
ends_with 2 'no replay given' verify
ends_with 2 'needs --seed' autoplay
ends_with 2 'missing' autoplay --seed 1 --level 4 -o "$work/missing/game.replay"
