/* What format 2 adds to replays. */
#include <stdlib.h>

#include "engine/level.h"
#include "engine/levels/puzzle/level.h"
#include "engine/levels/puzzle/sources.h"
#include "store/puzzle_text.h"
#include "store/replay.h"
#include "support/games.h"
#include "support/testing.h"

#define PLAIN ((GameSetup){.mode = MODE_PUZZLE})
#define BEST "WRRRRRRR"

static Puzzle cold_feet(void)
{
    static const char TEXT[] = "mazebound puzzle 1\npots 1\n@____Z.E\n";
    Puzzle puzzle;
    Failure failure;
    assert_true(puzzle_file_parse(&puzzle, TEXT, strlen(TEXT), "puzzle", &failure));
    return puzzle;
}

static void add_board(Game *game, Puzzle puzzle)
{
    Board board;
    Failure failure;
    assert_true(puzzle_to_board(&board, &puzzle, &failure));
    assert_true(game_play(game, 0, &board, &failure));
}

static Game game_on(Puzzle puzzle, GameSetup setup)
{
    Game game;
    game_init(&game, &setup);
    add_board(&game, puzzle);
    return game;
}

/* Moves; and ? for a hint, < for undo, ^ for restart, ! for a new try, and a space for a pause. */
static void play(Game *game, const char *keys)
{
    Failure failure;
    for (; *keys != '\0'; keys++) {
        const char key[] = {*keys, '\0'};
        const Move move = (Move)strcspn(MOVE_LETTERS, key);
        if (move != MOVE_COUNT) {
            games_act(game, move_action(move));
        } else if (*keys == '!') {
            assert_true(game_retry(game, 0, &failure));
        } else {
            static const ActionKind KINDS[] = {ACTION_HINT, ACTION_UNDO, ACTION_RESTART, ACTION_NONE};
            games_act(game, (Action){.kind = KINDS[strcspn("?<^", key)]});
        }
    }
}

static void assert_same_text(const Game *game, const Game *other)
{
    char *text = games_text(game);
    char *other_text = games_text(other);
    assert_string_equal(text, other_text);
    free(text);
    free(other_text);
}

static Game saved_and_read(const Game *game)
{
    Game copy;
    Failure failure;
    char *text = games_text(game);
    if (replay_parse(&copy, text, strlen(text), "replay", &failure) != REPLAY_INTACT) {
        fail_msg("%s", failure.message);
    }
    free(text);
    assert_same_text(game, &copy);
    return copy;
}

TEST(a_game_that_is_saved_at_any_point_goes_on_as_if_it_had_not_been)
{
    static const char KEYS[] = "LURDWLURDWLURDW<<<<^?  !";
    Random random = {3};
    int32_t catches = 0;
    for (int32_t tier = 1; tier <= 5; tier++) {
        Puzzle puzzle;
        assert_true(puzzle_generate(&puzzle, tier, 1));
        Game game = game_on(puzzle, PLAIN);
        for (int32_t i = 0; i < 150; i++) {
            const char key[] = {KEYS[random_below(&random, sizeof KEYS - 1)], '\0'};
            catches += game.state.outcome == OUTCOME_CAUGHT && key[0] == '<';
            Game copy = saved_and_read(&game);
            play(&game, key);
            play(&copy, key);
            assert_same_text(&game, &copy);
            game_free(&copy);
        }
        game_free(&game);
    }
    assert_true(catches > 0);
}

static int32_t stars_after(GameSetup setup, const char *keys)
{
    Game game = game_on(cold_feet(), setup);
    play(&game, keys);
    Game copy = saved_and_read(&game);
    const int32_t stars = game_try(&game)->score.stars;
    assert_int_equal(game_try(&copy)->score.stars, stars);
    game_free(&game);
    game_free(&copy);
    return stars;
}

TEST(any_hint_ever_costs_the_third_star)
{
    assert_int_equal(stars_after(PLAIN, BEST), 3);
    assert_int_equal(stars_after(PLAIN, "WWWWW<^!W<" BEST), 3);
    assert_int_equal(stars_after(PLAIN, "W?^" BEST), 2);
    assert_int_equal(stars_after(PLAIN, "?!" BEST), 2);
    assert_int_equal(stars_after(PLAIN, "?!W!" BEST "!" BEST), 2);
    assert_int_equal(stars_after(PLAIN, "?!" BEST "!WRWWWRRRRRR"), 1);
}

static void assert_shows(Game *game, const char *keys, const char *expected)
{
    play(game, keys);
    char *text = board_text(game_board(game), &game->state);
    assert_string_equal(text, expected);
    free(text);
}

TEST(board_text_shows_hunters_paint_and_undo)
{
    Game game = game_on(cold_feet(), PLAIN);
    assert_shows(&game, "W", "@___Z..E\n");
    assert_shows(&game, "R", ".@+++..E\n");
    assert_shows(&game, "<WWWW", "Z____..E\n");
    assert_shows(&game, "^", "@____Z.E\n");
    game_free(&game);
}

/* Frees the game. */
static void assert_refused(Game game, const char *cause)
{
    char *text = games_text(&game);
    game_free(&game);
    Failure failure;
    assert_int_equal(replay_parse(&game, text, strlen(text), "replay", &failure), REPLAY_DAMAGED);
    assert_mentions(failure.message, cause);
    game_free(&game);
    free(text);
}

TEST(a_replay_holds_the_puzzle_that_it_claims_and_no_second)
{
    Game game = game_on(book_puzzle(BOOK_PUZZLES), (GameSetup){.mode = MODE_BOOK, .seed = BOOK_PUZZLES});
    Game copy = saved_and_read(&game);
    game_free(&copy);
    add_board(&game, book_puzzle(BOOK_PUZZLES));
    assert_refused(game, "second puzzle");
    assert_refused(game_on(cold_feet(), (GameSetup){.mode = MODE_BOOK, .seed = 2}),
                   "not puzzle 2 of the book");
    assert_refused(game_on(cold_feet(), (GameSetup){.mode = MODE_BOOK, .seed = 61}), "line 3: the book's");
    assert_refused(game_on(cold_feet(), (GameSetup){.mode = MODE_DAILY_PUZZLE, .seed = 20260230}),
                   "its date");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_that_is_saved_at_any_point_goes_on_as_if_it_had_not_been),
        cmocka_unit_test(any_hint_ever_costs_the_third_star),
        cmocka_unit_test(board_text_shows_hunters_paint_and_undo),
        cmocka_unit_test(a_replay_holds_the_puzzle_that_it_claims_and_no_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
