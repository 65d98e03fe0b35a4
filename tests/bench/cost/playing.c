/* The real loop in a real window, played by the planner on a simulated clock. */
#include <stdio.h>
#include <unistd.h>

#include "app/support/saves.h"
#include "bench/cost/cost.h"
#include "bench/cost/probe.h"
#include "bench/timing.h"
#include "engine/mode.h"
#include "game/flow.h"
#include "game/screens.h"

enum { WIDTH = 1920, HEIGHT = 1080, SEEDS = 3, MAX_SAMPLES = 20000, MEDIAN = 50, RARE = 99, ALL = 100 };
enum { RARE_TARGET_MS = 8, FRAMES_PER_COPY = 10, MAP_TURN = 4, BURST_FRAMES = 24, FADE_FRAMES = 60 };

typedef struct {
    double processor[MAX_SAMPLES];
    double clock[MAX_SAMPLES];
    int32_t count;
} Samples;

typedef struct {
    Player *player;
    SDL_Renderer *bare;
    SDL_Texture *texture;
    Samples frames;
    Samples copies;
} Trial;

/* Video that is already running is not replaced by the dummy driver that a Player asks for. */
static Player *open_on_display(const char *flags)
{
    unsetenv("SDL_VIDEODRIVER");
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_VIDEO), 0);
    Player *player = player_open(flags);
    player->app.shell.log = NULL;
    return player;
}

static Sighting read_clocks(void)
{
    return (Sighting){milliseconds_of(CLOCK_MONOTONIC), milliseconds_of(CLOCK_THREAD_CPUTIME_ID)};
}

static void add_sample(Samples *samples, Sighting began)
{
    const Sighting now = read_clocks();
    assert_true(samples->count < MAX_SAMPLES);
    samples->processor[samples->count] = now.processor_ms - began.processor_ms;
    samples->clock[samples->count++] = now.clock_ms - began.clock_ms;
}

/* The bare window lies below the game's, so neither hides the other. */
static void open_bare_window(Trial *trial)
{
    SDL_SetWindowPosition(trial->player->window.window, 0, 0);
    trial->bare = SDL_CreateRenderer(SDL_CreateWindow("Bare", 0, HEIGHT, WIDTH, HEIGHT, 0), -1, 0);
    trial->texture =
        SDL_CreateTexture(trial->bare, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STATIC, WIDTH, HEIGHT);
    assert_int_equal(SDL_UpdateTexture(trial->texture, NULL, trial->player->app.shell.canvas.bitmap.pixels,
                                       WIDTH * (int)sizeof(uint32_t)),
                     0);
    SDL_PumpEvents();
    SDL_FlushEvent(SDL_WINDOWEVENT); /* or the game would pause on losing the focus */
}

static void time_copy(Trial *trial)
{
    const Sighting began = read_clocks();
    SDL_RenderCopy(trial->bare, trial->texture, NULL, NULL);
    SDL_RenderPresent(trial->bare);
    add_sample(&trial->copies, began);
}

static void time_frames(Trial *trial, int32_t count, Time elapsed)
{
    Player *player = trial->player;
    for (int32_t i = 0; i < count; i++) {
        const int64_t shown = player->loop.frames_shown;
        const Sighting began = read_clocks();
        player_frame(player, elapsed);
        if (player->loop.frames_shown > shown) {
            add_sample(&trial->frames, began);
        }
        if (trial->copies.count * FRAMES_PER_COPY < trial->frames.count) {
            time_copy(trial);
        }
    }
}

/* The planner's route passes the map by, so the player is handed it. */
static void give_map(Player *player)
{
    Events events = {0};
    events_add(&events, EVENT_MAP_TAKEN, player_board(player)->own.zombies.map);
    player->app.play.game.state.own.zombies.has_map = true;
    scene_observe(&player->app.play.scene, &events, player->now);
}

static void cross_field(Trial *trial)
{
    Player *player = trial->player;
    flow_retry(&player->app, player->app.play.stage);
    time_frames(trial, FADE_FRAMES, player->frame_ms);
    Plan plan;
    level_plan(player_board(player), player_state(player), &plan);
    for (int32_t turn = 0; turn < plan.count; turn++) {
        const Action action = plan.actions[turn];
        const SDL_Scancode key = action_key(action);
        if (turn == MAP_TURN && player_board(player)->level == LEVEL_ZOMBIES) {
            give_map(player);
        }
        player_press(player, key);
        player_release(player, key);
        time_frames(trial, 1, 0);
        time_frames(trial, turn + 1 < plan.count ? TURN_TICKS : BURST_FRAMES, player->frame_ms);
    }
    assert_int_equal(player_state(player)->outcome, OUTCOME_WON);
}

static bool measure_level(const char *name, const char *level_flags)
{
    Trial *trial = calloc(1, sizeof *trial);
    assert_non_null(trial);
    for (int32_t seed = 1; seed <= SEEDS; seed++) {
        char flags[128];
        snprintf(flags, sizeof flags, "--window %dx%d %s --seed %d", WIDTH, HEIGHT, level_flags, seed);
        trial->player = open_on_display(flags);
        open_bare_window(trial);
        cross_field(trial);
        SDL_DestroyRenderer(trial->bare);
        player_close(trial->player);
    }
    Samples *frames = &trial->frames;
    Samples *copies = &trial->copies;
    const double median = timing_percentile(frames->processor, frames->count, MEDIAN);
    const double rare = timing_percentile(frames->processor, frames->count, RARE);
    const double copy = timing_percentile(copies->processor, copies->count, MEDIAN);
    printf("%s, frames by the clock: median %.2f ms, 99th percentile %.2f ms; copy %.2f ms\n", name,
           timing_percentile(frames->clock, frames->count, MEDIAN),
           timing_percentile(frames->clock, frames->count, RARE),
           timing_percentile(copies->clock, copies->count, MEDIAN));
    printf("%d frames: median %.2f ms, 99th percentile %.2f ms, slowest %.2f ms; copy %.2f ms (%.2f times)",
           frames->count, median, rare, timing_percentile(frames->processor, frames->count, ALL), copy,
           median / copy);
    free(trial);
    return verdict(median <= ALLOWED_RATIO * copy && rare < RARE_TARGET_MS);
}

bool measure_frames(void)
{
    const bool zombies = measure_level("level 3", "--level 3 --zombies 40 --wall-probability .45");
    return measure_level("level 4", "--level 4") && zombies;
}

/* Every level is begun, given up and then won. */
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
    const double bare = bare_window_peak_mib();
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
    }
    const double peak = peaks[QUARTERS - 1];
    printf(" MiB, over %d campaigns; bare %.1f MiB (%.2f times)", games, bare, peak / bare);
    player_close(player);
    return verdict(peak <= ALLOWED_RATIO * bare && peak - peaks[0] < FLAT_MIB);
}
