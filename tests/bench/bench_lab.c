/* The processor time of the Lab's frames on a 512x512 maze, in a window of 1280x720. */
#include "app/support/lab.h"
#include "bench/timing.h"
#include "lab/editors/editors.h"
#include "lab/lab.h"
#include "lab/screens/screens.h"

enum { FRAMES = 100, SPEEDS = 13 };

static void time_frames(Player *player, const char *title, const char *doing, SDL_Scancode key)
{
    double times[FRAMES];
    for (int32_t i = 0; i < FRAMES; i++) {
        if (key != KEY(UNKNOWN)) {
            player_press(player, key);
            player_release(player, key);
        }
        const clock_t began = clock();
        player_frame(player, player->frame_ms);
        times[i] = timing_since(began);
    }
    printf("%-22s %-14s ", title, doing);
    timing_print(times, FRAMES);
}

static Screen *watch(Player *player, DemoKind kind)
{
    Screen *watching = lab_watch(player->app.shell.top, kind);
    screens_settle(&player->app.shell);
    return watching;
}

static void time_watching(Player *player, const char *title)
{
    for (int32_t i = 0; i < SPEEDS; i++) {
        player_tap(player, KEY(UP));
    }
    player_tap(player, KEY(SPACE));
    time_frames(player, title, "playing", KEY(UNKNOWN));
    time_frames(player, title, "stepping back", KEY(LEFT));
    player_press(player, KEY(END));
    player_release(player, KEY(END));
    time_frames(player, title, "to the end", KEY(UNKNOWN));
    while (player_screen(player)->kind != &LAB_DEMOS_SCREEN) {
        player_tap(player, KEY(ESCAPE));
    }
}

static void time_bench_work(Player *player, const char *title)
{
    player_type(player, "2");
    time_frames(player, title, "asking", KEY(RIGHT));
    while (player_screen(player)->kind != &LAB_SCREEN) {
        player_tap(player, KEY(ESCAPE));
    }
    player_type(player, "3sd");
    time_frames(player, title, "editing", KEY(SPACE));
    time_frames(player, title, "scrolling", KEY(RIGHT));
    player_tap(player, KEY(ESCAPE));
}

int main(void)
{
    Player *player = lab_visit(player_open("--seed 7 --window 1280x720"), NULL);
    player->app.shell.log = NULL;
    player_type(player, "n3512x512\n1");
    for (DemoKind kind = 0; kind < DEMO_COUNT; kind++) {
        watch(player, kind);
        time_watching(player, demo_info(kind)->title);
        if (demo_info(kind)->solves_maze) {
            watch_beside(watch(player, kind), DEMO_ASTAR);
            time_watching(player, message_of("%s beside astar", demo_info(kind)->word).text);
        }
    }
    player_tap(player, KEY(ESCAPE));
    time_bench_work(player, "A perfect maze");
    player_type(player, "n1512x512\n");
    player_type(player, player_screen(player)->kind != &LAB_EDIT_SCREEN ? "x" : "");
    player_tap(player, KEY(ESCAPE));
    time_bench_work(player, "A blank grid");
    player_close(player);
    return 0;
}
