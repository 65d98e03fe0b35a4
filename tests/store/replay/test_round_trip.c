#include "engine/game.h"
#include "engine/level.h"
#include "store/replay.h"
#include "support/games.h"
#include "support/testing.h"

static void assert_same_setup(const GameSetup *a, const GameSetup *b)
{
    assert_true(a->mode == b->mode && a->seed == b->seed && a->first_stage == b->first_stage);
    assert_true(a->wall_permille == b->wall_permille && a->zombie_count == b->zombie_count &&
                a->size == b->size);
    assert_true((a->daily && a->first_stage == 0) == b->daily && a->began == b->began);
    assert_string_equal(a->title, b->title);
}

static void assert_same_game(const Game *a, const Game *b)
{
    assert_same_setup(&a->setup, &b->setup);
    assert_int_equal(a->pace.turn_based, b->pace.turn_based);
    assert_int_equal(a->pace.speed_percent, b->pace.speed_percent);
    assert_int_equal(a->board_count, b->board_count);
    assert_int_equal(a->entry_count, b->entry_count);
    assert_int_equal(a->try_count, b->try_count);
    for (int32_t i = 0; i < a->try_count; i++) {
        assert_memory_equal(&a->tries[i].score, &b->tries[i].score, sizeof(Score));
        assert_int_equal(a->tries[i].stage, b->tries[i].stage);
        assert_int_equal(a->tries[i].board->par, b->tries[i].board->par);
        assert_int_equal(board_checksum(a->tries[i].board), board_checksum(b->tries[i].board));
    }
    assert_int_equal(state_checksum(game_board(a), &a->state), state_checksum(game_board(b), &b->state));
}

static void read_back(Game *copy, const char *text)
{
    Failure failure;
    assert_true(replay_is_one(text, strlen(text)));
    if (replay_parse(copy, text, strlen(text), "test", &failure) != REPLAY_INTACT) {
        fail_msg("%s", failure.message);
    }
}

/* The copy must also play on as the game does. Frees the game. */
static void assert_round_trip(Game *game)
{
    enum { TICKS_PLAYED_ON = 100 };
    char *text = games_text(game);
    Game copy;
    read_back(&copy, text);
    assert_same_game(game, &copy);
    char *again = games_text(&copy);
    assert_string_equal(again, text);
    copy.turn_based = game->turn_based;
    games_fumble(game, TICKS_PLAYED_ON, &(Random){1});
    games_fumble(&copy, TICKS_PLAYED_ON, &(Random){1});
    assert_same_game(game, &copy);
    free(text);
    free(again);
    game_free(&copy);
    game_free(game);
}

/* Does what a player can between tries. */
static void move_on(Game *game, Random *random)
{
    Failure failure;
    const int32_t stage = game_try(game)->stage;
    const int32_t choice = random_below(random, 4);
    if (choice == 0) {
        assert_true(game_retry(game, stage, &failure));
    } else if (choice == 1 && game_board(game)->level == LEVEL_ZOMBIES) {
        if (!game_retry(game, STAGE_FLOOD, &failure)) {
            games_enter(game, STAGE_FLOOD, false);
        }
    } else if (choice != 2 && autoplay_try(game) && !game_is_won(game)) {
        games_enter(game, stage + 1, false);
    } else {
        games_enter(game, stage, true);
    }
}

TEST(any_game_that_can_be_played_reads_back)
{
    for (uint64_t seed = 0; seed < 24; seed++) {
        Random random = {seed};
        GameSetup setup = CAMPAIGN_FROM((int32_t)(seed % CAMPAIGN_STAGES), seed);
        if (seed >= 16) {
            setup = (GameSetup){.mode = seed % 2 == 0 ? MODE_DESCENT : MODE_DESCENT_SET,
                                .seed = seed,
                                .size = seed % 2 == 0 ? 12 : 0};
        }
        Game game;
        games_begin(&game, setup);
        for (int32_t i = 0; i < 6; i++) {
            game.turn_based = random_below(&random, 4) == 0;
            games_fumble(&game, random_below(&random, 200), &random);
            move_on(&game, &random);
        }
        games_fumble(&game, random_below(&random, 200), &random);
        assert_round_trip(&game);
    }
}

TEST(the_whole_setup_and_manner_are_kept)
{
    Game game;
    games_begin(&game, (GameSetup){.seed = UINT64_MAX,
                                   .first_stage = STAGE_ZOMBIES,
                                   .wall_permille = PERMILLE,
                                   .zombie_count = MAX_ZOMBIES,
                                   .title = " a |maze| é ",
                                   .daily = true,
                                   .began = INT64_MAX});
    game.speed_percent = 50;
    game.turn_based = true;
    games_act(&game, action_wait());
    assert_round_trip(&game);
}

TEST(mazes_from_files_keep_their_goals_and_rooms)
{
    static const char *const MAZES[] = {"#######\n#E.S..#\n#.###E#\n#######\n",
                                        "+--+--+--+\n|S    |  |\n+--+  +  +\n|       E|\n+--+--+--+\n"};
    for (int32_t i = 0; i < COUNT_OF(MAZES); i++) {
        Game game;
        games_begin_maze(&game, MAZES[i], "maze.txt");
        assert_true(game_board(&game)->in_rooms || game_board(&game)->own.maze.goals.count == 2);
        assert_true(autoplay_try(&game));
        assert_round_trip(&game);
    }
}

TEST(the_widest_maze_reads_back_after_a_walk_of_several_plans)
{
    char text[GRID_MAX_SIDE + 1] = "";
    memset(text, '.', GRID_MAX_SIDE);
    text[0] = 'S';
    text[GRID_MAX_SIDE - 1] = 'E';
    Game game;
    games_begin_maze(&game, text, "wide");
    assert_true(autoplay_try(&game));
    assert_int_equal(game.state.moves, GRID_MAX_SIDE - 1);
    assert_round_trip(&game);
}

TEST(a_game_begun_at_level_three_may_go_back_before_its_first_try)
{
    Game game;
    Failure failure;
    game_init(&game, &CAMPAIGN_FROM(STAGE_ZOMBIES, 5));
    games_enter(&game, STAGE_FLOOD, false);
    assert_true(autoplay_game(&game, &failure) && game_is_won(&game));
    assert_round_trip(&game);
}

TEST(a_game_that_reaches_the_limit_of_time_stops_there_and_reads_back)
{
    Game game;
    games_begin_maze(&game, "S..E\n", "idle");
    assert_true(games_act(&game, action_wait()));
    /* Only the clocks change here, so they can be put forward. */
    game.state.tick = game.history.clock = GAME_MAX_TICKS - 1;
    assert_true(games_act(&game, action_wait()));
    assert_false(games_act(&game, action_wait()));
    assert_true(game_is_full(&game));
    assert_int_equal(game.state.tick, GAME_MAX_TICKS);
    assert_round_trip(&game);
}

TEST(windows_line_ends_and_a_byte_order_mark_change_nothing)
{
    Game game;
    games_begin(&game, CAMPAIGN_FROM(STAGE_FLOOD, 1));
    assert_true(autoplay_try(&game));
    char *text = games_text(&game);
    char changed[8192] = "\xEF\xBB\xBF";
    char *out = changed + strlen(changed);
    for (const char *in = text; *in != '\0'; *out++ = *in++) {
        if (*in == '\n') {
            *out++ = '\r';
        }
    }
    Game copy;
    read_back(&copy, changed);
    assert_same_game(&game, &copy);
    free(text);
    game_free(&copy);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_game_that_can_be_played_reads_back),
        cmocka_unit_test(the_whole_setup_and_manner_are_kept),
        cmocka_unit_test(mazes_from_files_keep_their_goals_and_rooms),
        cmocka_unit_test(the_widest_maze_reads_back_after_a_walk_of_several_plans),
        cmocka_unit_test(a_game_begun_at_level_three_may_go_back_before_its_first_try),
        cmocka_unit_test(a_game_that_reaches_the_limit_of_time_stops_there_and_reads_back),
        cmocka_unit_test(windows_line_ends_and_a_byte_order_mark_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
