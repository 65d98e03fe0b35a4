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

int main(void)
{
    for (const LongWork *work = LONG_WORK; work < LONG_WORK + LONG_WORK_COUNT; work++) {
        const double with_threads = longest_frame(work, true);
        printf("%-28s %4.0f ms with threads, %4.0f ms without\n", work->name, with_threads,
               longest_frame(work, false));
        fflush(stdout);
    }
    return 0;
}
