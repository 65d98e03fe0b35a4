/* A later night in play and on record: waking, moves that never come back, runs, replays and races. */
#include <stdlib.h>

#include "engine/chase.h"
#include "engine/playback.h"
#include "store/replay.h"
#include "support/games.h"
#include "support/match.h"
#include "support/testing.h"

#define UNDO ((Action){.kind = ACTION_UNDO})

/* A hunter in the pocket at (0, 7) wakes when the player reaches column 3, and is walled in. */
static const char POCKET[] = "#######.#####################|"
                             "#############################|"
                             "@...................E########|";

/* One at (0, 6) holds the short way, and the long one lies beyond its hearing. */
static const char RING[] = "@...........E|"
                           ".###########.|"
                           ".###########.|"
                           ".###########.|"
                           ".###########.|"
                           ".............|";

static GameSetup night_from(int32_t stage, int32_t night)
{
    GameSetup setup = CAMPAIGN_FROM(stage, 7);
    setup.night = night;
    return setup;
}

static Game game_on(const char *picture, Cell hunter)
{
    Match match;
    Failure failure;
    match_draw(&match, LEVEL_LIGHT, picture);
    match.board.night = 2;
    match.board.hunters[match.board.hunter_count++] = (Hunter){HUNTER_ZOMBIE, hunter};
    assert_true(board_prepare(&match.board, &failure));
    Game game;
    const GameSetup setup = night_from(STAGE_LIGHT, 2);
    game_init(&game, &setup);
    assert_true(game_play(&game, STAGE_LIGHT, &match.board, &failure));
    return game;
}

static void repeat(Game *game, Action action, int32_t times)
{
    for (int32_t i = 0; i < times; i++) {
        assert_true(games_act(game, action));
        games_idle(game, STEP_TICKS - 1);
    }
}

TEST(a_hunter_wakes_within_four_cells_and_stops_a_run_once)
{
    Game game = game_on(POCKET, (Cell){0, 7});
    Direction heading = DIRECTION_RIGHT;
    repeat(&game, action_step(heading), 2);
    assert_false(hunter_is_awake(&game.state, 0));
    assert_true(walk_run_on(game_board(&game), &game.state, &heading));
    Events events;
    game_tick(&game, action_step(heading), &events);
    assert_int_equal(events.items[events.count - 1].kind, EVENT_HUNTER_WOKE);
    assert_true(hunter_is_awake(&game.state, 0));
    assert_false(walk_run_on(game_board(&game), &game.state, &heading));
    assert_false(game_is_ready(&game));
    games_idle(&game, 10 * BEAT_TICKS);
    assert_int_equal(game.state.tick, 3);
    repeat(&game, action_step(heading), 1);
    assert_true(walk_run_on(game_board(&game), &game.state, &heading));
    game_free(&game);
}

TEST(a_run_stops_short_of_a_catch_and_the_way_back_is_one_call)
{
    Game game = game_on(RING, (Cell){0, 6});
    Direction heading = DIRECTION_RIGHT;
    repeat(&game, action_step(heading), 2);
    assert_same_cell(game.state.hunters[0], (Cell){0, 5});
    repeat(&game, action_wait(), 1);
    assert_false(walk_run_on(game_board(&game), &game.state, &heading));
    repeat(&game, action_step(heading), 1);
    assert_int_equal(game.state.outcome, OUTCOME_CAUGHT);
    Events events;
    game_undo_turns(&game, 3, &events);
    assert_int_equal(events.count, 1);
    assert_same_cell(events.items[0].from, (Cell){0, 3});
    assert_same_cell(events.items[0].cell, (Cell){0, 1});
    assert_same_cell(game.state.hunters[0], (Cell){0, 6});
    assert_int_equal(game.state.outcome, OUTCOME_PLAYING);
    assert_int_equal(game.state.own.light.steps_left, 23);
    assert_int_equal(game.state.moves, 4);
    game_free(&game);
}

TEST(moves_never_come_back_and_cost_the_stars)
{
    static const int32_t WASTED[] = {3, 4, 10, 11};
    static const int32_t STARS[] = {3, 2, 2, 1};
    for (int32_t i = 0; i < COUNT_OF(WASTED); i++) {
        Game game = game_on(POCKET, (Cell){0, 7});
        Failure failure;
        repeat(&game, action_wait(), WASTED[i] - 2);
        repeat(&game, (Action){.kind = ACTION_RESTART}, 1);
        repeat(&game, action_step(DIRECTION_RIGHT), 2);
        repeat(&game, UNDO, 1);
        assert_true(game_retry(&game, STAGE_LIGHT, &failure));
        assert_true(autoplay_try(&game));
        assert_int_equal(game_try(&game)->score.moves, 20 + WASTED[i]);
        assert_int_equal(game_try(&game)->score.stars, STARS[i]);
        game_free(&game);
    }
}

/* `more` goes in before the first hunter's line. */
static ReplayStatus read_back(const Game *game, const char *more, Game *copy, Failure *failure)
{
    char *text = games_text(game);
    const char *hunter =
        strstr(text, game_board(game)->hunters[0].kind == HUNTER_RUNNER ? "\nrunner" : "\nchaser");
    FILE *stream = tmpfile();
    assert_true(stream != NULL && hunter != NULL);
    fprintf(stream, "%.*s%s%s", (int)(hunter - text), text, more, hunter);
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    const ReplayStatus status = replay_read(copy, stream, "night", failure);
    fclose(stream);
    free(text);
    return status;
}

static void fumble_and_win(Game *game, Random *random)
{
    Failure failure;
    Events events;
    for (int32_t round = 0; round < 8; round++) {
        games_fumble(game, 300, random);
        game_undo_turns(game, random_below(random, 6), &events);
        assert_true(round != 3 || game_retry(game, game_try(game)->stage, &failure));
    }
    game_undo_turns(game, game->state.tick, &events);
    assert_true(autoplay_try(game));
}

TEST(a_fumbled_night_reads_back_and_is_raced_by_its_moves)
{
    static const int32_t STAGES[] = {STAGE_COINS, STAGE_ZOMBIES, STAGE_LIGHT};
    Random random = {3};
    for (int32_t i = 0; i < COUNT_OF(STAGES); i++) {
        Game game;
        Game copy;
        Failure failure;
        games_begin(&game, night_from(STAGES[i], 5));
        fumble_and_win(&game, &random);
        assert_int_equal(read_back(&game, "", &copy, &failure), REPLAY_INTACT);
        assert_int_equal(copy.state.moves, game.state.moves);
        assert_int_equal(game_board(&copy)->par, game_board(&game)->par);
        const int32_t wasted = game.state.moves - game_board(&game)->par;
        assert_true(wasted > 0);
        game_free(&game);

        Ghost ghost;
        Board board;
        assert_true(ghost_open(&ghost, &copy));
        const GameSetup race = ghost_race_setup(&ghost);
        game_init(&game, &race);
        assert_true(board_copy(&board, ghost_board(&ghost, STAGES[i]), &failure));
        assert_true(game_play(&game, STAGES[i], &board, &failure) && autoplay_try(&game));
        assert_int_equal(ghost_total_lead(&ghost, &game).amount, wasted);
        ghost_free(&ghost);
        game_free(&game);
    }
}

/* Writes the board as it has been spoilt, with a checksum to match. */
static void assert_refused(Game *game, const char *more, const char *cause)
{
    Game copy;
    Failure failure;
    game->boards[0]->checksum = board_checksum(game->boards[0]);
    assert_int_not_equal(read_back(game, more, &copy, &failure), REPLAY_INTACT);
    assert_mentions(failure.message, cause);
    game_free(&copy);
    game_free(game);
}

TEST(a_replay_with_impossible_hunters_is_refused)
{
    static const struct {
        Cell hunter;
        const char *more;
        const char *cause;
    } CASES[] = {
        {{0, 7}, "\nrunner 0 7\nrunner 0 7\nchaser 0 7\nrunner 0 7\nrunner 0 7", "at most 5 hunters"},
        {{0, 7}, "\nrunner 0 7", "does not match its checksum"},
        {{0, 7}, "\nrunner 3 0", "the row"},
        {{2, 0}, "", "(2, 0) is not on free floor"},
        {{2, 9}, "", "cannot be won"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Game game = game_on(POCKET, (Cell){0, 7});
        game.boards[0]->hunters[0].cell = CASES[i].hunter;
        assert_refused(&game, CASES[i].more, CASES[i].cause);
    }
}

/* Five runners in a field of pillars can be left in too many places. */
TEST(a_replay_too_tangled_to_solve_is_refused)
{
    Game game;
    games_begin(&game, night_from(STAGE_COINS, 7));
    Board *board = game.boards[0];
    Random random = {1};
    grid_scatter_walls(&board->grid, 300, &random);
    board->start = (Cell){10, 0};
    board->exit = (Cell){10, 69};
    board->coins[0] = (Cell){10, 1};
    board->coins[1] = (Cell){10, 2};
    for (int32_t column = 0; column < 70; column++) {
        grid_set(&board->grid, (Cell){10, column}, TILE_FLOOR);
    }
    grid_set(&board->grid, (Cell){9, 69}, TILE_WALL);
    grid_set(&board->grid, (Cell){11, 69}, TILE_WALL);
    for (int32_t i = 0; i < MAX_HUNTERS; i++) {
        board->hunters[i] = (Hunter){HUNTER_RUNNER, {10, 45 + 6 * i}};
    }
    assert_refused(&game, "", "positions");
}

TEST(a_board_made_in_steps_may_move_or_be_given_up)
{
    const Recipe recipe = {.level = LEVEL_ZOMBIES, .seed = 9, .zombie_count = 20, .night = 7};
    Board whole;
    Board stepped;
    Failure failure;
    assert_true(board_generate(&whole, &recipe, &failure));
    Making makings[2] = {{.recipe = recipe}};
    int32_t steps = 0;
    for (; board_generate_step(&makings[steps % 2], &stepped, &failure) == WORK_GOES_ON; steps++) {
        makings[(steps + 1) % 2] = makings[steps % 2];
    }
    assert_true(steps > whole.hunter_count);
    assert_int_equal(stepped.checksum, whole.checksum);
    Making abandoned = {.recipe = recipe};
    for (int32_t i = 0; i < steps; i++) {
        assert_int_equal(board_generate_step(&abandoned, NULL, &failure), WORK_GOES_ON);
    }
    making_free(&abandoned);
    board_free(&whole);
    board_free(&stepped);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hunter_wakes_within_four_cells_and_stops_a_run_once),
        cmocka_unit_test(a_run_stops_short_of_a_catch_and_the_way_back_is_one_call),
        cmocka_unit_test(moves_never_come_back_and_cost_the_stars),
        cmocka_unit_test(a_fumbled_night_reads_back_and_is_raced_by_its_moves),
        cmocka_unit_test(a_replay_with_impossible_hunters_is_refused),
        cmocka_unit_test(a_replay_too_tangled_to_solve_is_refused),
        cmocka_unit_test(a_board_made_in_steps_may_move_or_be_given_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
