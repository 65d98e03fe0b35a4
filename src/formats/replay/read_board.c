#include <string.h>

#include "engine/checksum.h"
#include "formats/board_text.h"
#include "formats/replay/parts.h"

enum { MAX_GOALS = GRID_MAX_SIDE * GRID_MAX_SIDE };

static bool read_size(Reader *reader, Board *board)
{
    const Rules *rules = level_rules(board->level);
    int32_t rows = 0;
    int32_t columns = 0;
    return reader_expect(reader, "board") && reader_expect(reader, LEVEL_WORDS.words[board->level]) &&
           reader_int(reader, "the number of rows", 1, rules->max_rows, &rows) &&
           reader_int(reader, "the number of columns", 1, rules->max_columns, &columns) &&
           reader_end_line(reader) &&
           (grid_create(&board->grid, rows, columns, TILE_FLOOR) || FAIL_NO_MEMORY(reader->failure));
}

static bool read_properties(Reader *reader, Board *board)
{
    return reader_int_line(reader, "variant", 0, GAME_MAX_BOARDS, &board->variant) &&
           reader_int_line(reader, "wall-permille", 0, PERMILLE, &board->wall_permille) &&
           reader_yes_line(reader, "rooms", &board->in_rooms) &&
           (!board->in_rooms || board->level == LEVEL_MAZE ||
            FAIL(reader->failure, "only a maze from a file has rooms"));
}

/* Pieces are drawn for the eye alone. They stand on floor, and the lines after the rows say where. */
static bool read_row(Reader *reader, Board *board, int32_t row)
{
    const char *letters = board_text_tile_letters(board->level);
    const char *text = NULL;
    size_t length = 0;
    if (!reader_bars(reader, &text, &length)) {
        return false;
    }
    if (length != (size_t)board->grid.columns) {
        return FAIL(reader->failure, "the row has %zu squares, not %d", length, board->grid.columns);
    }
    for (int32_t column = 0; column < board->grid.columns; column++) {
        const char *letter = strchr(letters, text[column]);
        if (letter != NULL) {
            grid_set(&board->grid, (Cell){row, column}, (Tile)(letter - letters));
        } else if (strchr("@ECMZ", text[column]) == NULL) {
            return FAIL(reader->failure, "the row holds an unknown square, in column %d", column);
        }
    }
    return reader_end_line(reader);
}

static bool read_rows(Reader *reader, Board *board)
{
    bool read = true;
    for (int32_t row = 0; read && row < board->grid.rows; row++) {
        read = read_row(reader, board, row);
    }
    return read;
}

static bool read_place(Reader *reader, const Board *board, Cell *cell)
{
    return reader_cell(reader, &board->grid, cell) && reader_end_line(reader);
}

static bool read_colour(Reader *reader, Board *board, Cell cell)
{
    int32_t tile = 0;
    const bool read = reader_choice(reader, &COLOUR_WORDS, &tile);
    grid_set(&board->grid, cell, (Tile)tile);
    return read;
}

static bool read_ends(Reader *reader, Board *board)
{
    if (!reader_expect(reader, "start") || !read_place(reader, board, &board->start) ||
        !reader_expect(reader, "exit") || !read_place(reader, board, &board->exit)) {
        return false;
    }
    return board->level != LEVEL_FLOOD ||
           (reader_expect(reader, "under") && read_colour(reader, board, board->start) &&
            read_colour(reader, board, board->exit) && reader_end_line(reader));
}

static bool has_room(const Reader *reader, int32_t count, int32_t limit, const char *pieces)
{
    return count < limit || FAIL(reader->failure, "this board has at most %d %s", limit, pieces);
}

static bool read_goal(Reader *reader, Board *board)
{
    Cell goal;
    return has_room(reader, board->goals.count, board->level == LEVEL_MAZE ? MAX_GOALS : 0, "goals") &&
           read_place(reader, board, &goal) &&
           (cell_list_push(&board->goals, goal) || FAIL_NO_MEMORY(reader->failure));
}

static bool read_zombie(Reader *reader, Board *board)
{
    if (!has_room(reader, board->zombie_count, MAX_ZOMBIES, "zombies")) {
        return false;
    }
    ZombieStart *zombie = &board->zombies[board->zombie_count++];
    return reader_cell(reader, &board->grid, &zombie->cell) && reader_hex64(reader, &zombie->seed) &&
           reader_end_line(reader);
}

static bool read_pieces(Reader *reader, Board *board)
{
    bool read = !reader_accept(reader, "map") || read_place(reader, board, &board->map);
    while (read && reader_accept(reader, "coin")) {
        read = has_room(reader, board->coin_count, MAX_COINS, "coins") &&
               read_place(reader, board, &board->coins[board->coin_count++]);
    }
    while (read && reader_accept(reader, "goal")) {
        read = read_goal(reader, board);
    }
    while (read && reader_accept(reader, "zombie")) {
        read = read_zombie(reader, board);
    }
    return read;
}

static bool read_check(Reader *reader, Board *board)
{
    uint64_t checksum = 0;
    if (!reader_expect(reader, "check") || !reader_hex64(reader, &checksum)) {
        return false;
    }
    if (checksum != board_checksum(board)) {
        reader->drifted = true;
        return FAIL(reader->failure, "the board does not match its checksum, so it drifts at tick 0");
    }
    return board_prepare(board, reader->failure) && reader_end_line(reader);
}

bool replay_read_board(Reader *reader, Board *board)
{
    return read_size(reader, board) && read_properties(reader, board) && read_rows(reader, board) &&
           read_ends(reader, board) && read_pieces(reader, board) && read_check(reader, board);
}
