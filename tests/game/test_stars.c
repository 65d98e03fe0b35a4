/* What costs the third star, what the records say of a game, and which campaign is the daily one. */

#include "app/support/layout.h"
#include "app/support/saves.h"
#include "base/array.h"
#include "engine/game.h"
#include "engine/levels/puzzle/level.h"
#include "game/flow.h"
#include "store/puzzle_text.h"
#include "store/replay.h"
#include "support/games.h"
#include "support/saved_games.h"
#include "support/scratch.h"
#include "system/system.h"

static int32_t win(Game *game)
{
    assert_true(autoplay_try(game));
    return game_try(game)->score.stars;
}

static void retry(Game *game, int32_t stage)
{
    Failure failure;
    assert_true(game_retry(game, stage, &failure));
}

/* Replaces the game with what its replay reads as, which must have the same stars. */
static void read_back(Game *game)
{
    char *text = games_text(game);
    Game copy;
    Failure failure;
    assert_int_equal(replay_parse(&copy, text, strlen(text), "replay", &failure), REPLAY_INTACT);
    for (int32_t i = 0; i < game->try_count; i++) {
        assert_int_equal(copy.tries[i].score.stars, game->tries[i].score.stars);
    }
    free(text);
    game_free(game);
    *game = copy;
}

TEST(a_hint_stays_with_its_board_in_every_level)
{
    for (int32_t stage = 0; stage < CAMPAIGN_STAGES; stage++) {
        Game game;
        games_begin(&game, CAMPAIGN_FROM(stage, 38));
        games_act(&game, HINT);
        retry(&game, stage);
        retry(&game, stage);
        read_back(&game);
        assert_int_equal(win(&game), 2);
        read_back(&game);
        games_enter(&game, stage, true);
        assert_int_equal(game_try(&game)->score.forfeit, FORFEIT_NONE);
        game_free(&game);
    }
}

TEST(going_back_to_level_2_washes_out_no_hint)
{
    Game game;
    games_begin(&game, CAMPAIGN_FROM(STAGE_FLOOD, 38));
    games_act(&game, HINT);
    win(&game);
    games_enter(&game, STAGE_ZOMBIES, false);
    assert_int_equal(game_try(&game)->score.forfeit, FORFEIT_NONE);
    games_act(&game, HINT);
    retry(&game, STAGE_FLOOD);
    assert_int_equal(win(&game), 2);
    games_enter(&game, STAGE_ZOMBIES, false);
    assert_int_equal(win(&game), 2);
    read_back(&game);
    game_free(&game);
}

TEST(descent_shows_its_answer_however_it_ends)
{
    for (int32_t claims = 0; claims < 2; claims++) {
        Game game;
        games_begin(&game, (GameSetup){.mode = MODE_DESCENT_SET, .seed = 5});
        games_act(&game, action_step(DIRECTION_DOWN));
        retry(&game, 0);
        assert_true(claims ? games_act(&game, (Action){.kind = ACTION_CLAIM}) : win(&game) == 3);
        retry(&game, 0);
        assert_int_equal(win(&game), 2);
        read_back(&game);
        game_free(&game);
    }
}

TEST(the_third_star_takes_walls_of_four_to_six_tenths)
{
    static const int32_t WALLS_AND_STARS[][2] = {{0, 2}, {399, 2}, {400, 3}, {600, 3}, {601, 2}, {1000, 2}};
    for (size_t i = 0; i < sizeof WALLS_AND_STARS / sizeof *WALLS_AND_STARS; i++) {
        GameSetup setup = CAMPAIGN_FROM(STAGE_ZOMBIES, 38);
        setup.wall_permille = WALLS_AND_STARS[i][0];
        Game game;
        games_begin(&game, setup);
        assert_int_equal(win(&game), WALLS_AND_STARS[i][1]);
        read_back(&game);
        game_free(&game);
    }
}

TEST(an_old_save_keeps_its_stars_and_plays_on_under_the_new_rule)
{
    GameSetup setup = CAMPAIGN_FROM(STAGE_ZOMBIES, 38);
    setup.wall_permille = 0;
    Game game;
    games_begin(&game, setup);
    win(&game);
    game_keep_stars(&game, ALL_STARS);
    games_enter(&game, STAGE_LIGHT, false);
    games_act(&game, HINT);
    retry(&game, STAGE_LIGHT);
    read_back(&game);
    assert_int_equal(win(&game), 2);
    read_back(&game);
    assert_int_equal(game_totals(&game).stars, 3 + 2);
    game_free(&game);
}

TEST(a_watched_solution_costs_later_wins_their_third_star_but_not_the_one_held)
{
    Player *player = player_open("--puzzle 1");
    player_win_level(player);
    player_type(player, "b");
    while (!player_sees(player, "A best solution")) {
        player_frame(player, 1);
    }
    player_wait(player, 1000);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_wait(player, 1000);
    player_type(player, "r");
    player_win_level(player);
    assert_laid_out(player, "the way was shown before");
    player_close(player);
    player = player_reopen("--puzzle 1");
    player_win_level(player);
    assert_int_equal(game_try(&player->app.play.game)->score.stars, 2);
    assert_int_equal(player->app.book.stars, 3);
    Game saved;
    Failure failure;
    assert_true(autosave_finish(&player->app.autosave, &player->app.play.game, &failure));
    assert_true(saved_games_get(&player->app.data, &player->app.autosave.latest, &saved, &failure));
    assert_int_equal(game_try(&saved)->score.stars, 2);
    game_free(&saved);
    player_close(player);
}

TEST(the_screen_says_what_few_walls_cost_and_the_record_has_the_figures)
{
    Player *player = player_open("--seed 38 --level 3");
    assert_laid_out(player, ".4 to .6");
    player_type(player, ".1\n");
    player_win_level(player);
    assert_laid_out(player, "few walls");
    player_win_level(player);
    assert_laid_out(player, "Level 3. Three stars take walls of .4 to .6.");
    player_await_save(player);
    const Record record = only_save();
    char line[256];
    record_write_line(&record, line, sizeof line);
    assert_mentions(line, "5 of 6 stars");
    assert_mentions(line, "walls .1, 4 zombies, 2 tries");
    player_close(player);
}

TEST(an_old_name_reads_even_if_its_title_looks_like_figures)
{
    static const char OLD[] = "1-game1-by1-mode3-daily0-seed0-from1-at1-won1-stars3-of3-moves3-par3-ticks16-"
                              "hints0-turns0-speed100-t5w450z20.replay";
    Record record;
    assert_true(old_name_read(&record, OLD));
    assert_int_equal(record.tries, 0);
    assert_string_equal(record_walls(&record).text, "-");
}

TEST(the_daily_has_no_new_board_and_is_continued)
{
    Player *player = player_open("--daily");
    player_tap(player, SDL_SCANCODE_F2);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_sees(player, "Try again");
    assert_does_not_see(player, "New board");
    player_close(player);
    player = player_reopen("--daily");
    assert_int_equal(player_state(player)->hints, 1);
    player_close(player);
}

/* Stores a won campaign of today as the first release named it. */
static void store_old_daily(int32_t saved_ms, int32_t first_stage, bool rerolled, int32_t stars)
{
    GameSetup setup = daily_setup(daily_today());
    setup.first_stage = first_stage;
    Game game;
    Failure failure;
    games_begin(&game, setup);
    if (rerolled) {
        games_enter(&game, first_stage, true);
    }
    assert_true(autoplay_game(&game, &failure));
    assert_int_equal(game_is_daily(&game), first_stage == 0 && !rerolled);
    const Message name =
        message_of("games/%d-game%d-by0-mode0-daily1-seed%d-from%d-at4-won1-stars%d-of12-moves9-"
                   "par9-ticks9-hints0-turns0-speed100.replay",
                   saved_ms, saved_ms, (int)setup.seed, first_stage + 1, stars);
    char *text = games_text(&game);
    system_make_folder(scratch_path("games"));
    scratch_write(name.text, text);
    free(text);
    game_free(&game);
}

TEST(only_the_first_win_on_the_days_own_boards_is_the_daily)
{
    scratch_clear();
    store_old_daily(1, STAGE_LIGHT, false, 3);
    store_old_daily(2, STAGE_COINS, true, 11);
    store_old_daily(3, STAGE_COINS, false, 7);
    store_old_daily(4, STAGE_COINS, false, 12);
    Player *player = player_reopen("");
    player_type(player, "r");
    assert_sees(player, "Campaign (3)");
    assert_sees(player, "Daily (1)");
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "g");
    assert_sees(player, "7 of 12 stars");
    player_type(player, "g");
    assert_sees(player, "Your first win stands");
    assert_false(game_is_daily(&player->app.play.game));
    player_close(player);
}

TEST(the_second_releases_stars_streak_and_seen_answers_hold)
{
    scratch_clear();
    lay_out_release("32d076b");
    Player *player = player_reopen("");
    assert_int_equal(player->app.book.solved, 3); /* one of them by its note alone */
    assert_int_equal(player->app.book.stars, 9);
    Records records = saved_games_list(&player->app.data);
    assert_int_equal(records.count, 18);
    const Streak streak = streak_on(&records, (Moment){(int64_t)date_day((Date){2026, 12, 24}) * 86400, 0});
    assert_int_equal(streak.days, 3);
    for (int32_t i = 0; i < records.count; i++) {
        Record record = records.items[i];
        Game game;
        Failure failure;
        if (record.mode != MODE_BOOK || record.seed != 3) {
            assert_true(saved_games_get(&player->app.data, &record, &game, &failure));
            assert_int_equal(game_totals(&game).stars, records.items[i].stars);
            game_free(&game);
        }
    }
    free(records.items);
    player_type(player, "r");
    static const char *const LISTS[][3] = {{"Best runs of night 1 (1)", "Unfinished (1)"},
                                           {"Daily puzzles (3)", "Unfinished (1)"},
                                           {"Solved (4)", "The Deep (1)", "Unfinished (2)"},
                                           {"Descent (1)", "Your mazes (1)", "Unfinished (1)"}};
    for (int32_t tab = 0; tab < COUNT_OF(LISTS); tab++) {
        for (int32_t i = 0; i < COUNT_OF(LISTS[tab]) && LISTS[tab][i] != NULL; i++) {
            assert_laid_out(player, LISTS[tab][i]);
            player_tap(player, SDL_SCANCODE_PAGEDOWN);
        }
        player_tap(player, SDL_SCANCODE_RIGHT);
    }
    player_close(player);
    player = player_reopen("--puzzle 1");
    player_win_level(player);
    assert_int_equal(game_try(&player->app.play.game)->score.stars, 2);
    player_close(player);
}

static int32_t stars_for_the_best_way(Player *player)
{
    player_win_level(player);
    const int32_t stars = player->app.play.game.tries[0].score.stars;
    player_close(player);
    return stars;
}

static void take_hint_and_quit(Player *player)
{
    player_tap(player, SDL_SCANCODE_F2);
    while (player_state(player)->hints == 0) {
        SDL_Delay(1);
        player_frame(player, 0);
    }
    player_close(player);
}

static const char MAZE[] = "#######\n#S....#\n#.###.#\n#...#E#\n#######\n";

static Player *open_on_maze(const char *flags, const char *name)
{
    return player_reopen(message_of("%s %s", flags, scratch_write(name, MAZE)).text);
}

TEST(a_hint_follows_its_board_into_another_game)
{
    const Puzzle puzzle = book_puzzle(1);
    const Message by_code = message_of("--puzzle %s", puzzle_code_write(&puzzle).text);
    const char *const ways[][2] = {{"--puzzle 1", by_code.text},
                                   {by_code.text, "--puzzle 1"},
                                   {"--seed 38 --level 2", "--seed 38 --level 2"},
                                   {"--seed 38 --level 3 --wall-probability .45 --zombies 200",
                                    "--seed 38 --level 3 --wall-probability .45"}};
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        assert_int_equal(stars_for_the_best_way(player_open(ways[i][1])), 3);
        take_hint_and_quit(player_open(ways[i][0]));
        assert_int_equal(stars_for_the_best_way(player_reopen(ways[i][1])), 2);
    }
    assert_int_equal(stars_for_the_best_way(open_on_maze("", "maze.txt")), 3);
    take_hint_and_quit(open_on_maze("", "maze.txt"));
    assert_int_equal(stars_for_the_best_way(open_on_maze("", "copy.txt")), 2);
}

TEST(a_puzzle_is_the_same_under_another_title_and_order_of_pieces)
{
    Puzzle puzzle = book_puzzle(BOOK_PUZZLES);
    assert_true(puzzle.coin_count > 1 && puzzle.hunter_count > 1);
    const Puzzle given = puzzle;
    puzzle.title[0] = 'X';
    puzzle.coins[0] = given.coins[1];
    puzzle.coins[1] = given.coins[0];
    puzzle.hunters[0] = given.hunters[1];
    puzzle.hunters[1] = given.hunters[0];
    Board board;
    assert_true(puzzle_to_board(&board, &puzzle, &(Failure){""}));
    assert_int_equal(board_identity(&board), puzzle_identity(&given));
    board_free(&board);
    puzzle.coin_count--;
    assert_int_not_equal(puzzle_identity(&puzzle), puzzle_identity(&given));
}

TEST(a_solution_shown_in_the_lab_costs_the_third_star)
{
    for (int32_t looks = 0; looks < 2; looks++) {
        scratch_clear();
        FILE *file = system_open(scratch_path("puzzle.txt"), "wb");
        const Puzzle puzzle = book_puzzle(1);
        puzzle_file_write(file, &puzzle);
        fclose(file);
        Player *player = player_reopen(message_of("--lab %s", scratch_path("puzzle.txt")).text);
        player_type(player, looks ? "h" : "");
        while (!player_sees(player, "Par")) {
            SDL_Delay(1);
            player_frame(player, JOB_POLL_MS);
        }
        player_close(player);
        assert_int_equal(stars_for_the_best_way(player_reopen("--puzzle 1")), 3 - looks);

        player = open_on_maze("--lab", "maze.txt");
        player_tap(player, looks ? SDL_SCANCODE_F2 : SDL_SCANCODE_DOWN);
        player_close(player);
        assert_int_equal(stars_for_the_best_way(open_on_maze("", "maze.txt")), 3 - looks);
    }
    scratch_clear();
    player_close(open_on_maze("--lab --demo bfs", "maze.txt"));
    assert_int_equal(stars_for_the_best_way(open_on_maze("", "maze.txt")), 2);
}

TEST(the_end_screens_best_way_counts_as_shown_to_a_player_who_fell_short)
{
    for (int32_t dawdles = 0; dawdles < 2; dawdles++) {
        Player *player = player_open("--seed 38 --level 3 --wall-probability .45");
        const Direction out =
            grid_is_floor(&player_board(player)->grid, (Cell){0, 1}) ? DIRECTION_RIGHT : DIRECTION_DOWN;
        for (int32_t i = 0; i < 15 * dawdles; i++) {
            player_turn(player, action_step(out));
            player_turn(player, action_step(out == DIRECTION_RIGHT ? DIRECTION_LEFT : DIRECTION_UP));
        }
        player_win_level(player);
        player_win_level(player);
        assert_sees(player, "out of the maze");
        player_close(player);
        player = player_reopen("--seed 38 --level 3 --wall-probability .45");
        assert_int_equal(stars_for_the_best_way(player), 3 - dawdles);
    }
}

static Player *claim_after(int32_t steps)
{
    Player *player = player_reopen("");
    player_type(player, "d1");
    player_paste(player, "GRRRGRRRGRRRRRRG");
    player_type(player, "\n\n");
    for (int32_t i = 0; i < 3; i++) {
        player_tap(player, SDL_SCANCODE_RIGHT);
    }
    player_type(player, "\n");
    for (int32_t i = 0; i < steps; i++) {
        player_turn(player, action_step(DIRECTION_DOWN));
    }
    player_type(player, "n");
    player_wait(player, 1500);
    return player;
}

TEST(a_claim_earns_three_stars_only_from_the_deepest_row_and_only_once)
{
    static const int32_t STARS_BY_STEPS[] = {1, 1, 3};
    for (int32_t steps = 0; steps < COUNT_OF(STARS_BY_STEPS); steps++) {
        scratch_clear();
        Player *player = claim_after(steps);
        assert_int_equal(game_try(&player->app.play.game)->score.stars, STARS_BY_STEPS[steps]);
        player_expect(player, "walk deepest", steps < 2);
        player_type(player, "tr");
        assert_laid_out(player, "4x4");
        player_close(player);
    }
    Player *player = claim_after(2);
    assert_laid_out(player, "the way was shown before");
    player_close(player);
}

TEST(hints_in_old_saves_and_notes_still_count)
{
    scratch_clear();
    Game game;
    games_begin(&game, CAMPAIGN_FROM(STAGE_COINS, 38));
    win(&game);
    games_enter(&game, STAGE_FLOOD, false);
    games_act(&game, HINT);
    char *text = games_text(&game);
    system_make_folder(scratch_path("games"));
    scratch_write("games/"
                  "1-game1-by1-mode0-daily0-seed38-from1-at2-won0-stars3-of3-moves9-par9-ticks9-hints1-"
                  "turns0-speed100.replay",
                  text);
    scratch_write("games/"
                  "2-game2-by2-mode5-daily0-seed1-from1-at1-won1-stars2-of3-moves9-par9-ticks9-hints1-turns0-"
                  "speed100.replay.note",
                  "");
    free(text);
    game_free(&game);
    Player *player = player_reopen("");
    assert_sees(player, "1 of 60 solved");
    player_close(player);
    assert_int_equal(stars_for_the_best_way(player_reopen("--seed 38 --level 2")), 2);
    assert_int_equal(stars_for_the_best_way(player_reopen("--puzzle 1")), 2);
    assert_int_equal(stars_for_the_best_way(player_reopen("--puzzle 2")), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_stays_with_its_board_in_every_level),
        cmocka_unit_test(going_back_to_level_2_washes_out_no_hint),
        cmocka_unit_test(descent_shows_its_answer_however_it_ends),
        cmocka_unit_test(the_third_star_takes_walls_of_four_to_six_tenths),
        cmocka_unit_test(an_old_save_keeps_its_stars_and_plays_on_under_the_new_rule),
        cmocka_unit_test(a_watched_solution_costs_later_wins_their_third_star_but_not_the_one_held),
        cmocka_unit_test(the_screen_says_what_few_walls_cost_and_the_record_has_the_figures),
        cmocka_unit_test(an_old_name_reads_even_if_its_title_looks_like_figures),
        cmocka_unit_test(the_daily_has_no_new_board_and_is_continued),
        cmocka_unit_test(only_the_first_win_on_the_days_own_boards_is_the_daily),
        cmocka_unit_test(the_second_releases_stars_streak_and_seen_answers_hold),
        cmocka_unit_test(a_hint_follows_its_board_into_another_game),
        cmocka_unit_test(a_puzzle_is_the_same_under_another_title_and_order_of_pieces),
        cmocka_unit_test(a_solution_shown_in_the_lab_costs_the_third_star),
        cmocka_unit_test(the_end_screens_best_way_counts_as_shown_to_a_player_who_fell_short),
        cmocka_unit_test(a_claim_earns_three_stars_only_from_the_deepest_row_and_only_once),
        cmocka_unit_test(hints_in_old_saves_and_notes_still_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
