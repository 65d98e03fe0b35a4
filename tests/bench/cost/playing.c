/* The real loop in a real window, played by the planner on a simulated clock. */
#include <stdio.h>
#include <unistd.h>

#include "app/support/saves.h"
#include "bench/cost/cost.h"
#include "bench/cost/probe.h"
#include "bench/timing.h"
#include "engine/levels/flood/flood.h"
#include "engine/mode.h"
#include "game/flow.h"
#include "game/screens.h"

enum { SEED = 7, MAX_SAMPLES = 4000, MEDIAN = 50, RARE = 99, ALL = 100, MEDIAN_MS = 4, RARE_MS = 12 };
enum { MOST_TURNS = 50, MAP_TURN = 4, OPENING_FRAMES = 90, FILL_FRAMES = 45, WIN_FRAMES = 24 };

typedef struct {
    Player *player;
    double times[MAX_SAMPLES]; /* of the frames that showed something new */
    int32_t count;
} Trial;

/* Video that is already running is not replaced by the dummy driver that a Player asks for. */
static Player *open_on_display(const char *flags)
{
    unsetenv("SDL_VIDEODRIVER");
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_VIDEO), 0);
    assert_string_equal(SDL_GetCurrentVideoDriver(), "x11");
    Player *player = player_open(flags);
    player->app.shell.log = NULL;
    return player;
}

static double processor_ms(void)
{
    return milliseconds_of(CLOCK_THREAD_CPUTIME_ID);
}

static void add_sample(Trial *trial, double began)
{
    assert_true(trial->count < MAX_SAMPLES);
    trial->times[trial->count++] = processor_ms() - began;
}

static void time_frames(Trial *trial, int32_t count, Time elapsed)
{
    Player *player = trial->player;
    for (int32_t i = 0; i < count; i++) {
        const int64_t shown = player->loop.frames_shown;
        const double began = processor_ms();
        player_frame(player, elapsed);
        if (player->loop.frames_shown > shown) {
            add_sample(trial, began);
        }
    }
}

static void time_key(Trial *trial, SDL_Scancode key)
{
    player_press(trial->player, key);
    player_release(trial->player, key);
    time_frames(trial, 1, 0);
}

static void time_fill(Trial *trial, Cell cell)
{
    char name[COORDINATE_CAPACITY];
    coordinate_write(cell, name);
    for (const char *letter = name; *letter != '\0'; letter++) {
        const double began = processor_ms();
        player_type(trial->player, (char[]){*letter, '\0'});
        add_sample(trial, began);
    }
    time_key(trial, SDL_SCANCODE_RETURN);
}

/* The planner's route passes the map by, so the player is handed it. */
static void give_map(Player *player)
{
    Events events = {0};
    events_add(&events, EVENT_MAP_TAKEN, player_board(player)->own.zombies.map);
    player->app.play.game.state.own.zombies.has_map = true;
    scene_observe(&player->app.play.scene, &events, player->now);
}

static void play_level(Trial *trial, bool close)
{
    Player *player = trial->player;
    flow_retry(&player->app, player->app.play.stage);
    time_frames(trial, OPENING_FRAMES, player->frame_ms);
    if (close) {
        time_key(trial, SDL_SCANCODE_TAB);
    }
    Plan plan;
    level_plan(player_board(player), player_state(player), &plan);
    const int32_t turns = min_int(plan.count, MOST_TURNS);
    for (int32_t turn = 0; turn < turns; turn++) {
        const Action action = plan.actions[turn];
        if (turn == MAP_TURN && player_board(player)->level == LEVEL_ZOMBIES) {
            give_map(player);
        }
        if (action.kind == ACTION_FILL) {
            time_fill(trial, action.cell);
        } else {
            time_key(trial, action_key(action));
        }
        const int32_t frames = action.kind == ACTION_FILL ? FILL_FRAMES : TURN_TICKS;
        time_frames(trial, turn + 1 < plan.count ? frames : WIN_FRAMES, player->frame_ms);
    }
    assert_int_equal(player_state(player)->outcome, turns == plan.count ? OUTCOME_WON : OUTCOME_PLAYING);
    assert_int_equal(player->app.play.scene.camera.close, close);
}

static bool measure_level(int32_t level, bool close)
{
    const char *field = level == 3 ? "--zombies 40 --wall-probability .45" : "";
    Trial trial = {.player = open_on_display(
                       message_of("--window 1920x1080 --level %d --seed %d %s", level, SEED, field).text)};
    play_level(&trial, close);
    player_close(trial.player);
    const double median = timing_percentile(trial.times, trial.count, MEDIAN);
    const double rare = timing_percentile(trial.times, trial.count, RARE);
    printf("level %d, %s, %d frames: median %.2f ms, 99th percentile %.2f ms, slowest %.2f ms", level,
           close ? "close up" : "whole", trial.count, median, rare,
           timing_percentile(trial.times, trial.count, ALL));
    return verdict(median <= MEDIAN_MS && rare <= RARE_MS);
}

bool measure_frames(void)
{
    bool met = true;
    for (int32_t level = 1; level <= CAMPAIGN_STAGES; level++) {
        met = measure_level(level, false) && met;
        met = (level == 2 || measure_level(level, true)) && met;
    }
    return met;
}

/* Every level is begun, seen close, given up and then won. */
static void play_campaign(Player *player, uint64_t seed)
{
    App *app = &player->app;
    flow_new_game(
        app, &(GameSetup){.seed = seed, .wall_permille = DEFAULT_WALL_PERMILLE, .zombie_count = NOT_SET});
    screens_settle(&app->shell);
    for (int32_t stage = 0; stage < CAMPAIGN_STAGES; stage++) {
        Plan plan;
        level_plan(player_board(player), player_state(player), &plan);
        player_turn(player, plan.actions[0]);
        for (int32_t i = 0; i < 2; i++) {
            player_tap(player, SDL_SCANCODE_TAB);
            player_wait(player, 300);
        }
        player_tap(player, SDL_SCANCODE_ESCAPE);
        flow_retry(app, stage);
        screens_settle(&app->shell);
        player_win_level(player);
    }
    assert_ptr_equal(app->shell.top->kind, &END_SCREEN);
    player_await_save(player);
}

bool measure_hour(void)
{
    enum { QUARTERS = 4, QUARTER_MS = 15 * 60 * 1000, FLAT_MIB = 1 };
    Player *player = open_on_display("--window 1280x720");
    double peaks[QUARTERS];
    int32_t games = 0;
    printf("peak memory after each quarter of an hour:");
    for (int32_t quarter = 0; quarter < QUARTERS; quarter++) {
        while (player->now < (quarter + 1) * QUARTER_MS) {
            play_campaign(player, (uint64_t)++games);
        }
        peaks[quarter] = memory_mib(getpid(), "VmHWM:");
        printf(" %.1f", peaks[quarter]);
        fflush(stdout);
    }
    const double peak = peaks[QUARTERS - 1];
    printf(" MiB, over %d campaigns", games);
    player_close(player);
    return verdict(peak <= MOST_MIB && peak - peaks[0] < FLAT_MIB);
}
