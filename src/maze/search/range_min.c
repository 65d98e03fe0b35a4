/* Cut the values into groups of 16 and note the least of each. Do the same with those notes, and so on, which
 * builds a pyramid. A stretch is a few loose values at each end with whole groups between them, and the whole
 * groups are a stretch of the next level. So a question reads at most 30 values on each of log n levels, and
 * the pyramid takes a fifteenth of the array's memory. */
#include "maze/search/range_min.h"

#include <stdlib.h>

#include "base/array.h"

enum { GROUP = 16 };

bool range_min_create(RangeMin *range, const int32_t *values, int32_t count)
{
    *range = (RangeMin){.values = values};
    for (int32_t level = 0; level < RANGE_MIN_LEVELS; level++) {
        count /= GROUP;
        int32_t *least = range->levels[level] = array_new(count, sizeof *least);
        if (least == NULL) {
            return false;
        }
        for (int32_t group = 0; group < count; group++) {
            least[group] = INT32_MAX;
            for (int32_t i = 0; i < GROUP; i++) {
                least[group] = min_int(least[group], values[group * GROUP + i]);
            }
        }
        values = least;
    }
    return true;
}

void range_min_free(RangeMin *range)
{
    for (int32_t level = 0; level < RANGE_MIN_LEVELS; level++) {
        free(range->levels[level]);
    }
    *range = (RangeMin){0};
}

int32_t range_min(const RangeMin *range, int32_t begin, int32_t end)
{
    int32_t least = INT32_MAX;
    for (int32_t level = 0; begin < end; level++, begin /= GROUP, end /= GROUP) {
        const int32_t *values = level == 0 ? range->values : range->levels[level - 1];
        while (begin < end && begin % GROUP != 0) {
            least = min_int(least, values[begin++]);
        }
        while (begin < end && end % GROUP != 0) {
            least = min_int(least, values[--end]);
        }
    }
    return least;
}
