#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "store/replay.h"
#include "store/replay/words.h"

typedef ReplayWriter Writer;

/* In a step: so many rows of a board, or so many actions. */
enum { ROWS_IN_STEP = 64, ENTRIES_IN_STEP = 4096 };

static void put_line(Writer *writer, const char *format, ...) PRINTF_LIKE(2, 3);

static void put_line(Writer *writer, const char *format, ...)
{
    char line[REPLAY_MAX_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    writer->sum = text_sum_add_line(writer->sum, line, strlen(line));
    fputs(line, writer->stream);
    fputc('\n', writer->stream);
}

static void put_header(Writer *writer, const Record *record)
{
    put_line(writer, REPLAY_SIGNATURE " %d", REPLAY_VERSION);
    Message line;
    for (int32_t i = 0; replay_header_line(record, i, &line); i++) {
        if (line.text[0] != '\0') {
            put_line(writer, "%s", line.text);
        }
    }
    put_line(writer, "check %08" PRIx32, writer->sum);
}

static void draw(char *text, int32_t row, Cell cell, char letter)
{
    if (cell.row == row) {
        text[cell.column] = letter;
    }
}

typedef struct {
    const Cell *cells;
    int32_t count;
} Places;

/* None, for a line of another kind. */
static Places places_of(const Board *board, const BoardLine *line)
{
    if (line->kind == LINE_PLACES) {
        const CellList *list = board_value(board, line);
        return (Places){list->cells, list->count};
    }
    const Cell *cell = line->kind == LINE_PLACE ? board_value(board, line) : NULL;
    return (Places){cell, cell != NULL && cell_exists(*cell)};
}

static void draw_pieces(char *text, int32_t row, const Board *board)
{
    draw(text, row, board->exit, 'E');
    for (int32_t i = 0; i < board->rules->line_count; i++) {
        const BoardLine *line = &board->rules->lines[i];
        const Places places = places_of(board, line);
        for (int32_t place = 0; line->letter != '\0' && place < places.count; place++) {
            draw(text, row, places.cells[place], line->letter);
        }
    }
    for (int32_t i = 0; i < board->coin_count; i++) {
        draw(text, row, board->coins[i], 'C');
    }
    draw(text, row, board->start, '@');
    for (int32_t i = 0; i < board->zombie_count; i++) {
        draw(text, row, board->zombies[i].cell, 'Z');
    }
    for (int32_t i = 0; i < board->hunter_count; i++) {
        draw(text, row, board->hunters[i].cell, HUNTER_LETTERS[board->hunters[i].kind]);
    }
}

static void put_rows(Writer *writer, const Board *board)
{
    const Grid *grid = &board->grid;
    const char *letters = board->rules->tile_letters;
    char text[GRID_MAX_SIDE];
    for (int32_t i = 0; i < ROWS_IN_STEP && writer->row < grid->rows; i++) {
        const int32_t row = writer->row++;
        for (int32_t column = 0; column < grid->columns; column++) {
            text[column] = letters[grid_tile(grid, (Cell){row, column})];
        }
        draw_pieces(text, row, board);
        put_line(writer, "|%.*s|", grid->columns, text);
    }
}

static void put_cells(Writer *writer, const char *key, const Cell *cells, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        put_line(writer, "%s %d %d", key, cells[i].row, cells[i].column);
    }
}

static void put_own_line(Writer *writer, const Board *board, const BoardLine *line)
{
    if (line->kind == LINE_NUMBER || line->kind == LINE_LIMIT) {
        const int32_t *number = board_value(board, line);
        if (*number > 0 || line->kind == LINE_NUMBER) {
            put_line(writer, "%s %d", line->key, *number);
        }
    } else if (line->kind == LINE_UNDER) {
        put_line(writer, "%s %s %s", line->key, line->tile_words[grid_tile(&board->grid, board->start)],
                 line->tile_words[grid_tile(&board->grid, board->exit)]);
    } else {
        const Places places = places_of(board, line);
        put_cells(writer, line->key, places.cells, places.count);
    }
}

static void put_board_head(Writer *writer, const Board *board)
{
    const Grid *grid = &board->grid;
    put_line(writer, "board %s %d %d", board->rules->word, grid->rows, grid->columns);
    put_line(writer, "variant %d", board->variant);
    put_line(writer, "wall-permille %d", board->wall_permille);
    put_line(writer, "rooms %s", YES_WORDS.words[board->in_rooms]);
}

static void put_board_tail(Writer *writer, const Board *board)
{
    put_cells(writer, "start", &board->start, 1);
    put_cells(writer, "exit", &board->exit, 1);
    for (int32_t i = 0; i < board->rules->line_count; i++) {
        put_own_line(writer, board, &board->rules->lines[i]);
    }
    put_cells(writer, "coin", board->coins, board->coin_count);
    for (int32_t i = 0; i < board->zombie_count; i++) {
        const ZombieStart *zombie = &board->zombies[i];
        put_line(writer, "zombie %d %d %016" PRIx64, zombie->cell.row, zombie->cell.column, zombie->seed);
    }
    for (int32_t i = 0; i < board->hunter_count; i++) {
        put_cells(writer, HUNTER_WORDS[board->hunters[i].kind], &board->hunters[i].cell, 1);
    }
    put_line(writer, "check %016" PRIx64, board->checksum);
}

static void put_entry(Writer *writer, const Entry *entry)
{
    const Action *action = &entry->action;
    const char *word = ACTION_WORDS.words[action->kind];
    if (action->kind == ACTION_STEP) {
        put_line(writer, "%d %s %s %08" PRIx32, entry->tick, word, DIRECTION_WORDS.words[action->direction],
                 entry->checksum);
    } else if (action->kind == ACTION_FILL) {
        put_line(writer, "%d %s %d %d %08" PRIx32, entry->tick, word, action->cell.row, action->cell.column,
                 entry->checksum);
    } else {
        put_line(writer, "%d %s %08" PRIx32, entry->tick, word, entry->checksum);
    }
}

static bool is_on_new_board(const Game *game, int32_t index)
{
    const Try *try = &game->tries[index];
    for (int32_t i = index - 1; i >= 0; i--) {
        if (game->tries[i].stage == try->stage) {
            return game->tries[i].board != try->board;
        }
    }
    return true;
}

/* False while rows of its board are left. */
static bool put_try_head(Writer *writer, const Game *game)
{
    const Try *try = &game->tries[writer->try];
    const bool on_new_board = is_on_new_board(game, writer->try);
    if (writer->row == 0) {
        put_line(writer, "%s stage %d", on_new_board ? "try" : "retry", try->stage + 1);
    }
    if (on_new_board) {
        if (writer->row == 0) {
            put_board_head(writer, try->board);
        }
        put_rows(writer, try->board);
        if (writer->row < try->board->grid.rows) {
            return false;
        }
        put_board_tail(writer, try->board);
    }
    if (try->answer_noted) {
        put_line(writer, ANSWER_SEEN_WORD);
    }
    return true;
}

static void put_some_of_try(Writer *writer, const Game *game)
{
    const Try *try = &game->tries[writer->try];
    if (writer->entry == 0 && !put_try_head(writer, game)) {
        return;
    }
    for (int32_t i = 0; i < ENTRIES_IN_STEP && writer->entry < try->entry_count; i++) {
        put_entry(writer, &game->entries[try->first_entry + writer->entry++]);
    }
    if (writer->entry == try->entry_count) {
        put_line(writer, "stop %d %s %08" PRIx32, try->score.ticks, OUTCOME_WORDS.words[try->score.outcome],
                 game_try_checksum(game, writer->try));
        fputc('\n', writer->stream);
        *writer = (Writer){writer->stream, writer->sum, .try = writer->try + 1};
    }
}

/* False if that is all. */
static bool begin_writing(Writer *writer, FILE *stream, const Record *record)
{
    *writer = (Writer){stream, .sum = TEXT_SUM_START};
    put_header(writer, record);
    if (!record->is_note) {
        fputc('\n', stream);
    }
    return !record->is_note;
}

static bool write_on(Writer *writer, const Game *game)
{
    if (writer->try == game->try_count) {
        put_line(writer, "end %08" PRIx32, writer->sum);
        return false;
    }
    put_some_of_try(writer, game);
    return true;
}

void replay_write_save(FILE *stream, const Game *game, const Record *record)
{
    Writer writer;
    for (bool goes_on = begin_writing(&writer, stream, record); goes_on;) {
        goes_on = write_on(&writer, game);
    }
}

static Work finish_draft(ReplayDraft *draft, Failure *failure)
{
    draft->writer.stream = NULL;
    return safe_file_commit(&draft->file, failure) ? WORK_DONE : WORK_FAILED;
}

Work replay_draft_begin(ReplayDraft *draft, const char *path, const Record *record, Failure *failure)
{
    if (!safe_file_open(&draft->file, path, failure)) {
        return WORK_FAILED;
    }
    return begin_writing(&draft->writer, draft->file.stream, record) ? WORK_GOES_ON
                                                                     : finish_draft(draft, failure);
}

Work replay_draft_step(ReplayDraft *draft, const Game *game, Failure *failure)
{
    return write_on(&draft->writer, game) ? WORK_GOES_ON : finish_draft(draft, failure);
}

void replay_draft_abandon(ReplayDraft *draft)
{
    if (replay_draft_is_begun(draft)) {
        safe_file_abandon(&draft->file);
    }
    draft->writer.stream = NULL;
}

void replay_write(FILE *stream, const Game *game)
{
    Record record = {0};
    record_describe(&record, game);
    replay_write_save(stream, game, &record);
}
