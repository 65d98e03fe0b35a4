# Reads level 1 or 2 as `mazetool board` prints it, and prints the keys that win it, as xdotool names them.
BEGIN {
    split("0 -1 0 1", row_step)
    split("-1 0 1 0", column_step)
    split("Left Up Right Down a w d s", key_name)
    letters = "abcdefghijklmnopqrstuvwxyz"
}

{
    for (column = 1; column <= length($0); column++) {
        mark = substr($0, column, 1)
        # In level 2 the player stands on green and the exit on blue.
        tile[NR, column] = mark == "#" || mark == "_" || (level == 2 && mark == "E")
        if (mark ~ /[@CE]/) piece[mark == "C" ? "C" (++coins) : mark] = NR SUBSEP column
    }
}

function neighbour(cell, direction,    at) {
    split(cell, at, SUBSEP)
    return (at[1] + row_step[direction]) SUBSEP (at[2] + column_step[direction])
}

# Fills `steps` for the cells of one tile that are joined to `source`.
function spread(source,    queue, head, tail, direction, cell) {
    split("", steps)
    steps[queue[tail = 1] = source] = 0
    for (head = 1; head <= tail; head++) {
        for (direction = 1; direction <= 4; direction++) {
            cell = neighbour(queue[head], direction)
            if ((cell in tile) && !(cell in steps) && tile[cell] == tile[source]) {
                steps[cell] = steps[queue[head]] + 1
                queue[++tail] = cell
            }
        }
    }
}

# Arrows and WASD take turns, so that no tap can be taken for a key repeating.
function walk(from, to,    direction, cell) {
    spread(to)
    for (direction = 1; from != to; direction = direction % 4 + 1) {
        cell = neighbour(from, direction)
        if ((cell in steps) && steps[cell] < steps[from]) {
            print key_name[direction + 4 * (taps++ % 2)]
            from = cell
        }
    }
}

function fill(row, column,    cell, letter) {
    if ((row, column) in painted) return
    spread(row SUBSEP column)
    for (cell in steps) painted[cell] = 1
    letter = substr(letters, (column - 1) % 26 + 1, 1)
    print substr(letters, row, 1), letter, (column > 26 ? letter : ""), "Return"
}

END {
    if (level == 1) {
        spread(piece["@"])
        near = steps[piece["C1"]] < steps[piece["C2"]] ? 1 : 2
        walk(piece["@"], piece["C" near])
        walk(piece["C" near], piece["C" (3 - near)])
        walk(piece["C" (3 - near)], piece["E"])
    } else {
        split(piece["@"], start, SUBSEP)
        split(piece["E"], goal, SUBSEP)
        row = start[1] + 0
        for (column = start[2] + 0; column != goal[2]; column += column < goal[2] ? 1 : -1) fill(row, column)
        for (; row != goal[1]; row += row < goal[1] ? 1 : -1) fill(row, column)
        fill(row, column)
    }
}
