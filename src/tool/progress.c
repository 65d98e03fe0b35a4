#include "tool/tool.h"

#include <inttypes.h>
#include <stdio.h>

#include "system/system.h"

enum { UPDATE_MS = 250, LINE_WIDTH = 60 };

Progress progress_begin(const char *work)
{
    return (Progress){work, .on_terminal = system_is_terminal(stderr),
                      .due_ms = system_time_ms() + UPDATE_MS};
}

void progress_show(Progress *progress, uint64_t amount, const char *unit)
{
    if (progress->on_terminal && system_time_ms() >= progress->due_ms) {
        fprintf(stderr, "\r%s: %" PRIu64 "%s ", progress->work, amount, unit);
        progress->shown = true;
        progress->due_ms = system_time_ms() + UPDATE_MS;
    }
}

void progress_end(const Progress *progress)
{
    if (progress->shown) {
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    }
}
