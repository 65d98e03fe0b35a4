/* usage: test_app_monkey [EVENTS [SEED]] */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "app/support/monkey.h"
#include "app/support/saves.h"
#include "game/flow.h"
#include "lab/lab.h"
#include "lab/screens/bench.h"
#include "store/saves.h"
#include "support/saved_games.h"
#include "support/scratch.h"

/* SCREEN_COUNT is that of the ScreenKind tables, less the one for long work. */
enum { SCREEN_COUNT = 38, USUAL_EVENTS = 6000, FEWEST_GESTURES = 40, MOST_GESTURES = 1000 };

/* Chance alone would take long to reach some screens, so each sitting begins with one of these from the
 * title. */
static const char *const ROUTES[] = {
    "nt",         "n3",           "n1<",       "n1!!>!!",
    "n2",         "n4!",          "2n1",       "7n3",
    "4n4",        "3n1!!!",       "r",         "owww>",
    "d1%>",       "d2!!!!!!!!!!", "@",         "l11",
    "l15",        "l15q",         "l19>",      "l2",
    "l3s_d_<n1>", "lx>x>",        "l3s_d_",    "l4w_7d_mn2",
    "l4s_3d_h",   "p>!~b",        "p>!~>",     "pc",
    "gp",         "@r!",          "@r<n<tr_r", "n4!dd",
    "n4!trr!a",   "lftrace>",     "lftrace>_", "ll",
    "l15\t",      "l1e\t",        "?s_sa_sa_", "l?s_sa_sa_>",
    "pe",         "pen",          "pen~1",     "pen~1!~1!~1!~1!~1!~1!~1!~1!~1!~1!~1!~1!~",
};

typedef struct {
    uint64_t events;
    uint64_t seed;
} Run;

/* What a sitting should leave behind. */
typedef struct {
    Settings settings;
    Maze unsaved; /* in the Lab; all zeroes if there is none */
} Legacy;

static void move_into_scratch(void)
{
    assert_int_equal(chdir(scratch_path("")), 0);
    assert_int_equal(setenv("HOME", scratch_path(""), true), 0);
    assert_non_null(freopen(scratch_write("input", ""), "r", stdin)); /* the Lab opens "-" */
}

/* A route that begins with a digit is played in that night. Returns the rest of it. */
static const char *sit_down(Monkey *monkey, const char *route)
{
    const bool names_night = *route >= '2' && *route <= '7';
    const Message night = names_night ? message_of(" --night %c", *route) : (Message){""};
    monkey->player =
        player_reopen(message_of("--seed %d%s", random_below(&monkey->random, INT32_MAX), night.text).text);
    return route + names_night;
}

static Legacy get_up(Monkey *monkey)
{
    App *app = &monkey->player->app;
    Legacy legacy = {.settings = app->settings};
    if (app->lab != NULL && draft_is_unsaved(&app->lab->draft)) {
        const Maze *maze = &app->lab->draft.maze;
        assert_true(grid_copy(&legacy.unsaved.grid, &maze->grid));
        legacy.unsaved.start = maze->start;
        assert_true(cell_list_append(&legacy.unsaved.goals, &maze->goals));
    }
    Failure failure;
    if (!autosave_finish(&app->autosave, &app->play.game, &failure)) {
        fail_msg("%s", failure.message);
    }
    player_close(monkey->player);
    return legacy;
}

static int32_t open_every_save(void)
{
    const DataFolder folder = scratch_data_folder();
    const Records records = saved_games_list(&folder);
    for (int32_t i = 0; i < records.count; i++) {
        Game game;
        Failure failure;
        if (!saved_games_get(&folder, &records.items[i], &game, &failure)) {
            fail_msg("%s", failure.message);
        }
        assert_int_equal(game_totals(&game).ticks, records.items[i].ticks);
        game_free(&game);
    }
    free(records.items);
    return records.count;
}

static void assert_recovers(App *app, const Maze *unsaved)
{
    choose_lab(app->shell.top);
    const Maze *maze = &app->lab->draft.maze;
    assert_int_equal(maze->grid.rows, unsaved->grid.rows);
    assert_int_equal(maze->grid.columns, unsaved->grid.columns);
    assert_memory_equal(maze->grid.tiles, unsaved->grid.tiles, (size_t)grid_area(&maze->grid));
    assert_same_cell(maze->start, unsaved->start);
    assert_int_equal(maze->goals.count, unsaved->goals.count);
    for (int32_t i = 0; i < maze->goals.count; i++) {
        assert_true(cells_find(unsaved->goals.cells, unsaved->goals.count, maze->goals.cells[i]) >= 0);
    }
    lab_close(app);
    screens_home(&app->shell);
    screens_settle(&app->shell);
}

/* A round takes every route once, in a folder that starts with nothing saved. */
static void play_round(Monkey *monkey, int32_t gestures, int32_t *saves, int32_t *recoveries)
{
    scratch_clear();
    monkey_write_files();
    scratch_write("maze.txt", "an earlier set's paths\n");
    const char *route = sit_down(monkey, ROUTES[0]);
    for (int32_t i = 0; i < COUNT_OF(ROUTES); i++) {
        App *app = &monkey->player->app;
        app->settings.bindings = *KEYBOARD.defaults; /* the routes need them */
        preferences_changed(app);
        monkey_follow(monkey, route);
        for (int32_t gesture = 0; gesture < gestures && !app->shell.quit; gesture++) {
            monkey_act(monkey);
        }
        Legacy legacy = get_up(monkey);
        route = sit_down(monkey, ROUTES[(i + 1) % COUNT_OF(ROUTES)]);
        assert_memory_equal(&monkey->player->app.settings, &legacy.settings, sizeof legacy.settings);
        if (legacy.unsaved.grid.tiles != NULL) {
            assert_recovers(&monkey->player->app, &legacy.unsaved);
            ++*recoveries;
        }
        maze_free(&legacy.unsaved);
    }
    player_close(monkey->player);
    *saves += open_every_save();
}

static void random_input_harms_no_screen_and_all_that_is_saved_opens_again(void **fixture)
{
    const Run *run = *fixture;
    Monkey monkey = {.random = {run->seed}};
    int32_t saves = 0;
    int32_t recoveries = 0;
    move_into_scratch();
    for (int32_t gestures = FEWEST_GESTURES; (uint64_t)monkey.events < run->events;
         gestures = min_int(2 * gestures, MOST_GESTURES)) {
        play_round(&monkey, gestures, &saves, &recoveries);
    }
    alarm(0);
    print_message("%" PRId64 " events on %d screens, %d levels won; %d games and %d Lab mazes opened again\n",
                  monkey.events, monkey.screen_count, monkey.wins, saves, recoveries);
    assert_int_equal(monkey.screen_count, SCREEN_COUNT);
    assert_true(monkey.wins > 0 && saves > 0 && recoveries > 0);
}

static void rebind_at_random(Bindings *bindings, Random *random)
{
    *bindings = *KEYBOARD.defaults;
    for (int32_t i = random_below(random, 40); i > 0; i--) {
        const int32_t last = random_below(random, 4) > 0 ? SDL_SCANCODE_0 : SDL_SCANCODE_UP;
        const int32_t key = SDL_SCANCODE_A + random_below(random, last - SDL_SCANCODE_A + 1);
        const Command command = (Command)random_below(random, COMMAND_COUNT);
        /* The two keys that end a row of ISO and of ANSI keyboards share a name. */
        if (key != SDL_SCANCODE_NONUSHASH) {
            bindings_assign(bindings, command, random_below(random, KEYS_PER_COMMAND), key, &KEYBOARD,
                            &(Failure){""});
        }
    }
}

static bool names_key(const TextRun *run, const char *key)
{
    return run->names_keys &&
           strstr(message_of(" %s ", run->text).text, message_of(" %s ", key).text) != NULL;
}

static void assert_no_key_is_shown_twice(const Player *player)
{
    const TextLog *log = &player->log;
    for (int32_t key = SDL_SCANCODE_A; key <= SDL_SCANCODE_UP; key++) {
        const Label label = key_label(key);
        int32_t shown = 0;
        for (int32_t i = 0; i < log->count; i++) {
            shown += names_key(&log->runs[i], label.text);
        }
        if (shown > 1) {
            player_expect(player, label.text, false);
        }
    }
}

static void assert_each_letter_chooses_its_row(const Player *player)
{
    static Menu menu;
    menu = player_screen(player)->menu;
    for (int32_t row = 0; row < menu.count; row++) {
        const SDL_Keycode symbol = SDL_tolower(menu.items[row].row.key[0]);
        const SDL_Scancode key = SDL_GetScancodeFromKey(symbol);
        const Input press = {.key = key,
                             .symbol = symbol,
                             .command = bindings_command(player->app.shell.bindings, (int32_t)key)};
        if (symbol != 0) {
            assert_int_equal(menu_input(&menu, &press), MENU_CHOSEN);
            assert_int_equal(menu.selected, row);
        }
    }
}

static void check_rebindings(Monkey *monkey)
{
    enum { REBINDINGS = 25 };
    App *app = &monkey->player->app;
    monkey->player->log.layout_only = true;
    for (int32_t i = 0; i < REBINDINGS; i++) {
        rebind_at_random(&app->settings.bindings, &monkey->random);
        frame_compose(&app->shell);
        assert_no_key_is_shown_twice(monkey->player);
        assert_each_letter_chooses_its_row(monkey->player);
    }
    app->settings.bindings = *KEYBOARD.defaults;
}

TEST(after_any_rebinding_no_screen_gives_a_key_two_meanings)
{
    Monkey monkey = {.random = {1}};
    move_into_scratch();
    scratch_clear();
    monkey_write_files();
    scratch_write("maze.txt", "an earlier set's paths\n");
    for (int32_t i = 0; i < COUNT_OF(ROUTES); i++) {
        for (const char *step = sit_down(&monkey, ROUTES[i]); *step != '\0'; step++) {
            monkey_follow(&monkey, (char[]){*step, '\0'});
            check_rebindings(&monkey);
        }
        player_close(monkey.player);
    }
    alarm(0);
}

int main(int count, char **words)
{
    Run run = {count > 1 ? strtoull(words[1], NULL, 10) : USUAL_EVENTS,
               count > 2 ? strtoull(words[2], NULL, 10) : 1};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(random_input_harms_no_screen_and_all_that_is_saved_opens_again, &run),
        cmocka_unit_test(after_any_rebinding_no_screen_gives_a_key_two_meanings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
