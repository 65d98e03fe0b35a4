#include "tool/tool.h"

#include <inttypes.h>
#include <stdio.h>

#include "system/system.h"

enum { UPDATES_PER_SECOND = 4, LINE_WIDTH = 60 };

static clock_t next_update(void)
{
    return clock() + CLOCKS_PER_SEC / UPDATES_PER_SECOND;
}

Progress progress_begin(void)
{
    return (Progress){.on_terminal = system_is_terminal(stderr), .due = next_update()};
}

void progress_show(Progress *progress, uint64_t amount, const char *unit)
{
    if (progress->on_terminal && clock() >= progress->due) {
        fprintf(stderr, "\rcounting: %" PRIu64 "%s ", amount, unit);
        progress->shown = true;
        progress->due = next_update();
    }
}

void progress_end(const Progress *progress)
{
    if (progress->shown) {
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    }
}
