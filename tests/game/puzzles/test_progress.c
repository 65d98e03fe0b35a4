/* The book's map, the Daily screen, and the progress that they show, on a calendar that the test sets. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "app/support/layout.h"
#include "app/support/saves.h"
#include "game/flow.h"
#include "game/puzzles.h"
#include "store/puzzle_text.h"
#include "support/scratch.h"
#include "system/system.h"

enum { HOUR = 60 * 60, DAY = 24 * HOUR, MONDAY = 20808 /* 2026-12-21 */ };

static int64_t seconds_ahead;

/* Takes the place of the C library's, so that the whole game lives on the test's date. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int clock_gettime(clockid_t clock, struct timespec *now)
{
    const int base = timespec_get(now, TIME_UTC);
    now->tv_sec += clock == CLOCK_REALTIME ? seconds_ahead : 0;
    return base == TIME_UTC ? 0 : -1;
}

static void set_clock(Day day, int32_t hour)
{
    seconds_ahead = (int64_t)day * DAY + (int64_t)hour * HOUR + HOUR / 2 - time(NULL);
}

static void await_puzzle(Player *player)
{
    while (player_screen(player)->kind == &DAILY_SCREEN) {
        SDL_Delay(1);
        player_frame(player, 0);
    }
}

static void win(Player *player)
{
    player_win_level(player);
    player_wait(player, 1500);
    const Menu *menu = &player_screen(player)->menu;
    assert_int_equal(menu->count, 4);
    for (int32_t i = 0; i < menu->count; i++) {
        for (int32_t j = 0; j < i; j++) {
            assert_string_not_equal(menu->items[i].row.key, menu->items[j].row.key);
        }
    }
    player_await_save(player);
}

static void begin_today(Player *player)
{
    player_type(player, "gp");
    await_puzzle(player);
}

static void solve_on(Day day)
{
    set_clock(day, 12);
    Player *player = player_reopen("");
    begin_today(player);
    win(player);
    player_close(player);
}

static void assert_title_says(const char *text)
{
    Player *player = player_reopen("");
    assert_sees(player, text);
    player_close(player);
}

static void assert_streak(int32_t days, int32_t best)
{
    Player *player = player_reopen("");
    const Records records = autosave_list(&player->app.autosave, &player->app.play.game);
    const Streak streak = streak_on(&records, daily_now());
    assert_int_equal(streak.days, days);
    assert_int_equal(streak.best, best);
    free(records.items);
    player_close(player);
}

static void take_first_turn(Player *player)
{
    Plan plan;
    level_plan(player_board(player), player_state(player), &plan);
    player_turn(player, plan.actions[0]);
}

static void take_hint(Player *player)
{
    player_tap(player, SDL_SCANCODE_F2);
    while (player_state(player)->hints == 0) {
        SDL_Delay(1);
        player_frame(player, 0);
    }
}

static void go_home(Player *player)
{
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "t");
}

/* By way of the map or the calendar. */
static void go_home_from_win(Player *player)
{
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_ESCAPE);
}

TEST(the_book_leads_from_one_puzzle_to_the_next_and_keeps_an_unfinished_one)
{
    Player *player = player_open("");
    player_type(player, "p\n");
    win(player);
    assert_string_equal(player_screen(player)->menu.items[0].row.label, "Next puzzle");
    assert_laid_out(player, "Back to the map");
    player_type(player, "\n");
    assert_int_equal(player->app.play.game.setup.seed, 2);
    take_first_turn(player);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "m");
    assert_sees(player, "3/180");
    assert_sees(player, "Begun");
    player_close(player);

    player = player_reopen("");
    assert_sees(player, "1 of 60 solved");
    assert_laid_out(player, "Continue");
    player_type(player, "p\n");
    assert_int_equal(player->app.play.game.setup.seed, 2);
    assert_int_equal(player_state(player)->moves, 1);
    player_close(player);
}

TEST(a_hint_in_an_earlier_game_costs_the_third_star_and_the_records_keep_one_win)
{
    Player *player = player_open("");
    player_type(player, "p\n");
    take_hint(player);
    win(player);
    player_type(player, "m");
    player_tap(player, SDL_SCANCODE_LEFT);
    player_type(player, "\n");
    win(player);
    player_type(player, "m");
    assert_sees(player, "2/180");
    assert_int_equal(count_saves(), 2);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "r");
    assert_laid_out(player, "Puzzles (1)");
    player_close(player);
}

TEST(arrows_reach_every_tile_and_each_preview_fits)
{
    Player *player = player_open("");
    player_type(player, "p");
    for (int32_t i = 0; i < BOOK_PUZZLES; i++) {
        assert_int_equal(player_screen(player)->menu.selected, i);
        assert_laid_out(player, book_puzzle(i + 1).title);
        player_tap(player, SDL_SCANCODE_RIGHT);
    }
    player_type(player, "\n");
    assert_laid_out(player, "STREAK");
    player_close(player);
}

TEST(a_pasted_code_or_file_is_played_and_a_mistyped_code_is_explained)
{
    const Puzzle puzzle = book_puzzle(1);
    PuzzleCode code = puzzle_code_write(&puzzle);
    Player *player = player_open("");
    player_paste(player, code.text);
    assert_int_equal(player->app.play.game.setup.mode, MODE_PUZZLE);
    go_home(player);
    player_type(player, "p");
    player_paste(player, "mazebound puzzle 1\r\ntitle Cold Feet\r\npots 1\r\n@____Z.E\r\n");
    assert_sees(player, "Cold Feet");
    go_home(player);
    player_type(player, "pc");
    player_type(player, code.text);
    player_tap(player, SDL_SCANCODE_BACKSPACE);
    player_type(player, "\n");
    assert_true(player_screen(player)->prompt.refused);
    assert_laid_out(player, "Play a code");
    player_type(player, code.text + strlen(code.text) - 1);
    player_type(player, "\n");
    assert_int_equal(puzzle.rows, player_board(player)->grid.rows);
    assert_ptr_equal(player_screen(player)->kind, player->app.parts->play_screen);
    player_close(player);
}

TEST(a_streak_lasts_until_a_day_is_missed_and_outlasts_a_clock_set_back)
{
    scratch_clear();
    solve_on(MONDAY);
    solve_on(MONDAY + 1);
    assert_title_says("solved today, streak 2");
    set_clock(MONDAY + 2, 23);
    assert_title_says("new today, streak 2");
    set_clock(MONDAY - 400, 0);
    assert_streak(0, 0);
    set_clock(MONDAY + 2, 0);
    assert_streak(2, 2);

    /* The missed Wednesday is made up from the calendar, which mends nothing. */
    set_clock(MONDAY + 3, 1);
    Player *player = player_reopen("");
    player_type(player, "g");
    Menu *menu = &player_screen(player)->menu;
    assert_int_equal(menu->items[menu->count - 1].value, MONDAY + 3);
    menu->selected = menu->count - 2;
    player_type(player, "\n");
    await_puzzle(player);
    win(player);
    player_type(player, "c");
    assert_sees(player, "2026-12-23");
    go_home_from_win(player);
    assert_does_not_see(player, "streak");
    player_close(player);
}

TEST(the_calendar_turns_back_but_not_ahead_and_is_returned_to)
{
    set_clock(MONDAY, 12);
    Player *player = player_open("");
    player_type(player, "g");
    player_tap(player, SDL_SCANCODE_PAGEDOWN);
    assert_sees(player, "December 2026");
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_type(player, "\n");
    player_tap(player, SDL_SCANCODE_DOWN);
    assert_laid_out(player, "Monday 2 November");
    player_type(player, "\n");
    await_puzzle(player);
    win(player);
    assert_laid_out(player, "Back to the calendar");
    player_type(player, "m");
    assert_sees(player, "November 2026");
    player_close(player);
}

TEST(the_first_win_stands_even_if_the_second_comes_earlier_by_the_clock)
{
    scratch_clear();
    solve_on(MONDAY);
    set_clock(MONDAY, 2);
    Player *player = player_reopen("");
    begin_today(player);
    take_hint(player);
    win(player);
    player_type(player, "c");
    char *line = SDL_GetClipboardText();
    const int32_t par = player_board(player)->par;
    assert_string_equal(
        line,
        message_of("Mazebound daily puzzle 2026-12-21: 3/3 stars, %d turns (par %d), first try, streak 1",
                   par, par)
            .text);
    SDL_free(line);
    go_home_from_win(player);
    player_type(player, "r");
    assert_sees(player, "Daily (1)");
    assert_sees(player, "3/3");
    player_close(player);
}

TEST(continue_opens_the_game_last_played_whatever_the_clock_said)
{
    static const Day DAYS[] = {MONDAY, MONDAY - 400, MONDAY + 9000, MONDAY + 1, MONDAY};
    scratch_clear();
    for (int32_t i = 0; i < COUNT_OF(DAYS); i++) {
        set_clock(DAYS[i], 12);
        Player *player = player_reopen(message_of("--seed %d --level 1", i + 1).text);
        take_hint(player);
        player_close(player);
        player = player_reopen("");
        player_tap(player, SDL_SCANCODE_RETURN);
        assert_int_equal(player->app.play.game.setup.seed, i + 1);
        player_close(player);
    }
}

TEST(a_win_is_on_time_after_a_save_by_a_clock_that_was_far_ahead)
{
    scratch_clear();
    solve_on(MONDAY - 1);
    set_clock(MONDAY, 12);
    Player *player = player_reopen("");
    begin_today(player);
    take_first_turn(player);
    set_clock(MONDAY + 9000, 12);
    player_close(player);
    set_clock(MONDAY, 13);
    player = player_reopen("");
    begin_today(player);
    win(player);
    player_close(player);
    assert_title_says("solved today, streak 2");
}

TEST(midnight_spares_the_puzzle_in_play_and_turns_the_screen)
{
    set_clock(MONDAY, 23);
    Player *player = player_open("");
    begin_today(player);
    take_first_turn(player);
    go_home(player);
    assert_sees(player, "begun today");
    begin_today(player);
    assert_int_equal(player_state(player)->moves, 1);
    set_clock(MONDAY + 1, 0);
    win(player);
    go_home_from_win(player);
    assert_sees(player, "new today, streak 1");
    player_type(player, "g");
    assert_sees(player, "Tuesday 22 December");
    set_clock(MONDAY + 2, 0);
    player_frame(player, MIDNIGHT_POLL_MS);
    assert_laid_out(player, "Wednesday 23 December");
    player_close(player);
}

TEST(a_win_on_a_full_disk_still_counts)
{
    scratch_clear();
    solve_on(MONDAY);
    set_clock(MONDAY + 1, 12);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    Player *player = player_reopen("");
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max});
    begin_today(player);
    win(player);
    go_home_from_win(player);
    player_type(player, "p\n");
    win(player);
    player_close(player);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_title_says("solved today, streak 2");
    assert_title_says("1 of 60 solved");
}

TEST(a_win_outlasts_a_kill)
{
    scratch_clear();
    set_clock(MONDAY, 12);
    const pid_t child = fork();
    if (child == 0) {
        Player *player = player_reopen("");
        begin_today(player);
        win(player);
        go_home_from_win(player);
        player_type(player, "p\n");
        win(player);
        raise(SIGKILL);
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    assert_title_says("solved today, streak 1");
    assert_title_says("1 of 60 solved");
}

TEST(streaks_agree_with_counting_day_by_day)
{
    enum { ROUNDS = 300, DAYS = 20 };
    Random random = {1};
    for (int32_t round = 0; round < ROUNDS; round++) {
        Records records = {0};
        int32_t runs[DAYS + 1] = {0};
        int32_t best = 0;
        for (int32_t i = 1; i <= DAYS; i++) {
            const bool played = random_below(&random, 4) > 0;
            const bool late = random_below(&random, 8) == 0;
            const Record won = {.saved_ms = (uint64_t)(MONDAY + i + (late ? 2 : 0)) * DAY * 1000,
                                .mode = MODE_DAILY_PUZZLE,
                                .daily = 1,
                                .seed = day_number(MONDAY + i),
                                .won = 1};
            for (int32_t times = played ? 1 + random_below(&random, 2) : 0; times > 0; times--) {
                records_add(&records, &won);
            }
            runs[i] = played && !late ? runs[i - 1] + 1 : 0;
            best = max_int(best, runs[i]);
        }
        const Streak streak = streak_on(&records, (Moment){(int64_t)(MONDAY + DAYS) * DAY, 0});
        assert_int_equal(streak.best, best);
        assert_int_equal(streak.days, runs[DAYS] > 0 ? runs[DAYS] : runs[DAYS - 1]);
        free(records.items);
    }
}

/* Spelled out, so that no database of zones is needed. */
static const char LOS_ANGELES[] = "PST8PDT,M3.2.0,M11.1.0";
static const char SYDNEY[] = "AEST-10AEDT,M10.1.0,M4.1.0/3";
static const char BERLIN[] = "CET-1CEST,M3.5.0,M10.5.0/3";

/* Half past that hour, by the clocks there. */
static void be_in(const char *zone, Day day, int32_t hour)
{
    setenv("TZ", zone, 1);
    const Date date = day_date(day);
    struct tm local = {.tm_year = date.year - 1900,
                       .tm_mon = date.month - 1,
                       .tm_mday = date.day,
                       .tm_hour = hour,
                       .tm_min = 30,
                       .tm_isdst = -1};
    seconds_ahead = mktime(&local) - time(NULL);
}

static void solve_in(const char *zone, Day day, int32_t hour)
{
    be_in(zone, day, hour);
    Player *player = player_reopen("");
    begin_today(player);
    assert_int_equal(player->app.play.game.setup.seed, day_number(day));
    win(player);
    player_close(player);
}

TEST(a_day_is_the_local_date_on_every_screen)
{
    scratch_clear();
    solve_in(LOS_ANGELES, MONDAY, 10);
    be_in(LOS_ANGELES, MONDAY + 1, 18);
    assert_title_says("new today, streak 1");
    solve_in(LOS_ANGELES, MONDAY + 1, 23);
    Player *player = player_reopen("--daily");
    assert_int_equal(player->app.play.game.setup.seed, 20261222);
    go_home(player);
    player_type(player, "r");
    assert_sees(player, "2026-12-22");
    assert_does_not_see(player, "2026-12-23");
    assert_does_not_see(player, "late");
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_sees(player, "solved today, streak 2");
    be_in(LOS_ANGELES, MONDAY + 2, 0);
    player_frame(player, MIDNIGHT_POLL_MS);
    assert_sees(player, "new today, streak 2");
    player_type(player, "g");
    assert_laid_out(player, "Wednesday 23 December");
    be_in(SYDNEY, MONDAY + 3, 1);
    player_frame(player, MIDNIGHT_POLL_MS);
    assert_sees(player, "Thursday 24 December");
    player_close(player);
}

TEST(a_streak_crosses_the_date_line_both_ways)
{
    scratch_clear();
    solve_in(LOS_ANGELES, MONDAY, 20);
    be_in(SYDNEY, MONDAY + 2, 9);
    assert_streak(1, 1);
    solve_in(SYDNEY, MONDAY + 2, 22);
    solve_in(SYDNEY, MONDAY + 3, 0);
    be_in("HST10", MONDAY + 2, 14);
    assert_streak(3, 3);
    solve_in("HST10", MONDAY + 4, 20);
    assert_streak(4, 4);
    be_in(SYDNEY, MONDAY + 7, 9);
    assert_streak(0, 4);
}

TEST(daylight_saving_neither_breaks_a_streak_nor_hides_a_missed_day)
{
    const Day sundays[] = {date_day((Date){2027, 3, 14}), date_day((Date){2027, 11, 7})};
    for (int32_t i = 0; i < COUNT_OF(sundays); i++) {
        scratch_clear();
        solve_in(LOS_ANGELES, sundays[i] - 1, 0);
        be_in(LOS_ANGELES, sundays[i] + 1, 12);
        assert_streak(0, 1);
        solve_in(LOS_ANGELES, sundays[i], 23);
        solve_in(LOS_ANGELES, sundays[i] + 1, 0);
        assert_streak(3, 3);
    }
}

TEST(a_win_under_a_future_clock_props_up_no_streak)
{
    scratch_clear();
    solve_in(BERLIN, MONDAY + 700, 12);
    solve_in(BERLIN, MONDAY + 701, 12);
    solve_in(BERLIN, MONDAY + 1, 12);
    be_in(BERLIN, MONDAY, 12);
    assert_streak(0, 0);
    be_in(BERLIN, MONDAY + 3, 12);
    assert_streak(0, 1);
}

/* At whatever hour the player is used to, an upgrade between two days' visits costs nothing. */
TEST(a_streak_that_was_judged_in_utc_holds_in_every_zone)
{
    for (int32_t zone = -12 * HOUR; zone <= 14 * HOUR; zone += HOUR / 2) {
        for (int32_t hour = 0; hour < 24 + STREAK_GRACE_HOURS; hour++) {
            Records records = {0};
            const int64_t last = (int64_t)MONDAY * DAY + (int64_t)hour * HOUR;
            for (int32_t back = 0; back < 3; back++) {
                records_add(&records, &(Record){.saved_ms = (uint64_t)(last - (int64_t)back * DAY) * 1000,
                                                .mode = MODE_DAILY_PUZZLE,
                                                .daily = 1,
                                                .seed = day_number(MONDAY - back),
                                                .won = 1});
            }
            assert_int_equal(streak_on(&records, (Moment){last, zone}).days, 3);
            assert_int_equal(streak_on(&records, (Moment){last + (hour < 24 ? DAY : DAY / 2), zone}).days, 3);
            assert_int_equal(streak_on(&records, (Moment){last + 4 * (int64_t)DAY, zone}).days, 0);
            free(records.items);
        }
    }
}

TEST(the_line_tells_the_struggle_also_from_the_calendar_on_a_later_day)
{
    be_in("UTC0", MONDAY, 12);
    Player *player = player_open("");
    begin_today(player);
    for (const char *key = "zrz"; *key != '\0'; key++) {
        take_first_turn(player);
        player_type(player, label_of("%c", *key).text);
    }
    player_close(player);
    player = player_reopen("");
    begin_today(player);
    win(player);
    player_type(player, "c");
    assert_mentions(player->app.shell.notice.message.text, "), 1 restart, 2 undos, streak 1");
    player_close(player);
    player = player_reopen("--daily");
    player_tap(player, SDL_SCANCODE_SPACE);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "r");
    assert_true(autoplay_game(&player->app.play.game, &(Failure){""}));
    player_close(player);

    set_clock(MONDAY + 1, 12);
    player = player_reopen("");
    player_type(player, "g");
    Menu *menu = &player_screen(player)->menu;
    menu->selected = menu->count - 1;
    player_tap(player, SDL_SCANCODE_LEFT);
    assert_laid_out(player, "Copy the two results of Monday 21 December");
    player_type(player, "c");
    char *lines = SDL_GetClipboardText();
    assert_mentions(lines, "), 1 restart, 2 undos, streak 1 | Mazebound daily, seed 20261221");
    assert_mentions(lines, "5 tries");
    SDL_free(lines);
    player_close(player);
}

TEST(an_old_save_that_counts_no_undos_claims_no_first_try)
{
    Record win = {.saved_ms = 1,
                  .mode = MODE_DAILY_PUZZLE,
                  .seed = day_number(MONDAY),
                  .won = 1,
                  .moves = 9,
                  .actions = 15};
    assert_mentions(daily_line(&(Records){&win, 1, 1}, MONDAY, MONDAY).text, "(par 0), solved later");
}

int main(void)
{
    setenv("TZ", "UTC0", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_book_leads_from_one_puzzle_to_the_next_and_keeps_an_unfinished_one),
        cmocka_unit_test(a_hint_in_an_earlier_game_costs_the_third_star_and_the_records_keep_one_win),
        cmocka_unit_test(arrows_reach_every_tile_and_each_preview_fits),
        cmocka_unit_test(a_pasted_code_or_file_is_played_and_a_mistyped_code_is_explained),
        cmocka_unit_test(a_streak_lasts_until_a_day_is_missed_and_outlasts_a_clock_set_back),
        cmocka_unit_test(the_calendar_turns_back_but_not_ahead_and_is_returned_to),
        cmocka_unit_test(the_first_win_stands_even_if_the_second_comes_earlier_by_the_clock),
        cmocka_unit_test(continue_opens_the_game_last_played_whatever_the_clock_said),
        cmocka_unit_test(a_win_is_on_time_after_a_save_by_a_clock_that_was_far_ahead),
        cmocka_unit_test(midnight_spares_the_puzzle_in_play_and_turns_the_screen),
        cmocka_unit_test(a_win_on_a_full_disk_still_counts),
        cmocka_unit_test(a_win_outlasts_a_kill),
        cmocka_unit_test(streaks_agree_with_counting_day_by_day),
        cmocka_unit_test(a_day_is_the_local_date_on_every_screen),
        cmocka_unit_test(a_streak_crosses_the_date_line_both_ways),
        cmocka_unit_test(daylight_saving_neither_breaks_a_streak_nor_hides_a_missed_day),
        cmocka_unit_test(a_win_under_a_future_clock_props_up_no_streak),
        cmocka_unit_test(a_streak_that_was_judged_in_utc_holds_in_every_zone),
        cmocka_unit_test(the_line_tells_the_struggle_also_from_the_calendar_on_a_later_day),
        cmocka_unit_test(an_old_save_that_counts_no_undos_claims_no_first_try),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
