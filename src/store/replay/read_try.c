#include <string.h>

#include "engine/levels/puzzle/level.h"
#include "engine/levels/puzzle/sources.h"
#include "engine/playback.h"
#include "store/puzzle_text.h"
#include "store/replay/reader.h"

static bool read_stage(ReplayReader *reader, const Game *game, int32_t *stage)
{
    int32_t number = 0;
    if (!reader_expect(reader, "stage") ||
        !reader_int(reader, "the stage", 1, game_stage_count(game), &number)) {
        return false;
    }
    *stage = number - 1;
    return game_may_enter(game, *stage) || FAIL(reader->failure, "stage %d is out of order", number);
}

static bool check_zombies(const ReplayReader *reader, const Game *game, int32_t stage, const Board *board)
{
    if (!game_sets_zombies(game, stage)) {
        return true;
    }
    const int32_t due = game_recipe(game, stage, false).zombie_count;
    return board->zombie_count == due ||
           FAIL(reader->failure, "the board above has %d zombies where %d are due", board->zombie_count, due);
}

/* Each puzzle is solved as it is read, so one a stage is what bounds the cost of reading. */
static bool check_puzzle(const ReplayReader *reader, const Game *game, int32_t stage, const Board *board)
{
    if (game_last_try(game, stage) != NULL) {
        return FAIL(reader->failure, "the board above is the stage's second puzzle; it has one");
    }
    if (game_mode(game)->seed_names != SEED_NAMES_BOOK_PUZZLE) {
        return true;
    }
    const int32_t number = (int32_t)game->setup.seed;
    const Puzzle claimed = book_puzzle(number);
    const Puzzle held = puzzle_of_board(board);
    return strcmp(puzzle_code_write(&claimed).text, puzzle_code_write(&held).text) == 0 ||
           FAIL(reader->failure, "the board above is not puzzle %d of the book", number);
}

bool replay_board_fits(const ReplayReader *reader, const Game *game, int32_t stage, const Board *board)
{
    return game_mode(game)->of_puzzles ? check_puzzle(reader, game, stage, board)
                                       : check_zombies(reader, game, stage, board);
}

static bool read_new_board(ReplayReader *reader, Game *game)
{
    BoardReading *incoming = &reader->incoming;
    const Work work = replay_read_board(reader);
    if (work != WORK_DONE) {
        return work == WORK_GOES_ON;
    }
    reader->next = replay_read_actions;
    return replay_board_fits(reader, game, incoming->stage, &incoming->board) &&
           game_play(game, incoming->stage, &incoming->board, reader->failure);
}

bool replay_read_try(ReplayReader *reader, Game *game)
{
    int32_t stage = 0;
    if (reader_accept(reader, "retry")) {
        reader->next = replay_read_actions;
        return read_stage(reader, game, &stage) && game_retry(game, stage, reader->failure) &&
               reader_end_line(reader);
    }
    if (!reader_expect(reader, "try") || !read_stage(reader, game, &stage)) {
        return false;
    }
    reader->incoming = (BoardReading){.stage = stage};
    board_init(&reader->incoming.board, level_rules(game_stage_level(game, stage)));
    reader->incoming.board.night = game->setup.night;
    reader->next = read_new_board;
    return reader_end_line(reader);
}

static bool read_tick(ReplayReader *reader, const Game *game, int32_t *tick)
{
    return reader_int(reader, "the tick", 0, GAME_MAX_TICKS - game_try(game)->ticks_before, tick) ||
           FAIL(reader->failure, "%s (a game lasts at most %d hours)", reader->failure->message,
                GAME_MAX_HOURS);
}

static bool read_action(ReplayReader *reader, const Grid *grid, Action *action)
{
    int32_t kind = 0;
    int32_t direction = 0;
    const bool read = reader_choice(reader, &ACTION_WORDS, &kind) &&
                      (kind != ACTION_STEP || reader_choice(reader, &DIRECTION_WORDS, &direction)) &&
                      (kind != ACTION_FILL || reader_cell(reader, grid, &action->cell));
    action->kind = (ActionKind)kind;
    action->direction = (Direction)direction;
    return read;
}

static bool read_entry(ReplayReader *reader, Game *game)
{
    Entry entry = {0};
    return read_tick(reader, game, &entry.tick) &&
           read_action(reader, &game_board(game)->grid, &entry.action) &&
           reader_hex32(reader, &entry.checksum) && game_add_entry(game, entry, reader->failure) &&
           reader_end_line(reader);
}

bool replay_read_stop(ReplayReader *reader, const Game *game, Stop *stop)
{
    return read_tick(reader, game, &stop->ticks) && reader_choice(reader, &OUTCOME_WORDS, &stop->outcome) &&
           reader_hex32(reader, &stop->checksum);
}

static bool play_on(ReplayReader *reader, Game *game)
{
    const Stop *stop = &reader->stop;
    const int32_t began = reader->playback.history.clock;
    int32_t drift_tick = 0;
    const Work work = playback_restore_step(&reader->playback, game, &drift_tick);
    reader->effort += (drift_tick - began) / (PLAYBACK_STEP_TICKS / REPLAY_STEP_EFFORT);
    reader->permille = (int32_t)((int64_t)drift_tick * PERMILLE / (stop->ticks + 1));
    if (work == WORK_GOES_ON) {
        reader->effort = REPLAY_STEP_EFFORT;
        return true;
    }
    if (work == WORK_FAILED || game->state.outcome != (Outcome)stop->outcome ||
        game_try_checksum(game, game->try_count - 1) != stop->checksum) {
        reader->drifted = true;
        return FAIL(reader->failure,
                    "the try at stage %d that stops here drifts from its checksums at tick %d",
                    game_try(game)->stage + 1, drift_tick);
    }
    reader->good_tries = game->try_count;
    reader->next = reader->after_play;
    return true;
}

void replay_play_to(ReplayReader *reader, Game *game, const Stop *stop, ReplayPart *then)
{
    playback_begin_restoring(&reader->playback, game, stop->ticks);
    reader->stop = *stop;
    reader->after_play = then;
    reader->next = play_on;
}

static bool read_answer_seen(ReplayReader *reader, Game *game)
{
    const bool has_line = reader_accept(reader, ANSWER_SEEN_WORD);
    if (has_line || (reader->header.hinted && game->try_count == 1)) {
        game_note_answer(game);
    }
    return !has_line || reader_end_line(reader);
}

/* Format 2 marked some wins with this line. Their stars are now among the header's. */
static bool pass_old_stars(ReplayReader *reader)
{
    return reader->version != 2 || !reader_accept(reader, "old-stars") || reader_end_line(reader);
}

static bool end_try(ReplayReader *reader, Game *game)
{
    (void)game;
    if (!reader_end_line(reader) || !pass_old_stars(reader)) {
        return false;
    }
    reader->next = !reader->in_additions && reader_accept(reader, "end") ? replay_read_end : replay_read_try;
    return true;
}

static bool read_line_of_play(ReplayReader *reader, Game *game)
{
    if (reader->line[0] >= '0' && reader->line[0] <= '9') {
        return read_entry(reader, game);
    }
    if (reader->in_additions && reader_accept(reader, "saved")) {
        return replay_read_saved(reader, game);
    }
    Stop stop = {0};
    if (!reader_expect(reader, "stop") || !replay_read_stop(reader, game, &stop)) {
        return false;
    }
    replay_play_to(reader, game, &stop, end_try);
    return true;
}

bool replay_read_actions(ReplayReader *reader, Game *game)
{
    reader->next = read_line_of_play;
    return read_answer_seen(reader, game);
}
