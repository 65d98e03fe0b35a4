/* Replays. Checksums would turn nearly every changed file away, so each is also repaired: its boards and
 * actions are played whatever the checksums say, and the game that results must read back as it was written.
 */
#include <stdlib.h>
#include <string.h>

#include "engine/level.h"
#include "engine/playback.h"
#include "fuzz/support/fuzzing.h"
#include "store/replay.h"
#include "store/replay/reader.h"

/* A hundred hours of waiting are legal, but would take the time of thousands of other inputs. */
enum { MOST_TICKS = 5000 };

typedef struct {
    ReplayReader reader;
    Game game;
    bool too_long;
} Repair;

/* A reader that failed on a checksum still stands on its line, and has filled in all that came before. */
static bool pass_checksum(ReplayReader *reader)
{
    return strncmp(reader->line, "check ", strlen("check ")) == 0 && reader_advance(reader);
}

static bool begin_on_board(ReplayReader *reader, Game *game, int32_t stage)
{
    reader->incoming = (BoardReading){.stage = stage};
    Board *board = &reader->incoming.board;
    board_init(board, level_rules(game_stage_level(game, stage)));
    Work work = WORK_GOES_ON;
    while (work == WORK_GOES_ON && !reader->incoming.is_read) {
        reader->drifted = false;
        work = replay_read_board(reader);
    }
    const bool read = (work != WORK_FAILED || reader->drifted) && pass_checksum(reader) &&
                      board_prepare(board, reader->failure);
    if (!read || !replay_board_fits(reader, game, stage, board)) {
        board_free(board);
        return false;
    }
    return game_play(game, stage, board, reader->failure);
}

static bool begin_try(ReplayReader *reader, Game *game, bool again)
{
    int32_t number = 0;
    if (!reader_int_line(reader, "stage", 1, game_stage_count(game), &number) ||
        !game_may_enter(game, number - 1)) {
        return false;
    }
    return again ? game_retry(game, number - 1, reader->failure) : begin_on_board(reader, game, number - 1);
}

static bool wait_for_tick(Repair *repair)
{
    int32_t tick = 0;
    if (repair->game.try_count == 0 || !reader_int(&repair->reader, "the tick", 0, GAME_MAX_TICKS, &tick)) {
        return false;
    }
    repair->too_long = tick > MOST_TICKS;
    Events events;
    for (int32_t now = repair->game.history.clock;
         now < tick && !repair->too_long && repair->game.state.outcome == OUTCOME_PLAYING &&
         !game_time_stands(&repair->game);
         now++) {
        game_tick(&repair->game, NO_ACTION, &events);
    }
    return !repair->too_long;
}

static void act(ReplayReader *reader, Game *game)
{
    int32_t kind = 0;
    int32_t direction = 0;
    Cell cell = {0, 0};
    if (reader_choice(reader, &ACTION_WORDS, &kind) &&
        (kind != ACTION_STEP || reader_choice(reader, &DIRECTION_WORDS, &direction)) &&
        (kind != ACTION_FILL || reader_cell(reader, &game_board(game)->grid, &cell))) {
        Events events;
        game_tick(game, (Action){(ActionKind)kind, (Direction)direction, cell}, &events);
    }
}

static bool play_line(Repair *repair)
{
    ReplayReader *reader = &repair->reader;
    const bool again = reader_accept(reader, "retry");
    if (again || reader_accept(reader, "try")) {
        return begin_try(reader, &repair->game, again);
    }
    reader_accept(reader, "stop");
    if (!wait_for_tick(repair)) {
        return false;
    }
    act(reader, &repair->game);
    return reader_advance(reader);
}

static void play(Repair *repair)
{
    ReplayReader *reader = &repair->reader;
    const bool past_signature = reader_advance(reader) && reader->line[0] != '\0' && reader_advance(reader);
    bool going = past_signature && (replay_read_header(reader, &reader->header) ? reader_advance(reader)
                                                                                : pass_checksum(reader));
    record_begin_game(&reader->header, &repair->game);
    while (going) {
        going = play_line(repair);
    }
}

static void write_game(Page *page, const Game *game)
{
    replay_write(page_open(page), game);
    page_close(page);
}

static void check_reads_back(const Game *game)
{
    Page first;
    Page second;
    Game copy;
    Failure failure;
    write_game(&first, game);
    REQUIRE(replay_parse(&copy, first.bytes, first.size, "copy", &failure) == REPLAY_INTACT);
    write_game(&second, &copy);
    REQUIRE(pages_match(&first, &second));
    REQUIRE(game_totals(&copy).stars == game_totals(game).stars);
    if (copy.state.outcome == OUTCOME_PLAYING) {
        REQUIRE(hint_find(game_board(&copy), &copy.state).count <= HINT_TURNS + 1);
    }
    game_free(&copy);
    free(first.bytes);
    free(second.bytes);
}

static void check_as_it_stands(const uint8_t *data, size_t size)
{
    Game game;
    Failure failure;
    if (replay_parse(&game, (const char *)data, size, "replay", &failure) == REPLAY_INTACT) {
        check_reads_back(&game);
    } else {
        require_message(&failure);
    }
    game_free(&game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Failure failure;
    Repair repair = {.reader = {.text = {.bytes = (const char *)data, .size = size},
                                .version = REPLAY_VERSION,
                                .failure = &failure}};
    game_init(&repair.game, &(GameSetup){0});
    play(&repair);
    if (repair.game.try_count > 0) {
        check_reads_back(&repair.game);
    }
    game_free(&repair.game);
    if (!repair.too_long) {
        check_as_it_stands(data, size);
    }
    return 0;
}
