/* The real program and the bare window, each as a process of its own with the probe in it. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/support/saves.h"
#include "bench/cost/cost.h"
#include "bench/cost/probe.h"
#include "bench/timing.h"
#include "engine/game.h"
#include "support/saved_games.h"
#include "support/scratch.h"

enum { STARTS = 21, MEDIAN = 50, SAVED_GAMES = 300, PATIENCE_MS = 20000, SETTLE_MS = 2500, WATCH_MS = 5000 };

typedef struct {
    pid_t id;
    int sightings;
    Sighting first; /* counted from the launch */
} Process;

static void require(bool done, const char *what)
{
    if (!done) {
        fprintf(stderr, "bench_cost: cannot %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static bool await_picture(const Process *process, int patience_ms, Sighting *sighting)
{
    return poll(&(struct pollfd){.fd = process->sightings, .events = POLLIN}, 1, patience_ms) == 1 &&
           read(process->sightings, sighting, sizeof *sighting) == sizeof *sighting;
}

/* Returns at the first picture. A level of NULL is the title. */
static Process launch(const char *program, const char *level)
{
    int ends[2];
    require(pipe2(ends, O_CLOEXEC) == 0, "make a pipe");
    const char *folder = scratch_path("");
    const double began = milliseconds_of(CLOCK_MONOTONIC);
    Process process = {.id = fork(), .sightings = ends[0]};
    if (process.id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(ends[1], PROBE_DESCRIPTOR);
        setenv("LD_PRELOAD", PROBE, true);
        execl(program, program, "--data-dir", folder, "--seed", "7", level != NULL ? "--level" : NULL, level,
              (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    require(process.id > 0 && await_picture(&process, PATIENCE_MS, &process.first), "open a window");
    process.first.clock_ms -= began;
    return process;
}

static void stop(const Process *process)
{
    kill(process->id, SIGTERM);
    waitpid(process->id, NULL, 0);
    close(process->sightings);
}

/* The two take turns, so that they meet the same load. */
static bool compare_starts(const char *name, const char *level)
{
    enum { BARE, GAME, SIDES, ALLOWED_RATIO = 2 };
    double clock[SIDES][STARTS];
    double processor[SIDES][STARTS];
    for (int32_t i = 0; i < SIDES * STARTS; i++) {
        const Process process = launch(i % SIDES == BARE ? BARE_WINDOW : MAZEBOUND, level);
        clock[i % SIDES][i / SIDES] = process.first.clock_ms;
        processor[i % SIDES][i / SIDES] = process.first.processor_ms;
        stop(&process);
    }
    const double game = timing_percentile(processor[GAME], STARTS, MEDIAN);
    const double bare = timing_percentile(processor[BARE], STARTS, MEDIAN);
    printf("start, %s: %.1f ms, bare %.1f ms (%.2f times); by the clock %.1f ms, bare %.1f ms", name, game,
           bare, game / bare, timing_percentile(clock[GAME], STARTS, MEDIAN),
           timing_percentile(clock[BARE], STARTS, MEDIAN));
    return verdict(game <= ALLOWED_RATIO * bare);
}

static void save_many_games(void)
{
    const DataFolder folder = scratch_data_folder();
    for (uint64_t seed = 1; seed <= SAVED_GAMES; seed++) {
        Game game;
        Failure failure;
        game_init(&game, &(GameSetup){.seed = seed, .wall_permille = NOT_SET, .zombie_count = NOT_SET});
        const Recipe recipe = game_recipe(&game, 0, false);
        require(game_play_recipe(&game, 0, &recipe, &failure) && autoplay_try(&game), "play a game");
        Record record = {.game = seed, .saved_ms = seed, .order = seed};
        record_describe(&record, &game);
        saved_games_name(&record, seed);
        require(saved_games_put(&folder, &game, &record, &(Record){0}, &failure), "save a game");
        game_free(&game);
    }
    require(count_saves() == SAVED_GAMES, "find the saved games");
}

bool measure_start(void)
{
    scratch_clear();
    bool met = compare_starts("title", NULL);
    met = compare_starts("level 1", "1") && met;
    save_many_games();
    return compare_starts("title with 300 saved games", NULL) && met;
}

static int32_t count_pictures(const Process *process, double duration_ms)
{
    const double end = milliseconds_of(CLOCK_MONOTONIC) + duration_ms;
    int32_t count = 0;
    Sighting sighting;
    while (await_picture(process, max_int((int32_t)(end - milliseconds_of(CLOCK_MONOTONIC)), 0), &sighting)) {
        count++;
    }
    return count;
}

typedef struct {
    const char *name;
    const char *level;
    const char *keys; /* for xdotool */
    bool clock_runs;
} Wait;

static void press(const Process *game, const char *keys)
{
    char command[256];
    snprintf(command, sizeof command,
             "xdotool search --sync --onlyvisible --name Mazebound windowfocus --sync");
    require(system(command) == 0, "focus the window with xdotool"); /* NOLINT(cert-env33-c) */
    count_pictures(game, SETTLE_MS);
    snprintf(command, sizeof command, "xdotool key --delay 200 %s", keys);
    require(system(command) == 0 && count_pictures(game, 0) > 0, "press keys"); /* NOLINT(cert-env33-c) */
}

static bool watch(const Wait *wait)
{
    enum { MOST_PERCENT = 2 };
    scratch_clear();
    const Process game = launch(MAZEBOUND, wait->level);
    press(&game, wait->keys); /* which gives it the focus, so the music plays */
    count_pictures(&game, SETTLE_MS);
    clockid_t clock = 0;
    require(clock_getcpuclockid(game.id, &clock) == 0, "read the game's processor time");
    const double before = milliseconds_of(clock);
    const int32_t pictures = count_pictures(&game, WATCH_MS);
    const double percent = 100 * (milliseconds_of(clock) - before) / WATCH_MS;
    const double peak = memory_mib(game.id, "VmHWM:");
    printf("waiting, %s: %.2f%% of a core, %d pictures in %d s, peak %.1f MiB", wait->name, percent, pictures,
           WATCH_MS / 1000, peak);
    stop(&game);
    const int32_t seconds_shown = wait->clock_runs ? WATCH_MS / 1000 : 0;
    return verdict(percent < MOST_PERCENT && peak <= MOST_MIB &&
                   abs(pictures - seconds_shown) <= wait->clock_runs);
}

bool measure_waiting(void)
{
    static const Wait WAITS[] = {
        {"title", NULL, "Down Up", false},
        {"level 3 before the first key", "3", "Return", false},
        {"level 1 with its clock running", "1", "Right Down Left Up", true},
        {"level 2's prompt", "2", "a", false},
        {"level 4 close up", "4", "Tab", false},
        {"pause", "1", "Right Down Left Up Escape", false},
    };
    bool met = true;
    for (int32_t i = 0; i < COUNT_OF(WAITS); i++) {
        met = watch(&WAITS[i]) && met;
    }
    return met;
}
