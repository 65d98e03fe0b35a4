/* Routes, and races on a ghost's boards. */
#include "engine/game.h"
#include "engine/levels/puzzle/level.h"
#include "engine/levels/puzzle/sources.h"
#include "engine/playback.h"
#include "store/replay.h"
#include "support/games.h"
#include "support/testing.h"

static void begin_book_puzzle(Game *game)
{
    const Puzzle puzzle = book_puzzle(12);
    Board board;
    Failure failure;
    game_init(game, &(GameSetup){.mode = MODE_BOOK, .seed = 12});
    assert_true(puzzle_to_board(&board, &puzzle, &failure) && game_play(game, 0, &board, &failure));
}

TEST(a_best_route_takes_the_par_in_every_level)
{
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Game game;
        games_begin(&game, CAMPAIGN_FROM((int32_t)(seed % CAMPAIGN_STAGES), seed));
        Route route;
        assert_true(route_best(&route, game_board(&game)));
        assert_int_equal(route.count - 1, game_board(&game)->par);
        route_free(&route);
        game_free(&game);
    }
}

TEST(at_every_tick_the_route_is_where_the_playback_is)
{
    Game game;
    Route route;
    Events events;
    Playback playback = {0};
    games_begin(&game, CAMPAIGN_FROM(STAGE_COINS, 3));
    games_fumble(&game, 3000, &(Random){1});
    assert_true(route_of_try(&route, &game, game_try(&game)));
    assert_true(route.count > 10);
    for (playback_begin(&playback, &game, 0); playback_step(&playback, &events);) {
        assert_same_cell(route.points[route_reached(&route, playback.state.tick)].cell,
                         playback.state.player);
    }
    playback_free(&playback);
    route_free(&route);
    game_free(&game);
}

TEST(a_route_leaves_out_whatever_was_undone)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        static const ActionKind KINDS[] = {ACTION_STEP, ACTION_STEP, ACTION_STEP,    ACTION_STEP, ACTION_WAIT,
                                           ACTION_UNDO, ACTION_UNDO, ACTION_RESTART, ACTION_HINT};
        Random random = {seed};
        Game game;
        Route route;
        begin_book_puzzle(&game);
        for (int32_t i = 0; i < 30; i++) {
            const ActionKind kind = KINDS[random_below(&random, COUNT_OF(KINDS))];
            games_act(&game, (Action){kind, (Direction)random_below(&random, DIRECTION_COUNT), NO_CELL});
        }
        assert_true(route_of_try(&route, &game, game_try(&game)));
        assert_int_equal(route.count - 1, game.state.moves);
        for (int32_t turn = route.count - 1; turn >= 0; turn--) {
            assert_same_cell(route.points[turn].cell, game.state.player);
            games_act(&game, (Action){.kind = ACTION_UNDO});
        }
        route_free(&route);
        game_free(&game);
    }
}

/* Wins on the ghost's boards, and checks that the record reads back. */
static void race(Game *game, const Ghost *ghost)
{
    const GameSetup setup = ghost_race_setup(ghost);
    Failure failure;
    game_init(game, &setup);
    for (int32_t stage = setup.first_stage; stage < game_stage_count(game); stage++) {
        Board board;
        assert_true(board_copy(&board, ghost_board(ghost, stage), &failure));
        assert_true(game_play(game, stage, &board, &failure) && autoplay_try(game));
        assert_non_null(ghost_beside(ghost, game_try(game)));
    }
    char *text = games_text(game);
    Game read;
    assert_int_equal(replay_parse(&read, text, strlen(text), "race", &failure), REPLAY_INTACT);
    game_free(&read);
    free(text);
}

TEST(a_race_has_the_boards_that_were_won_and_the_zombies_that_the_ghost_earned)
{
    Game game;
    Ghost ghost;
    Failure failure;
    games_begin(&game, CAMPAIGN_FROM(STAGE_FLOOD, 5));
    games_enter(&game, STAGE_FLOOD, true);
    assert_true(games_act(&game, action_fill((Cell){0, 0})));
    games_idle(&game, 99);
    assert_true(autoplay_game(&game, &failure));
    const Score flood = game_last_win(&game, STAGE_FLOOD)->score;
    assert_true(ghost_open(&ghost, &game));
    race(&game, &ghost);
    assert_int_equal(game.tries[0].board->variant, 1);
    assert_true(game.tries[0].score.moves < flood.moves);
    assert_int_equal(game.tries[1].board->zombie_count, ZOMBIES_PER_FILL * flood.moves);
    const Lead lead = ghost_total_lead(&ghost, &game);
    assert_int_equal(lead.boards, 3);
    assert_int_equal(lead.amount, 100);
    ghost_free(&ghost);
    game_free(&game);
}

TEST(every_kind_of_game_can_be_raced_and_none_as_a_daily_or_of_the_book)
{
    Game games[4];
    games_begin(&games[0],
                (GameSetup){.seed = 20261225, .wall_permille = 450, .zombie_count = NOT_SET, .daily = true});
    games_begin(&games[1], (GameSetup){.mode = MODE_DESCENT_SET, .seed = 9});
    games_begin_maze(&games[2], "S..\n##.\nE.E\n", "two goals");
    begin_book_puzzle(&games[3]);
    for (Game *game = games; game < games + COUNT_OF(games); game++) {
        Ghost ghost;
        Failure failure;
        assert_true(autoplay_game(game, &failure) && ghost_open(&ghost, game));
        race(game, &ghost);
        assert_false(game->setup.daily || game->setup.mode == MODE_BOOK);
        assert_int_equal(ghost_total_lead(&ghost, game).boards, game_stage_count(game));
        assert_int_equal(ghost_total_lead(&ghost, game).amount, 0);
        ghost_free(&ghost);
        game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_best_route_takes_the_par_in_every_level),
        cmocka_unit_test(at_every_tick_the_route_is_where_the_playback_is),
        cmocka_unit_test(a_route_leaves_out_whatever_was_undone),
        cmocka_unit_test(a_race_has_the_boards_that_were_won_and_the_zombies_that_the_ghost_earned),
        cmocka_unit_test(every_kind_of_game_can_be_raced_and_none_as_a_daily_or_of_the_book),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
