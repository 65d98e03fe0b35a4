#include <string.h>

#include "engine/level.h"
#include "store/replay/reader.h"

static bool read_size(ReplayReader *reader, Board *board)
{
    const Rules *rules = board->rules;
    int32_t rows = 0;
    int32_t columns = 0;
    return reader_expect(reader, "board") && reader_expect(reader, board->rules->word) &&
           reader_int(reader, "the number of rows", 1, rules->max_rows, &rows) &&
           reader_int(reader, "the number of columns", 1, rules->max_columns, &columns) &&
           reader_end_line(reader) &&
           (grid_create(&board->grid, rows, columns, TILE_FLOOR) || FAIL_NO_MEMORY(reader->failure));
}

static bool read_properties(ReplayReader *reader, Board *board)
{
    return reader_int_line(reader, "variant", 0, GAME_MAX_BOARDS, &board->variant) &&
           reader_int_line(reader, "wall-permille", 0, PERMILLE, &board->wall_permille) &&
           reader_yes_line(reader, "rooms", &board->in_rooms) &&
           (!board->in_rooms || board->rules->may_have_rooms ||
            FAIL(reader->failure, "only a maze from a file has rooms"));
}

static bool is_piece_letter(const Board *board, char letter)
{
    const Rules *rules = board->rules;
    for (int32_t i = 0; i < rules->line_count; i++) {
        if (rules->lines[i].letter == letter) {
            return true;
        }
    }
    return strchr(board_is_hunted(board) ? "@ECMZR" : "@ECMZ", letter) != NULL;
}

/* Pieces are drawn for the eye alone. They stand on floor, and the lines after the rows say where. */
static bool read_row(ReplayReader *reader, Board *board, int32_t row)
{
    const char *letters = board->rules->tile_letters;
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
        } else if (!is_piece_letter(board, text[column])) {
            return FAIL(reader->failure, "the row holds an unknown square, in column %d", column);
        }
    }
    return reader_end_line(reader);
}

static bool read_place(ReplayReader *reader, const Board *board, Cell *cell)
{
    return reader_cell(reader, &board->grid, cell) && reader_end_line(reader);
}

static bool read_ends(ReplayReader *reader, Board *board)
{
    return reader_expect(reader, "start") && read_place(reader, board, &board->start) &&
           reader_expect(reader, "exit") && read_place(reader, board, &board->exit);
}

static bool has_room(const ReplayReader *reader, int32_t count, int32_t limit, const char *pieces)
{
    return count < limit || FAIL(reader->failure, "this board has at most %d %s", limit, pieces);
}

static bool read_zombie(ReplayReader *reader, Board *board)
{
    if (!has_room(reader, board->zombie_count, MAX_ZOMBIES, "zombies")) {
        return false;
    }
    ZombieStart *zombie = &board->zombies[board->zombie_count++];
    return reader_cell(reader, &board->grid, &zombie->cell) && reader_hex64(reader, &zombie->seed) &&
           reader_end_line(reader);
}

static bool read_hunters(ReplayReader *reader, Board *board)
{
    for (;;) {
        const bool runs = reader_accept(reader, HUNTER_WORDS[HUNTER_RUNNER]);
        if (!runs && !reader_accept(reader, HUNTER_WORDS[HUNTER_ZOMBIE])) {
            return true;
        }
        Hunter hunter = {.kind = runs ? HUNTER_RUNNER : HUNTER_ZOMBIE};
        if (!has_room(reader, board->hunter_count, MAX_HUNTERS, "hunters") ||
            !read_place(reader, board, &hunter.cell)) {
            return false;
        }
        board->hunters[board->hunter_count++] = hunter;
    }
}

static bool read_tile_under(ReplayReader *reader, Board *board, const BoardLine *line, Cell cell)
{
    const Vocabulary tiles = {line->noun, line->tile_words, (int32_t)strlen(board->rules->tile_letters)};
    int32_t tile = 0;
    const bool read = reader_choice(reader, &tiles, &tile);
    grid_set(&board->grid, cell, (Tile)tile);
    return read;
}

static bool read_places(ReplayReader *reader, Board *board, const BoardLine *line)
{
    CellList *places = board_field(board, line);
    bool read = true;
    while (read && reader_accept(reader, line->key)) {
        Cell place;
        read = has_room(reader, places->count, line->most, line->noun) && read_place(reader, board, &place) &&
               (cell_list_push(places, place) || FAIL_NO_MEMORY(reader->failure));
    }
    return read;
}

static bool read_own_line(ReplayReader *reader, Board *board, const BoardLine *line)
{
    switch (line->kind) {
    case LINE_NUMBER:
        return reader_int_line(reader, line->key, 0, line->most, board_field(board, line));
    case LINE_LIMIT:
        return !reader_accept(reader, line->key) ||
               (reader_int(reader, line->key, 1, line->most, board_field(board, line)) &&
                reader_end_line(reader));
    case LINE_PLACE:
        return !reader_accept(reader, line->key) || read_place(reader, board, board_field(board, line));
    case LINE_PLACES:
        return read_places(reader, board, line);
    case LINE_UNDER:
        return reader_expect(reader, line->key) && read_tile_under(reader, board, line, board->start) &&
               read_tile_under(reader, board, line, board->exit) && reader_end_line(reader);
    }
    return false;
}

static bool read_own_lines(ReplayReader *reader, Board *board)
{
    bool read = true;
    for (int32_t i = 0; read && i < board->rules->line_count; i++) {
        read = read_own_line(reader, board, &board->rules->lines[i]);
    }
    return read;
}

/* Another level's piece is named as such, which says more than that another word was expected. */
static bool refuse_foreign_line(ReplayReader *reader, const Board *board)
{
    for (LevelId level = 0; level < LEVEL_COUNT; level++) {
        const Rules *other = level_rules(level);
        for (int32_t i = 0; other != board->rules && i < other->line_count; i++) {
            if (other->lines[i].kind != LINE_UNDER && reader_accept(reader, other->lines[i].key)) {
                return FAIL(reader->failure, "a %s board has no %s", board->rules->name,
                            other->lines[i].noun);
            }
        }
    }
    return true;
}

static bool read_pieces(ReplayReader *reader, Board *board)
{
    bool read = read_own_lines(reader, board);
    while (read && reader_accept(reader, "coin")) {
        read = has_room(reader, board->coin_count, MAX_COINS, "coins") &&
               read_place(reader, board, &board->coins[board->coin_count++]);
    }
    while (read && reader_accept(reader, "zombie")) {
        read = read_zombie(reader, board);
    }
    return read && (!board_is_hunted(board) || read_hunters(reader, board)) &&
           refuse_foreign_line(reader, board);
}

static bool read_check(ReplayReader *reader, Board *board)
{
    uint64_t checksum = 0;
    if (!reader_expect(reader, "check") || !reader_hex64(reader, &checksum)) {
        return false;
    }
    if (checksum != board_checksum(board)) {
        reader->drifted = true;
        return FAIL(reader->failure, "the board does not match its checksum, so it drifts at tick 0");
    }
    return true;
}

static Work prepare(ReplayReader *reader, BoardReading *incoming)
{
    const bool is_long = incoming->preparation.own != NULL;
    const Work work = board_prepare_step(&incoming->board, &incoming->preparation, reader->failure);
    reader->effort += is_long && work == WORK_GOES_ON ? REPLAY_STEP_EFFORT : REPLAY_STEP_EFFORT / 8;
    reader->permille = incoming->preparation.permille;
    return work != WORK_DONE || reader_end_line(reader) ? work : WORK_FAILED;
}

Work replay_read_board(ReplayReader *reader)
{
    enum { SQUARES_AN_EFFORT = 32 };
    BoardReading *incoming = &reader->incoming;
    Board *board = &incoming->board;
    if (incoming->is_read) {
        return prepare(reader, incoming);
    }
    bool read = false;
    if (board->grid.tiles == NULL) {
        read = read_size(reader, board) && read_properties(reader, board);
    } else if (incoming->rows_read < board->grid.rows) {
        read = read_row(reader, board, incoming->rows_read++);
        reader->effort += board->grid.columns / SQUARES_AN_EFFORT;
    } else {
        read = read_ends(reader, board) && read_pieces(reader, board) && read_check(reader, board);
        incoming->is_read = true;
    }
    return read ? WORK_GOES_ON : WORK_FAILED;
}
