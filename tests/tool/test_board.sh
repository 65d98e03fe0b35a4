#!/usr/bin/env bash
# mazetool board prints each level's board, and refuses bad flags in one line.
set -euo pipefail
tool=$1/mazetool

expect() {
    [[ $2 == "$3" ]] || { echo "$1: got '$2', expected '$3'" >&2; exit 1; }
}

# check_board SIZE PIECES FLAGS...
check_board() {
    local board
    board=$("$tool" board --seed 7 "${@:3}")
    expect "size of ${*:3}" "$(awk '{ cells += length($0) } END { print NR "x" cells / NR }' <<<"$board")" "$1"
    expect "pieces of ${*:3}" "$(tr -d '#._ \n' <<<"$board" | fold -w1 | LC_ALL=C sort | tr -d '\n')" "$2"
    expect "second run of ${*:3}" "$("$tool" board --seed 7 "${@:3}")" "$board"
}

# check_refusal CAUSE FLAGS...
check_refusal() {
    local message status=0
    message=$("$tool" board "${@:2}" 2>&1) || status=$?
    expect "status of ${*:2}" "$status" 2
    [[ $message == *"$1"* && $message != *$'\n'* ]] || expect "message of ${*:2}" "$message" "one line on $1"
}

check_board 21x70 @CCE --level 1
check_board 19x50 @E --level 2
check_board 25x50 @EMZZZZ --level 3
check_board 25x50 @EMZZZZZZ --level 3 --wall-probability 100% --zombies 6
check_board 21x49 @CCCCCCCCCCEZZZZ --level 4
check_refusal 'needs --level and --seed' --level 1
check_refusal 'from 1 to 4' --level 5 --seed 1
check_refusal 'needs a value' --level 1 --seed
check_refusal 'from 4 to 200' --level 3 --seed 1 --zombies 201
check_refusal 'unknown flag' --colour
