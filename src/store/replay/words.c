#include "store/replay/words.h"

#include "base/array.h"

#define FNV_PRIME 0x01000193U

static const char *const DIRECTIONS[] = {"left", "up", "right", "down"};
static const char *const ACTIONS[] = {
    [ACTION_STEP] = "step", [ACTION_WAIT] = "wait", [ACTION_FILL] = "fill",      [ACTION_CLAIM] = "claim",
    [ACTION_HINT] = "hint", [ACTION_UNDO] = "undo", [ACTION_RESTART] = "restart"};
static const char *const OUTCOMES[] = {"unfinished", "won", "caught", "out-of-steps", "wrong-claim"};
static const char *const ANSWERS[] = {"no", "yes"};

const Vocabulary DIRECTION_WORDS = {"a direction", DIRECTIONS, COUNT_OF(DIRECTIONS)};
const Vocabulary ACTION_WORDS = {"an action", ACTIONS, COUNT_OF(ACTIONS)};
const Vocabulary OUTCOME_WORDS = {"an outcome", OUTCOMES, COUNT_OF(OUTCOMES)};
const Vocabulary YES_WORDS = {"yes or no", ANSWERS, COUNT_OF(ANSWERS)};

uint32_t text_sum_add_line(uint32_t sum, const char *line, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        sum = (sum ^ (unsigned char)line[i]) * FNV_PRIME;
    }
    return (sum ^ '\n') * FNV_PRIME;
}

const char *const HUNTER_WORDS[HUNTER_KIND_COUNT] = {"chaser", "runner"};
