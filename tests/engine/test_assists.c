#include "engine/game.h"
#include "engine/level.h"
#include "engine/levels/puzzle/level.h"
#include "engine/levels/puzzle/sources.h"
#include "support/games.h"
#include "support/testing.h"

TEST(in_turn_based_play_an_action_buys_one_turn_and_a_bump_none)
{
    Game game;
    games_begin_maze(&game, "#######\n#S...E#\n#######\n", "");
    game.turn_based = true;
    assert_true(games_act(&game, action_step(DIRECTION_RIGHT)));
    games_idle(&game, STEP_TICKS);
    assert_false(game_is_ready(&game));
    assert_false(games_act(&game, action_step(DIRECTION_RIGHT)));
    games_idle(&game, 1000);
    assert_true(game_time_stands(&game) && game_is_ready(&game));
    assert_false(games_act(&game, action_step(DIRECTION_UP)));
    assert_true(games_act(&game, HINT));
    games_idle(&game, 1000);
    assert_int_equal(game.state.tick, TURN_TICKS);
    assert_true(games_act(&game, action_wait()));
    games_idle(&game, 1000);
    assert_int_equal(game.state.tick, 2 * TURN_TICKS);
    assert_int_equal(game.state.moves, 1);
    assert_true(game.pace.turn_based);
    game_free(&game);
}

TEST(a_turn_based_game_is_the_real_time_one_at_the_human_pace)
{
    Game games[2];
    Failure failure;
    for (int32_t i = 0; i < 2; i++) {
        games_begin(&games[i], CAMPAIGN_FROM(0, 3));
        games[i].turn_based = i == 1;
        assert_true(autoplay_game(&games[i], &failure) && game_is_won(&games[i]));
    }
    for (int32_t i = 0; i < CAMPAIGN_STAGES; i++) {
        assert_int_equal(game_try_checksum(&games[0], i), game_try_checksum(&games[1], i));
    }
    for (int32_t i = 0; i < games[0].entry_count; i++) {
        assert_int_equal(games[0].entries[i].tick % TURN_TICKS, 0);
    }
    game_free(&games[0]);
    game_free(&games[1]);
}

TEST(a_hint_is_counted_takes_no_time_and_costs_the_third_star)
{
    Game game;
    Failure failure;
    games_begin(&game, CAMPAIGN_FROM(0, 1));
    assert_true(games_act(&game, HINT) && games_act(&game, HINT));
    assert_true(game_time_stands(&game));
    assert_true(autoplay_try(&game));
    assert_false(games_act(&game, HINT));
    assert_true(game_retry(&game, 0, &failure) && autoplay_try(&game));
    assert_int_equal(game.tries[0].score.ticks, game.tries[1].score.ticks);
    assert_int_equal(game.tries[0].score.stars, 2);
    assert_int_equal(game.tries[1].score.stars_by_moves, 3);
    assert_int_equal(game.tries[1].score.stars, 2);
    assert_int_equal(game_totals(&game).hints, 2);
    game_free(&game);
}

/* False if the first hint finds no win. One that does is a promise. */
static bool follow_hints(Game *game)
{
    enum { MOST_TURNS = 2000 };
    for (int32_t turn = 0; game->state.outcome == OUTCOME_PLAYING && turn < MOST_TURNS; turn++) {
        const Hint hint = hint_find(game_board(game), &game->state);
        if (turn == 0 && hint.result != PLAN_FOUND) {
            return false;
        }
        assert_int_equal(hint.result, PLAN_FOUND);
        assert_same_cell(hint.cells[0], game->state.player);
        games_idle(game, game->state.rest);
        assert_true(games_act(game, hint.first));
        games_idle(game, TURN_TICKS - 1);
        assert_same_cell(hint.cells[1], game->state.player);
    }
    assert_int_equal(game->state.outcome, OUTCOME_WON);
    return true;
}

static void begin_puzzle(Game *game, uint64_t seed)
{
    const Puzzle puzzle = book_puzzle(1 + CHAPTER_PUZZLES * (int32_t)seed);
    Board board;
    Failure failure;
    game_init(game, &(GameSetup){.mode = MODE_PUZZLE});
    assert_true(puzzle_to_board(&board, &puzzle, &failure) && game_play(game, 0, &board, &failure));
}

TEST(hints_lead_to_a_win_from_the_middle_of_every_level)
{
    for (LevelId level = 0; level < LEVEL_COUNT; level++) {
        int32_t followed = 0;
        for (uint64_t seed = 0; seed < 5; seed++) {
            Game game;
            if (level == LEVEL_MAZE) {
                games_begin_maze(&game, "S....#....\n.###.#.##.\n...#....#E\n", "");
            } else if (level == LEVEL_PUZZLE) {
                begin_puzzle(&game, seed);
            } else {
                games_begin(&game, level == LEVEL_DESCENT
                                       ? (GameSetup){.mode = MODE_DESCENT, .seed = seed, .size = 20}
                                       : CAMPAIGN_FROM((int32_t)level, seed));
            }
            games_fumble(&game, level == LEVEL_PUZZLE ? 1 : 50, &(Random){seed});
            followed += game.state.outcome == OUTCOME_PLAYING && follow_hints(&game);
            game_free(&game);
        }
        assert_true(followed >= 3);
    }
}

TEST(autoplay_wins_a_set_of_ten_and_gives_up_where_nothing_wins)
{
    Game game;
    Failure failure;
    game_init(&game, &(GameSetup){.mode = MODE_DESCENT_SET, .seed = 2});
    assert_true(autoplay_game(&game, &failure) && game_is_won(&game));
    assert_int_equal(game.try_count, 10);
    game_free(&game);

    game_init(&game, &CAMPAIGN_FROM(STAGE_LIGHT, 1));
    games_draw(&game, STAGE_LIGHT, "@......................E|");
    games_act(&game, action_step(DIRECTION_RIGHT));
    games_idle(&game, STEP_TICKS);
    games_act(&game, action_step(DIRECTION_LEFT));
    assert_true(autoplay_game(&game, &failure));
    assert_int_equal(game.state.outcome, OUTCOME_PLAYING);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_turn_based_play_an_action_buys_one_turn_and_a_bump_none),
        cmocka_unit_test(a_turn_based_game_is_the_real_time_one_at_the_human_pace),
        cmocka_unit_test(a_hint_is_counted_takes_no_time_and_costs_the_third_star),
        cmocka_unit_test(hints_lead_to_a_win_from_the_middle_of_every_level),
        cmocka_unit_test(autoplay_wins_a_set_of_ten_and_gives_up_where_nothing_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
