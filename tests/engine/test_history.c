/* Undo and restart, on a level made for them: a clockless corridor with a pit at its left end. */
#include "base/random.h"
#include "engine/level.h"
#include "engine/playback.h"
#include "support/games.h"
#include "support/testing.h"

#define UNDO ((Action){.kind = ACTION_UNDO})
#define RESTART ((Action){.kind = ACTION_RESTART})

static bool prepare(Board *board, Failure *failure)
{
    board->par = cell_distance(board->start, board->exit);
    return board_check_pieces(board, failure);
}

static void act(const Board *board, State *state, Action action, Events *events)
{
    walk_act(board, state, action, events);
    state->moves += action.kind == ACTION_WAIT;
    state->rest = 0;
}

static Outcome judge(const Board *board, const State *state)
{
    if (state->player.column == 0) {
        return OUTCOME_CAUGHT;
    }
    return cell_equal(state->player, board->exit) ? OUTCOME_WON : OUTCOME_PLAYING;
}

static int32_t stars(const Board *board, const State *state)
{
    return state->moves == board->par ? 3 : 1;
}

static uint64_t hash_board(const Board *board)
{
    return hash_add(0, (uint64_t)board->grid.columns);
}

static uint64_t hash_state(const Board *board, const State *state)
{
    return hash_add(hash_add(board->checksum, (uint64_t)state->player.column), (uint64_t)state->moves);
}

static const Rules PIT_RULES = {
    .id = LEVEL_COUNT,
    .name = "Pit",
    .max_rows = 1,
    .max_columns = 5,
    .offers_undo = true,
    .clockless = true,
    .hash_board = hash_board,
    .hash_state = hash_state,
    .prepare = prepare,
    .check = walk_check,
    .act = act,
    .judge = judge,
    .stars = stars,
};

static Game pit_game(void)
{
    Game game;
    Board board;
    Failure failure;
    game_init(&game, &(GameSetup){.mode = MODE_MAZE});
    board_init(&board, &PIT_RULES);
    assert_true(grid_create(&board.grid, 1, PIT_RULES.max_columns, TILE_FLOOR));
    board.start = (Cell){0, 1};
    board.exit = (Cell){0, 4};
    assert_true(board_prepare(&board, &failure) && game_play(&game, 0, &board, &failure));
    return game;
}

/* An action on each tick, all of which must take place. */
static void play(Game *game, const char *letters)
{
    static const char LETTERS[] = "LR.Hzr";
    const Action actions[] = {
        action_step(DIRECTION_LEFT), action_step(DIRECTION_RIGHT), action_wait(), HINT, UNDO, RESTART};
    for (; *letters != '\0'; letters++) {
        assert_true(games_act(game, actions[strchr(LETTERS, *letters) - LETTERS]));
    }
}

TEST(undo_takes_back_turns_but_not_hints_or_time)
{
    Game game = pit_game();
    play(&game, "RH.");
    games_idle(&game, 10);
    assert_int_equal(game.state.tick, 2);
    play(&game, "zz");
    assert_same_cell(game.state.player, game_board(&game)->start);
    assert_false(games_act(&game, UNDO));
    const Score score = game_try(&game)->score;
    assert_int_equal(score.moves, 0);
    assert_int_equal(score.turns_taken, 2);
    assert_int_equal(score.hints, 1);
    assert_int_equal(score.ticks, 2 + 10 + 3); /* the refused undo took a tick too */
    assert_int_equal(game.state.tick, 0);
    game_free(&game);
}

TEST(a_loss_can_be_undone_and_a_win_cannot)
{
    Game game = pit_game();
    play(&game, "L");
    assert_int_equal(game.state.outcome, OUTCOME_CAUGHT);
    play(&game, "zRRR");
    assert_true(game_is_won(&game));
    assert_int_equal(game_try(&game)->score.stars, 3);
    assert_false(games_act(&game, UNDO));
    assert_false(games_act(&game, RESTART));
    game_free(&game);
}

TEST(a_restart_can_be_undone)
{
    Game game = pit_game();
    assert_false(games_act(&game, RESTART));
    play(&game, "RRr");
    assert_int_equal(game.state.moves, 0);
    play(&game, "z");
    assert_same_cell(game.state.player, (Cell){0, 3});
    game_free(&game);
}

TEST(a_clockless_level_never_waits_for_a_turn_to_end)
{
    Game game = pit_game();
    game.turn_based = true;
    play(&game, "RR.R");
    assert_int_equal(game_try(&game)->score.stars, 1);
    assert_false(game.pace.turn_based);
    game_free(&game);
}

TEST(undo_has_no_limit)
{
    Game game = pit_game();
    enum { TURNS = 20000 };
    for (int32_t i = 0; i < TURNS; i++) {
        play(&game, ".");
    }
    for (int32_t left = TURNS - 1; left >= 0; left--) {
        play(&game, "z");
        assert_int_equal(game.state.moves, left);
    }
    game_free(&game);
}

TEST(a_record_with_undos_plays_back_and_can_be_undone_further)
{
    Game game = pit_game();
    const Action actions[] = {action_step(DIRECTION_LEFT),
                              action_step(DIRECTION_UP),
                              action_wait(),
                              UNDO,
                              UNDO,
                              RESTART,
                              HINT,
                              NO_ACTION};
    Random random = {1};
    for (int32_t i = 0; i < 2000; i++) {
        games_act(&game, actions[random_below(&random, COUNT_OF(actions))]);
    }
    play(&game, game.state.tick > 0 ? "rRR" : "RR");
    const Score played = game_try(&game)->score;
    int32_t drift_tick = 0;
    assert_true(playback_restore(&game, played.ticks, &drift_tick));
    assert_memory_equal(&game_try(&game)->score, &played, sizeof played);
    play(&game, "z");
    assert_same_cell(game.state.player, (Cell){0, 2});
    game_free(&game);
}

TEST(a_level_that_does_not_offer_undo_ignores_it)
{
    Game game;
    games_begin_maze(&game, "S..E\n", "");
    play(&game, "R");
    assert_false(games_act(&game, UNDO));
    assert_false(games_act(&game, RESTART));
    assert_null(game.history.states);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_takes_back_turns_but_not_hints_or_time),
        cmocka_unit_test(a_loss_can_be_undone_and_a_win_cannot),
        cmocka_unit_test(a_restart_can_be_undone),
        cmocka_unit_test(a_clockless_level_never_waits_for_a_turn_to_end),
        cmocka_unit_test(undo_has_no_limit),
        cmocka_unit_test(a_record_with_undos_plays_back_and_can_be_undone_further),
        cmocka_unit_test(a_level_that_does_not_offer_undo_ignores_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
