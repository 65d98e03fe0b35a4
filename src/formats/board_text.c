#include "formats/board_text.h"

#include "engine/flood.h"
#include "formats/descent_text.h"

const char *board_text_tile_letters(LevelId level)
{
    static const char *const LETTERS[LEVEL_COUNT] = {
        [LEVEL_COINS] = ".#",
        [LEVEL_FLOOD] = " _",
        [LEVEL_ZOMBIES] = ".#",
        [LEVEL_LIGHT] = ".#",
        [LEVEL_DESCENT] = DESCENT_LETTERS,
        [LEVEL_MAZE] = ".#",
    };
    return LETTERS[level];
}

static char terrain_letter(const Board *board, const State *state, Cell cell)
{
    if (board->level == LEVEL_FLOOD && flood_is_painted(board, state, cell)) {
        return '.';
    }
    return board_text_tile_letters(board->level)[grid_tile(&board->grid, cell)];
}

static void put(char *text, const Grid *grid, Cell cell, char letter)
{
    text[cell.row * (grid->columns + 1) + cell.column] = letter;
}

static void put_pieces(char *text, const Board *board, const State *state)
{
    const Grid *grid = &board->grid;
    put(text, grid, board->exit, 'E');
    for (int32_t i = 0; i < board->goals.count; i++) {
        put(text, grid, board->goals.cells[i], 'E');
    }
    if (cell_exists(board->map) && !state->has_map) {
        put(text, grid, board->map, 'M');
    }
    for (int32_t i = 0; i < board->coin_count; i++) {
        if (!coin_set_has(state->coins, i)) {
            put(text, grid, board->coins[i], 'C');
        }
    }
    put(text, grid, state->player, '@');
    for (int32_t i = 0; i < board->zombie_count; i++) {
        put(text, grid, state->zombies[i].cell, 'Z');
    }
}

char *board_text(const Board *board, const State *state)
{
    const Grid *grid = &board->grid;
    char *text = calloc((size_t)grid->rows * (size_t)(grid->columns + 1) + 1, 1);
    if (text == NULL) {
        return NULL;
    }
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        for (cell.column = 0; cell.column < grid->columns; cell.column++) {
            put(text, grid, cell, terrain_letter(board, state, cell));
        }
        put(text, grid, cell, '\n');
    }
    put_pieces(text, board, state);
    return text;
}
