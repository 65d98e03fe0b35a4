#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "store/replay.h"
#include "store/replay/words.h"

typedef struct {
    FILE *stream;
    uint32_t sum;
} Writer;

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
    for (int32_t row = 0; row < grid->rows; row++) {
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

static void put_board(Writer *writer, const Board *board)
{
    const Grid *grid = &board->grid;
    put_line(writer, "board %s %d %d", board->rules->word, grid->rows, grid->columns);
    put_line(writer, "variant %d", board->variant);
    put_line(writer, "wall-permille %d", board->wall_permille);
    put_line(writer, "rooms %s", YES_WORDS.words[board->in_rooms]);
    put_rows(writer, board);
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

static void put_try(Writer *writer, const Game *game, int32_t index)
{
    const Try *try = &game->tries[index];
    const bool on_new_board = is_on_new_board(game, index);
    put_line(writer, "%s stage %d", on_new_board ? "try" : "retry", try->stage + 1);
    if (on_new_board) {
        put_board(writer, try->board);
    }
    if (try->answer_noted) {
        put_line(writer, ANSWER_SEEN_WORD);
    }
    for (int32_t i = 0; i < try->entry_count; i++) {
        put_entry(writer, &game->entries[try->first_entry + i]);
    }
    put_line(writer, "stop %d %s %08" PRIx32, try->score.ticks, OUTCOME_WORDS.words[try->score.outcome],
             game_try_checksum(game, index));
    fputc('\n', writer->stream);
}

void replay_write_save(FILE *stream, const Game *game, const Record *record)
{
    Writer writer = {stream, TEXT_SUM_START};
    put_header(&writer, record);
    if (record->is_note) {
        return;
    }
    fputc('\n', stream);
    for (int32_t i = 0; i < game->try_count; i++) {
        put_try(&writer, game, i);
    }
    put_line(&writer, "end %08" PRIx32, writer.sum);
}

void replay_write(FILE *stream, const Game *game)
{
    Record record = {0};
    record_describe(&record, game);
    replay_write_save(stream, game, &record);
}
