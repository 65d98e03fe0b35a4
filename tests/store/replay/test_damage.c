#include <stdio.h>

#include "engine/game.h"
#include "engine/level.h"
#include "store/replay.h"
#include "support/games.h"
#include "support/testing.h"

enum { TEXT_CAPACITY = 8192 };

#define ZOMBIES_BOARD "@..M..E|#######|Z#Z#Z#Z|"

/* A won campaign on small boards, with a retry and a hint. */
static void play_sample(Game *game)
{
    static const char *const BOARDS[] = {"@C.C.E|", "@_ _E|", ZOMBIES_BOARD, "@.C.E|#####|Z..##|"};
    GameSetup setup = CAMPAIGN_FROM(0, 1);
    setup.zombie_count = 4;
    game_init(game, &setup);
    Failure failure;
    for (int32_t stage = 0; stage < CAMPAIGN_STAGES; stage++) {
        games_draw(game, stage, BOARDS[stage]);
        if (stage == STAGE_ZOMBIES) {
            games_act(game, action_wait());
            games_idle(game, 40);
            games_act(game, HINT);
            assert_true(game_retry(game, stage, &failure));
        }
        assert_true(autoplay_try(game));
    }
    game_keep_stars(game, CAMPAIGN_STAGES * ALL_STARS);
}

/* Whatever the reader keeps must be the true game, up to the end of some try. */
static ReplayStatus read_damaged(const Game *truth, const char *text, size_t size, Failure *failure)
{
    Game game;
    const ReplayStatus status = replay_parse(&game, text, size, "test", failure);
    assert_true(game.try_count <= truth->try_count);
    for (int32_t i = 0; i < game.try_count; i++) {
        assert_int_equal(game_try_checksum(&game, i), game_try_checksum(truth, i));
        assert_int_equal(game.tries[i].score.outcome, truth->tries[i].score.outcome);
    }
    assert_true(status != REPLAY_INTACT || game.try_count == truth->try_count);
    game_free(&game);
    return status;
}

TEST(a_replay_cut_at_any_byte_is_known_to_be_cut)
{
    Game game;
    Failure failure;
    play_sample(&game);
    char *text = games_text(&game);
    for (size_t size = 0; size < strlen(text) - 1; size++) {
        assert_int_equal(read_damaged(&game, text, size, &failure), REPLAY_DAMAGED);
        assert_mentions(failure.message, size < strlen(REPLAY_SIGNATURE) ? "not a replay" : "cut short");
    }
    assert_int_equal(read_damaged(&game, text, strlen(text) - 1, &failure), REPLAY_INTACT);
    free(text);
    game_free(&game);
}

TEST(no_changed_byte_goes_unnoticed)
{
    Game game;
    Failure failure;
    play_sample(&game);
    char *text = games_text(&game);
    const size_t size = strlen(text);
    for (size_t i = 0; i < size; i++) {
        const char kept = text[i];
        const char changes[] = {(char)(kept ^ 1), kept == '9' ? '0' : '9', '\0', (char)(kept ^ 0x80)};
        for (int32_t change = 0; change < COUNT_OF(changes); change++) {
            text[i] = changes[change];
            assert_int_not_equal(read_damaged(&game, text, size, &failure), REPLAY_INTACT);
        }
        text[i] = kept;
    }
    free(text);
    game_free(&game);
}

static void assert_refused(const char *text, ReplayStatus status, const char *cause)
{
    Game game;
    Failure failure;
    assert_int_equal(replay_parse(&game, text, strlen(text), "test", &failure), status);
    assert_mentions(failure.message, cause);
    game_free(&game);
}

TEST(no_lost_or_doubled_line_goes_unnoticed)
{
    Game game;
    Failure failure;
    play_sample(&game);
    char *text = games_text(&game);
    char changed[TEXT_CAPACITY];
    for (const char *line = text, *next = NULL; *line != '\0'; line = next) {
        next = strchr(line, '\n') + 1;
        for (int32_t doubled = 0; *line != '\n' && doubled <= 1; doubled++) {
            snprintf(changed, sizeof changed, "%.*s%s", (int)((doubled ? next : line) - text), text,
                     doubled ? line : next);
            assert_int_not_equal(read_damaged(&game, changed, strlen(changed), &failure), REPLAY_INTACT);
        }
    }
    free(text);
    game_free(&game);
}

TEST(each_fault_is_named_with_its_line_or_its_tick)
{
    static const struct {
        const char *before, *after;
        ReplayStatus status;
        const char *cause;
    } EDITS[] = {
        {"replay 3", "replay 4 with more", REPLAY_TOO_NEW, "newer version"},
        {"daily no", "daily yes", REPLAY_DAMAGED, "line 25: the header"},
        {"30 step right", "30 step left", REPLAY_DRIFTED, "at tick 30"},
        {"30 step right", "31 step right", REPLAY_DRIFTED, "at tick 31"},
        {"30 step right", "30 step up", REPLAY_DRIFTED, "at tick 30"},
        {"stop 41 unfinished", "stop 41 won", REPLAY_DRIFTED, "at tick 41"},
        {"stop 41 unfinished", "stop 42 unfinished", REPLAY_DRIFTED, "at tick 42"},
        {"stop 41 ", "stop 1000000000000 ", REPLAY_DAMAGED, "100 hours"},
        {"stop 41 ", "stop 21600000 ", REPLAY_DAMAGED, "100 hours"},
        {"|@C.C.E|", "|@C.C#E|", REPLAY_DRIFTED, "at tick 0"},
        {"|@C.C.E|", "|@.CC.E|", REPLAY_DAMAGED, "the text does not match"},
        {"coins 1 6", "coins 4096 4096", REPLAY_DAMAGED, "from 1 to 128"},
        {"\nend ", "\nended ", REPLAY_DAMAGED, "expected 'try'"},
    };
    Game game;
    play_sample(&game);
    char *text = games_text(&game);
    char changed[TEXT_CAPACITY];
    for (int32_t i = 0; i < COUNT_OF(EDITS); i++) {
        const char *place = strstr(text, EDITS[i].before);
        assert_non_null(place);
        snprintf(changed, sizeof changed, "%.*s%s%s", (int)(place - text), text, EDITS[i].after,
                 place + strlen(EDITS[i].before));
        assert_refused(changed, EDITS[i].status, EDITS[i].cause);
    }
    free(text);
    game_free(&game);
}

/* These games break the rules, but all their checksums are right. */
static void assert_game_refused(Game *game, const char *cause)
{
    char *text = games_text(game);
    assert_refused(text, REPLAY_DAMAGED, cause);
    free(text);
    game_free(game);
}

static void overwrite(char *text, const char *with)
{
    while (*with != '\0') {
        *text++ = *with++;
    }
}

TEST(a_piece_of_another_level_is_refused_by_name)
{
    Game game;
    game_init(&game, &CAMPAIGN_FROM(STAGE_LIGHT, 1));
    games_draw(&game, STAGE_LIGHT, "@.C.E|");
    char *text = games_text(&game);
    char *line = strstr(text, "coin 0 2");
    overwrite(line, "goal");
    assert_refused(text, REPLAY_DAMAGED, "a Last Light board has no goals");
    overwrite(line, "map 0 02");
    assert_refused(text, REPLAY_DAMAGED, "a Last Light board has no map");
    free(text);
    game_free(&game);
}

TEST(no_stage_can_be_skipped)
{
    Game game;
    game_init(&game, &CAMPAIGN_FROM(0, 1));
    games_enter(&game, STAGE_FLOOD, false);
    assert_game_refused(&game, "stage 2 is out of order");

    games_begin(&game, CAMPAIGN_FROM(STAGE_ZOMBIES, 1));
    games_enter(&game, STAGE_LIGHT, false);
    assert_game_refused(&game, "stage 4 is out of order");

    games_begin(&game, CAMPAIGN_FROM(STAGE_FLOOD, 1));
    assert_true(autoplay_try(&game));
    games_enter(&game, STAGE_LIGHT, false);
    assert_game_refused(&game, "stage 4 is out of order");
}

TEST(a_stage_has_its_own_level_and_the_zombies_that_are_due)
{
    Game game;
    Failure failure;
    games_begin(&game, CAMPAIGN_FROM(STAGE_FLOOD, 1));
    assert_true(autoplay_try(&game));
    games_draw(&game, STAGE_ZOMBIES, ZOMBIES_BOARD);
    assert_game_refused(&game, "has 4 zombies where");

    game_init(&game, &CAMPAIGN_FROM(STAGE_LIGHT, 1));
    assert_true(game_play_recipe(&game, STAGE_LIGHT, &(Recipe){.level = LEVEL_FLOOD}, &failure));
    assert_game_refused(&game, "expected 'light'");
}

/* Small and crowded, so that pieces share cells, stand on walls and are cut off. */
static void scatter_board(Board *board, Random *random)
{
    Grid *grid = &board->grid;
    grid_free(grid);
    assert_true(grid_create(grid, 1 + random_below(random, 4), 1 + random_below(random, 5), TILE_FLOOR));
    grid_scatter_walls(grid, board->level == LEVEL_FLOOD ? PERMILLE / 2 : 0, random);
    board->start = grid_random_cell(grid, random);
    board->exit = grid_random_cell(grid, random);
    if (board->level == LEVEL_ZOMBIES && cell_exists(board->own.zombies.map)) {
        board->own.zombies.map = grid_random_cell(grid, random);
    }
    board->coin_count = min_int(board->coin_count, random_below(random, 3));
    for (int32_t i = 0; i < board->coin_count; i++) {
        board->coins[i] = grid_random_cell(grid, random);
    }
    for (int32_t i = 0; i < board->zombie_count; i++) {
        board->zombies[i].cell = grid_random_cell(grid, random);
    }
}

TEST(an_odd_board_with_right_checksums_is_played_or_refused)
{
    static const char *const BOARDS[] = {"@C.C.E|", "@_ _E|", ZOMBIES_BOARD, "@CC.E|#####|Z..##|"};
    Random random = {4};
    int32_t played = 0;
    for (int32_t i = 0; i < 2000; i++) {
        const int32_t stage = i % CAMPAIGN_STAGES;
        Game game;
        Game copy;
        Failure failure;
        game_init(&game, &CAMPAIGN_FROM(stage, 1));
        games_draw(&game, stage, BOARDS[stage]);
        Board *board = game.boards[0];
        scatter_board(board, &random);
        const bool sound = board_prepare(board, &failure);
        board->checksum = board_checksum(board);
        if (sound) {
            assert_true(game_retry(&game, stage, &failure));
            game.tries[0] = game.tries[--game.try_count];
            games_fumble(&game, 100, &random);
            played++;
        }
        char *text = games_text(&game);
        assert_int_equal(replay_parse(&copy, text, strlen(text), "test", &failure),
                         sound ? REPLAY_INTACT : REPLAY_DAMAGED);
        free(text);
        game_free(&copy);
        game_free(&game);
    }
    assert_int_in_range(played, 500, 1900);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_cut_at_any_byte_is_known_to_be_cut),
        cmocka_unit_test(no_changed_byte_goes_unnoticed),
        cmocka_unit_test(no_lost_or_doubled_line_goes_unnoticed),
        cmocka_unit_test(each_fault_is_named_with_its_line_or_its_tick),
        cmocka_unit_test(a_piece_of_another_level_is_refused_by_name),
        cmocka_unit_test(no_stage_can_be_skipped),
        cmocka_unit_test(a_stage_has_its_own_level_and_the_zombies_that_are_due),
        cmocka_unit_test(an_odd_board_with_right_checksums_is_played_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
