#!/usr/bin/env bash
# mazetool puzzle, and puzzles on the game's command line: their lines and their exit status.
set -euo pipefail
tool=$1/mazetool
game=$1/mazebound
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# gives STATUS OUTPUT COMMAND...
gives() {
    local status=0 output
    output=$("${@:3}" 2>&1) || status=$?
    # shellcheck disable=SC2053 # the expected output is a pattern
    [[ $status == "$1" && $output == $2 ]] || { echo "${*:3}: status $status, and: $output" >&2; exit 1; }
}

printf 'mazebound puzzle 1\ntitle Cold Feet\npots 1\n@____Z.E\n' >cold
printf 'mazebound puzzle 1\n@.Z.E\n' >lost
printf '#####\n#S.E#\n#####\n' >maze

gives 0 $'par: 8\nmoves: WRRRRRRR\ncode: P2M39656SDKZ84' "$tool" puzzle cold
gives 0 "$(grep -v title cold)" "$tool" puzzle --code p2m3-9656-sdkz-84
gives 1 'par: none' "$tool" puzzle - <lost
gives 0 $'outcome: won\nturns: 8' "$tool" puzzle cold --moves 'LUw rrrrrrr LLL' -o won.replay
gives 0 'puzzle 1: won, moves 8, par 8' "$tool" verify won.replay
gives 0 $'puzzle 1 tick 0\n@____Z.E\n*\n.@+++..E\n*\n.++++..@' "$tool" verify --boards won.replay
gives 1 $'outcome: caught\nturns: 5' "$tool" puzzle cold --moves WWWWWRR -o caught.replay
gives 0 'puzzle 1: lost, moves 5, par 8' "$tool" verify caught.replay
gives 1 $'outcome: unfinished\nturns: 0' "$tool" puzzle cold --moves ''
gives 1 $'outcome: caught\nturns: 1' "$tool" puzzle lost --moves RR
gives 0 "$(<won.replay)" "$tool" puzzle cold --moves WRRRRRRR -o -

for source in '--tier 1' '--tier 5 --seed 3' '--number 1' '--number 60' '--date 2028-02-29'; do
    read -ra flags <<<"$source"
    "$tool" puzzle "${flags[@]}" >made
    "$tool" puzzle made >solved
    gives 0 $'outcome: won\nturns: '"$(sed -n 's/^par: //p' solved)" \
        "$tool" puzzle made --moves "$(sed -n 's/^moves: //p' solved)"
    gives 0 "$(grep -v '^title' made)" "$tool" puzzle --code "$(sed -n 's/^code: //p' solved)"
done

gives 2 '*needs a file, --tier*' "$tool" puzzle
gives 2 '*either --tier or --number*' "$tool" puzzle --number 1 --tier 1
gives 2 '*either a file or --date*' "$tool" puzzle cold --date 2026-12-25
gives 2 '*--seed needs --tier' "$tool" puzzle --number 1 --seed 1
gives 2 '*--moves needs a file*' "$tool" puzzle --number 1 --moves R
gives 2 '*needs --moves' "$tool" puzzle cold -o out
gives 2 '*1 to 7*' "$tool" puzzle --tier 8
gives 2 '*1 to 60*' "$tool" puzzle --number 0
gives 2 '*no day*' "$tool" puzzle --date 2026-02-29
gives 2 '*YYYY-MM-DD*' "$tool" puzzle --date 25/12/2026
gives 2 "*character 2 of the moves is 'x'*" "$tool" puzzle cold --moves Rx
gives 2 '*no replay was written*cannot be won' "$tool" puzzle lost --moves R -o out
[[ ! -e out ]] || exit 1
gives 2 '*larger than 32 KiB*' "$tool" puzzle - < <(cat cold && yes '' 2>/dev/null)
gives 2 '*a maze, which mazetool solve reads' "$tool" puzzle maze
gives 2 '*a replay, not a puzzle*' "$tool" puzzle won.replay
for command in solve info verify; do
    gives 2 '*a puzzle, not a *; mazetool puzzle solves it' "$tool" "$command" cold
done

if [[ -f $game ]]; then
    gives 0 '' "$game" cold --screenshot file.bmp
    gives 0 '' "$game" --puzzle P2M39656SDKZ84 --screenshot code.bmp
    gives 0 '' "$game" --puzzle 60 --screenshot book.bmp
    tail -n +2 cold >headless
    gives 2 '*needs the first line*' "$game" headless --screenshot out
    gives 2 '*lost: the board cannot be won' "$game" lost --screenshot out
    gives 2 '*1 to 60*' "$game" --puzzle 61 --screenshot out
    gives 2 '*character 8 seems wrong' "$game" --puzzle P2M39657SDKZ84 --screenshot out
    gives 2 '*--puzzle does not go with a file' "$game" --puzzle 1 cold --screenshot out
fi
