#include "tool/shared_flags.h"

#include <string.h>
#include <time.h>

#include "base/random.h"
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

uint64_t seed_given_or_new(SeedFlag seed)
{
    return seed.given ? seed.value : random_mix((uint64_t)time(NULL), (uint64_t)system_process_id());
}
