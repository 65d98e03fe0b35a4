#include "engine/level.h"

static char terrain_letter(const Board *board, const State *state, Cell cell)
{
    const Rules *rules = board->rules;
    if (rules->letter_at != NULL && rules->letter_at(board, state, cell) != '\0') {
        return rules->letter_at(board, state, cell);
    }
    return rules->tile_letters[grid_tile(&board->grid, cell)];
}

static void put(char *text, const Grid *grid, Cell cell, char letter)
{
    text[cell.row * (grid->columns + 1) + cell.column] = letter;
}

static void put_pieces(char *text, const Board *board, const State *state)
{
    const Grid *grid = &board->grid;
    put(text, grid, board->exit, 'E');
    for (int32_t i = 0; i < board->coin_count; i++) {
        if (!coin_set_has(state->coins, i)) {
            put(text, grid, board->coins[i], 'C');
        }
    }
    put(text, grid, state->player, '@');
    for (int32_t i = 0; i < board->zombie_count; i++) {
        put(text, grid, state->zombies[i].cell, 'Z');
    }
    for (int32_t i = 0; i < board->hunter_count; i++) {
        put(text, grid, state->hunters[i], HUNTER_LETTERS[board->hunters[i].kind]);
    }
    for (int32_t i = 0; board->rules->mover_at != NULL && i < grid_area(grid); i++) {
        const char letter = board->rules->mover_at(board, state, grid_cell(grid, i));
        if (letter != '\0') {
            put(text, grid, grid_cell(grid, i), letter);
        }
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
