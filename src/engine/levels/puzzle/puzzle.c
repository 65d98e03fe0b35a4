#include "engine/levels/puzzle/hunt.h"

#include <string.h>

Tile puzzle_tile(const Puzzle *puzzle, Cell cell)
{
    const bool inside = cell_exists(cell) && cell.row < puzzle->rows && cell.column < puzzle->columns;
    return inside ? (Tile)puzzle->tiles[cell.row * puzzle->columns + cell.column] : TILE_WALL;
}

char puzzle_letter(const Puzzle *puzzle, Cell cell)
{
    for (int32_t i = 0; i < puzzle->hunter_count; i++) {
        if (cell_equal(puzzle->hunters[i].cell, cell)) {
            return HUNTER_LETTERS[puzzle->hunters[i].kind];
        }
    }
    if (cell_equal(cell, puzzle->player) || cell_equal(cell, puzzle->exit)) {
        return cell_equal(cell, puzzle->player) ? '@' : 'E';
    }
    const bool has_coin = cells_find(puzzle->coins, puzzle->coin_count, cell) >= 0;
    return (char)(has_coin ? 'C' : PUZZLE_TILE_LETTERS[puzzle_tile(puzzle, cell)]);
}

void puzzle_begin(Puzzle *puzzle, int32_t rows, int32_t columns)
{
    *puzzle = (Puzzle){.rows = rows, .columns = columns, .player = NO_CELL, .exit = NO_CELL};
}

static bool put_only(Cell *place, Cell cell, const char *piece, Failure *failure)
{
    if (cell_exists(*place)) {
        return FAIL(failure, "a second %s; a puzzle has one", piece);
    }
    *place = cell;
    return true;
}

static bool put_coin(Puzzle *puzzle, Cell cell, Failure *failure)
{
    if (puzzle->coin_count == PUZZLE_MAX_COINS) {
        return FAIL(failure, "a puzzle has at most %d coins", PUZZLE_MAX_COINS);
    }
    puzzle->coins[puzzle->coin_count++] = cell;
    return true;
}

static bool put_hunter(Puzzle *puzzle, Hunter hunter, Failure *failure)
{
    if (puzzle->hunter_count == PUZZLE_MAX_HUNTERS) {
        return FAIL(failure, "a puzzle has at most %d hunters", PUZZLE_MAX_HUNTERS);
    }
    puzzle->hunters[puzzle->hunter_count++] = hunter;
    return true;
}

bool puzzle_put(Puzzle *puzzle, Cell cell, char letter, Failure *failure)
{
    const size_t tile = strcspn(PUZZLE_TILE_LETTERS, (char[]){letter, '\0'});
    switch (letter) {
    case '@':
        return put_only(&puzzle->player, cell, "player @", failure);
    case 'E':
        return put_only(&puzzle->exit, cell, "exit E", failure);
    case 'C':
        return put_coin(puzzle, cell, failure);
    case 'Z':
    case 'R':
        return put_hunter(puzzle, (Hunter){letter == 'Z' ? HUNTER_ZOMBIE : HUNTER_RUNNER, cell}, failure);
    default:
        if (PUZZLE_TILE_LETTERS[tile] == '\0') {
            return FAIL(failure, "a puzzle's cells are # . _ @ E C Z and R");
        }
        puzzle->tiles[cell.row * puzzle->columns + cell.column] = (uint8_t)tile;
        return true;
    }
}
