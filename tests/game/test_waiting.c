#include "app/support/long_work.h"
#include "engine/levels/puzzle/level.h"
#include "game/flow.h"
#include "store/puzzle_text.h"
#include "store/replay.h"
#include "support/scratch.h"

static void wait_out(Player *player)
{
    player->is_impatient = false;
    player_frame(player, 0);
}

/* No frame runs before Esc, so the work cannot be over, however fast the machine is. */
static void check_cancelled_and_then_done(const LongWork *work)
{
    Player *player = long_work_stage(work, false);
    Shell *shell = &player->app.shell;
    const Screen *before = shell->top;
    long_work_begin(player, work);
    assert_int_equal(waiting_is_on(&player->app), work->doing != SOLVING);
    if (work->doing != SOLVING) {
        frame_draw(shell);
        assert_does_not_see(player, "Esc cancels");
        shell->now = player->now += 300;
        frame_draw(shell);
        assert_sees(player, "Esc cancels");
        frame_input(shell, &(Input){.kind = INPUT_PRESS, .command = COMMAND_BACK});
        player_frame(player, 0);
        assert_ptr_equal(shell->top, before);
        assert_int_equal(player->app.play.game.try_count, 0);
        long_work_begin(player, work);
        player->now += 60000; /* a notice dates from the end of the work */
    }
    wait_out(player);
    assert_sees(player, work->outcome);
    player_close(player);
}

TEST(each_kind_of_long_work_can_be_cancelled_and_done_with_threads_or_without)
{
    for (int32_t i = 0; i < LONG_WORK_COUNT; i++) {
        job_use_threads(i % 2 == 0);
        check_cancelled_and_then_done(&LONG_WORK[i]);
    }
    job_use_threads(true);
}

TEST(short_work_is_over_before_the_next_key)
{
    Player *player = player_open("");
    player->is_impatient = true;
    assert_int_equal(SDL_SetClipboardText("mazebound puzzle 1\n@......E\n....####\n....#Z..\n"), 0);
    player_press(player, SDL_SCANCODE_LCTRL);
    player_press(player, SDL_SCANCODE_V);
    player_release(player, SDL_SCANCODE_LCTRL);
    player_tap(player, SDL_SCANCODE_RIGHT);
    assert_int_equal(player_state(player)->moves, 1);
    player_close(player);
}

TEST(a_named_file_that_is_refused_late_ends_the_program_with_its_cause)
{
    player_close(long_work_stage(&LONG_WORK[0], false));
    Player *player = player_reopen(scratch_path(LONG_WORK_FILE));
    assert_true(player->app.shell.quit);
    assert_non_null(strstr(player->app.refusal.message, "cannot be won"));
    player_close(player);
}

TEST(a_puzzle_in_a_replay_is_solved_a_short_step_at_a_time)
{
    player_close(long_work_stage(&LONG_WORK[2], false));
    const char *text = scratch_read(LONG_WORK_FILE);
    Puzzle puzzle;
    Board board;
    Game game;
    Failure failure;
    assert_true(puzzle_file_parse(&puzzle, text, strlen(text), "puzzle", &failure));
    game_init(&game, &(GameSetup){.mode = MODE_PUZZLE});
    assert_true(puzzle_to_board(&board, &puzzle, &failure) && game_play(&game, 0, &board, &failure));
    const Hunt *hunt = &game_board(&game)->own.puzzle.hunt;
    Solver solver = {0};
    Solution solution;
    solver_search(&solver, hunt, &hunt->start, NO_SOLVE_LIMITS, &solution);
    FILE *stream = tmpfile();
    replay_write(stream, &game);
    game_free(&game);
    rewind(stream);

    ReplayReader *reader = replay_reading_begin(&game, NULL, 0, stream, "replay", &failure);
    int32_t steps = 1;
    for (int32_t permille = 0; replay_reading_step(reader, &permille);) {
        steps++;
    }
    assert_int_equal(replay_reading_end(reader), REPLAY_INTACT);
    assert_int_equal(game_board(&game)->par, solution.turns);
    assert_true(steps >= solver.head / SOLVER_SHORT_STEP);
    solver_free(&solver);
    game_free(&game);
    fclose(stream);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_long_work_can_be_cancelled_and_done_with_threads_or_without),
        cmocka_unit_test(short_work_is_over_before_the_next_key),
        cmocka_unit_test(a_named_file_that_is_refused_late_ends_the_program_with_its_cause),
        cmocka_unit_test(a_puzzle_in_a_replay_is_solved_a_short_step_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
