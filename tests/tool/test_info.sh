#!/usr/bin/env bash
# mazetool info says how it read a file, or why it could not.
set -euo pipefail
tool=$1/mazetool

# says PART FILE: the output, or the message and status, must hold PART.
says() {
    local output
    output=$("$tool" info "${@:2}" 2>&1 || echo "status $?")
    [[ $output == *"$1"* ]] || { echo "info ${*:2}: '$output' lacks '$1'" >&2; exit 1; }
}

says $'format: line art\nrows: 1\ncolumns: 2\nunit: rooms\nregions: 2\nstart: (0, 0)\ngoals: (0, 1)' - \
    <<<$'+-+-+\n|S|E|\n+-+-+'
says $'regions: 2\nstart: none\ngoals: none\nnote:' --wall X - <<<'**X*'
says $'format: character grid\nrows: 21\ncolumns: 70' - < <("$tool" board --level 1 --seed 7)
says $'standard input is empty\nstatus 2' - </dev/null
says 'cannot open' "$1/no-such-maze.txt"
says 'directory' "$1"
says 'no maze file given'
says $'goals: (0, 2)\nlines: 2-2' - <<<$'A title\nS.E'
says $'start: (0, 2)\ngoals: (0, 0)' --start 2 --goal 3 --lines 2-2 - <<<$'7\n302'
says $'--wall CHARS with every symbol that is wall\nstatus 2' - <<<$'-----\n-S E-\n-----'
says 'first and last line' --lines 2 - <<<'S.E'
says $'columns: 3\nunit: squares\nregions: 1\nstart: (0, 1)' --indent 3 --pitch 2 - <<<$'1: ##SS##\n2: ##  EE'
says 'the pitch' --pitch 0 - <<<'S.E'
