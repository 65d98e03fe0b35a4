/* Natural numbers of any size. A limb holds nine decimal digits, so printing needs no long division. The
 * least significant limb comes first. */
#ifndef MAZEBOUND_MAZE_COUNT_NATURAL_H
#define MAZEBOUND_MAZE_COUNT_NATURAL_H

#include <stdint.h>

#include "maze/count/allowance.h"

enum { LIMB_DIGITS = 9, LIMB_BASE = 1000000000 };

typedef uint32_t Limb;

/* All zeroes is the number 0. */
typedef struct {
    Buffer limbs;
    int32_t length; /* the top limb is never 0 */
} Natural;

static inline const Limb *natural_limbs(const Natural *number)
{
    return number->limbs.data;
}

/* Adds `length` limbs to as many. Returns the carry. */
static inline Limb limbs_add(Limb *sum, const Limb *limbs, int32_t length)
{
    Limb carry = 0;
    for (int32_t i = 0; i < length; i++) {
        const Limb total = sum[i] + limbs[i] + carry;
        carry = total >= LIMB_BASE;
        sum[i] = total - carry * LIMB_BASE;
    }
    return carry;
}

bool natural_equal(const Natural *a, const Natural *b);

/* One row of a long multiplication: adds limbs * factor * LIMB_BASE^shift. False when memory runs out. */
bool natural_add_product(Natural *sum, const Limb *limbs, int32_t length, Limb factor, int32_t shift,
                         Allowance *allowance);

/* Writes the number in decimal, as a string. False when memory runs out. */
bool natural_format(const Natural *number, Buffer *text, Allowance *allowance);
void natural_free(Natural *number, Allowance *allowance);

#endif
