/* SplitMix64 is a counter and a scrambler. The state goes up by a fixed odd number, so it takes all 2^64
 * values before it repeats. Each is scrambled by shifts and multiplications that can all be undone, so every
 * output comes exactly once in that time, yet neighbouring states give outputs that look unrelated. Any seed
 * will do, and a draw costs two multiplications. It is easy to predict, and no use for secrets.
 *
 * A remainder would favour the small answers, so random_below scales a draw by multiplying, and rejects the
 * surplus (Lemire's method). Fewer than `bound` draws in 2^32 are rejected. */
#include "base/random.h"

uint64_t random_next(Random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

uint64_t random_mix(uint64_t seed, uint64_t label)
{
    Random random = {seed};
    random.state = random_next(&random) ^ label;
    return random_next(&random);
}

int32_t random_below(Random *random, int32_t bound)
{
    const uint32_t range = (uint32_t)bound;
    for (;;) {
        /* The top half of the product is the answer. The few draws that would favour some answers show in
         * the bottom half, and are drawn again. */
        const uint64_t product = (random_next(random) >> 32) * range;
        const uint32_t bottom = (uint32_t)product;
        /* (0 - range) % range is 2^32 mod range, the surplus. The first test nearly always saves the
         * division. */
        if (bottom >= range || bottom >= (0U - range) % range) {
            return (int32_t)(product >> 32);
        }
    }
}

int32_t random_between(Random *random, int32_t low, int32_t high)
{
    return low + random_below(random, high - low + 1);
}

bool random_chance(Random *random, int32_t permille)
{
    return random_below(random, PERMILLE) < permille;
}

/* Fisher and Yates: fill each place, from the last, with any item not yet placed. The n! series of choices
 * give the n! orders, one each. */
void random_shuffle(Random *random, int32_t *items, int32_t count)
{
    for (int32_t last = count - 1; last > 0; last--) {
        const int32_t pick = random_below(random, last + 1);
        const int32_t item = items[pick];
        items[pick] = items[last];
        items[last] = item;
    }
}
