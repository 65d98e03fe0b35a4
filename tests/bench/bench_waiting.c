/* The longest frame in each kind of long work, as processor time of the frame's own thread. */
#include <math.h>
#include <time.h>

#include "app/support/long_work.h"
#include "game/flow.h"

static double thread_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double longest_frame(const LongWork *work, bool with_threads)
{
    job_use_threads(true);
    Player *player = long_work_stage(work, true);
    job_use_threads(with_threads);
    double longest = 0;
    double began = thread_ms();
    long_work_begin(player, work);
    do {
        player_frame(player, player->frame_ms);
        longest = fmax(longest, thread_ms() - began);
        SDL_Delay(with_threads ? JOB_POLL_MS : 0);
        began = thread_ms();
    } while (waiting_is_on(&player->app));
    assert_sees(player, work->outcome);
    player_close(player);
    return longest;
}

/* The last night from its first board on: it follows hints, but strays and goes back now and then. */
static double longest_frame_of_a_night(int32_t level, bool with_threads)
{
    enum { SEEDS = 10, FRAMES = 400 };
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_F2, SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE};
    job_use_threads(with_threads);
    Player *player = player_open("--window 1280x720");
    const Scene *scene = &player->app.play.scene;
    Random random = {1};
    double longest = 0;
    player->is_impatient = true;
    for (int32_t frame = 0; frame < SEEDS * FRAMES; frame++) {
        const double began = thread_ms();
        if (frame % FRAMES == 0) {
            flow_new_game(&player->app, &(GameSetup){.seed = (uint64_t)frame / FRAMES,
                                                     .night = NIGHT_COUNT,
                                                     .first_stage = level - 1,
                                                     .wall_permille = NOT_SET,
                                                     .zombie_count = NOT_SET});
        } else if (!waiting_is_on(&player->app) && scene->state->outcome != OUTCOME_WON) {
            const Cell *way = &scene->hint.cells[scene->hint_turn];
            const SDL_Scancode key = scene->has_hint && random_below(&random, 10) > 0
                                         ? action_key(action_towards(way[0], way[1]))
                                         : KEYS[random_below(&random, COUNT_OF(KEYS))];
            player_press(player, key);
            player_release(player, key);
        }
        player_frame(player, player->frame_ms);
        longest = fmax(longest, thread_ms() - began);
    }
    player_close(player);
    return longest;
}

int main(void)
{
    for (const LongWork *work = LONG_WORK; work < LONG_WORK + LONG_WORK_COUNT; work++) {
        const double with_threads = longest_frame(work, true);
        printf("%-28s %4.0f ms with threads, %4.0f ms without\n", work->name, with_threads,
               longest_frame(work, false));
        fflush(stdout);
    }
    for (int32_t level = 1; level <= CAMPAIGN_STAGES; level += level == 1 ? 2 : 1) {
        const double with_threads = longest_frame_of_a_night(level, true);
        printf("night 7, level %-13d %4.0f ms with threads, %4.0f ms without\n", level, with_threads,
               longest_frame_of_a_night(level, false));
    }
    return 0;
}
