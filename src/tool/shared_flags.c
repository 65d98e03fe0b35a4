#include "tool/tool.h"

#include <string.h>
#include <time.h>

#include "base/flags.h"
#include "base/random.h"
#include "maze/carve.h"
#include "system/system.h"

bool flag_read_format(const char *text, void *target, Failure *failure)
{
    static const char *const NAMES[OUTPUT_FORMAT_COUNT] = {"text", "json", "svg"};
    for (OutputFormat format = 0; format < OUTPUT_FORMAT_COUNT; format++) {
        if (strcmp(text, NAMES[format]) == 0) {
            *(OutputFormat *)target = format;
            return true;
        }
    }
    return FAIL(failure, "the format must be text, json or svg, not '%.60s'", text);
}

bool carve_size_read(const char *text, int32_t max_side, CarveSpec *spec, Failure *failure)
{
    const NumberRange ranges[2] = {{"the number of rows", MAZE_MIN_SIDE, max_side},
                                   {"the number of columns", MAZE_MIN_SIDE, max_side}};
    int32_t sides[2];
    if (!number_read_pair(text, "21x41", ranges, sides, failure)) {
        return false;
    }
    spec->rows = sides[0];
    spec->columns = sides[1];
    return true;
}

bool flag_read_algorithm(const char *text, void *target, Failure *failure)
{
    for (CarveAlgorithm algorithm = 0; algorithm < CARVE_ALGORITHM_COUNT; algorithm++) {
        if (strcmp(text, carve_algorithm_name(algorithm)) == 0) {
            *(CarveAlgorithm *)target = algorithm;
            return true;
        }
    }
    return FAIL(failure, "the algorithm must be backtracker, kruskal, prim or wilson, not '%.60s'", text);
}

uint64_t seed_given_or_new(SeedFlag seed)
{
    return seed.given ? seed.value : random_mix((uint64_t)time(NULL), (uint64_t)system_process_id());
}
