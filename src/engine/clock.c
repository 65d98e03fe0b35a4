#include "engine/action.h"

#include <inttypes.h>

Label clock_label(int64_t ticks)
{
    const int64_t seconds = ticks / TICKS_PER_SECOND;
    return label_of("%" PRId64 ":%02d", seconds / 60, (int)(seconds % 60));
}
