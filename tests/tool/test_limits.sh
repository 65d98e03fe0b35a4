#!/usr/bin/env bash
# Input far past a limit is refused in one line, under a cap on memory and on processor time.
set -euo pipefail
tool=$1/mazetool
game=$1/mazebound
replay=$2/tests/replays/rooms.replay
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export TMPDIR=$work

most_seconds=10
most_kib=$((256 * 1024))
most_written_kib=1024
# AddressSanitizer reserves terabytes of addresses as it starts.
if grep -q __asan_init "$tool"; then most_kib=unlimited; fi

# refuses CAUSE COMMAND...
refuses() {
    local status=0
    (ulimit -t "$most_seconds" -f "$most_written_kib" &&
        { [[ $OSTYPE != linux* || $most_kib == unlimited ]] || ulimit -v "$most_kib"; } && exec "${@:2}") \
        >"$work/out" 2>"$work/error" || status=$?
    if [[ $status != 2 || -s $work/out || $(wc -l <"$work/error") -ne 1 ]] || ! grep -q "$1" "$work/error"; then
        echo "${*:2}: expected status 2 and one line on '$1', not $status: $(head -c 500 "$work/error")" >&2
        exit 1
    fi
}

# line LENGTH CHARACTER, with no line break.
line() { head -c "$1" /dev/zero 2>/dev/null | tr '\0' "$2" 2>/dev/null; }
gibibyte() { line $((1 << 30)) "$1"; }
long_replay() { echo 'mazebound replay 1' && gibibyte x; }

{ line 4096 '#' && echo && echo "S$(line 4094 .)E"; } >"$work/widest"
{ line 4097 '#' && echo && echo "S$(line 4095 .)E"; } >"$work/too-wide"
"$tool" solve "$work/widest" >"$work/out"
grep -qx 'length: 4096' "$work/out"
refuses 4096 "$tool" solve "$work/too-wide"
refuses 4096 "$tool" generate --size 5x4097
refuses 4096 "$tool" descent --size 4097

refuses '64 MiB' "$tool" solve - < <(gibibyte '#')
refuses 65536 "$tool" solve - < <(gibibyte '#' | head -c 70000)
refuses 'not a replay' "$tool" verify - < <(gibibyte x)
refuses 'at most 4200 bytes' "$tool" verify - < <(long_replay)
refuses 'at most 255 bytes' "$tool" solve "$work/widest" --queries - < <(gibibyte 1)
refuses '4096 by 4096' "$tool" descent --maze - --from 0,0 --to 1,1 < <(gibibyte G)
refuses 'longer than' "$tool" descent --maze - --from 0,0 --to 1,1 < <(gibibyte ' ')
refuses 'at most 127 bytes' "$tool" descent < <(gibibyte 1)

sed 's/^stop 31 /stop 1000000000000 /' "$replay" >"$work/late-stop"
sed 's/^30 step /1000000000000 step /' "$replay" >"$work/late-step"
refuses 'at most 100 hours' "$tool" verify "$work/late-stop"
refuses 'at most 100 hours' "$tool" verify "$work/late-step"

[[ -x $game ]] || exit 0
opens=("$game" --screenshot "$work/frame.bmp")
refuses 4096 "${opens[@]}" "$work/too-wide"
refuses 'at most 100 hours' "${opens[@]}" "$work/late-stop"
refuses '64 MiB' "${opens[@]}" - < <(gibibyte '#')
refuses 'at most 4200 bytes' "${opens[@]}" - < <(long_replay)

# A pipe is read as it comes, so what lies within the limits must still arrive whole.
"$tool" generate --size 21x41 --seed 1 >"$work/maze"
for file in "$work/maze" "$replay"; do
    "${opens[@]}" - <"$file"
    mv "$work/frame.bmp" "$work/from-file.bmp"
    "${opens[@]}" - < <(cat "$file")
    cmp "$work/frame.bmp" "$work/from-file.bmp"
done
