/* Arithmetic as on paper, in base 10^9. A limb times a limb, plus a limb and a carry, is below 10^18 and so
 * fits in 64 bits; the remainder by the base stays and the quotient is carried. One row is linear in the
 * limbs, so multiplying numbers of m and n limbs costs m times n. */
#include "toolkit/count/sweep.h"

#include <string.h>

#include "base/array.h"

enum { DECIMAL = 10 };

bool natural_equal(const Natural *a, const Natural *b)
{
    return a->length == b->length &&
           (a->length == 0 || memcmp(a->limbs.data, b->limbs.data, (size_t)a->length * sizeof(Limb)) == 0);
}

bool natural_add_product(Natural *sum, const Limb *limbs, int32_t length, Limb factor, int32_t shift,
                         Allowance *allowance)
{
    /* The product has at most one limb more than `limbs`, and the sum one more than its longer term. */
    int32_t room = max_int(sum->length, length + shift + 1) + 1;
    if (!buffer_reserve(&sum->limbs, (size_t)room, sizeof(Limb), allowance)) {
        return false;
    }
    Limb *out = sum->limbs.data;
    memset(&out[sum->length], 0, (size_t)(room - sum->length) * sizeof(Limb));
    uint64_t carry = 0;
    for (int32_t i = 0; i < length || carry != 0; i++) {
        carry += out[shift + i] + (i < length ? (uint64_t)limbs[i] * factor : 0);
        out[shift + i] = (Limb)(carry % LIMB_BASE);
        carry /= LIMB_BASE;
    }
    while (room > 0 && out[room - 1] == 0) {
        room--;
    }
    sum->length = room;
    return true;
}

bool natural_format(const Natural *number, Buffer *text, Allowance *allowance)
{
    const size_t size = (size_t)max_int(number->length, 1) * LIMB_DIGITS;
    if (!buffer_reserve(text, size + 1, sizeof(char), allowance)) {
        return false;
    }
    char *digits = text->data;
    memset(digits, '0', size);
    digits[size] = '\0';
    for (int32_t i = 0; i < number->length; i++) {
        size_t at = size - (size_t)i * LIMB_DIGITS;
        for (Limb rest = natural_limbs(number)[i]; rest != 0; rest /= DECIMAL) {
            digits[--at] = (char)('0' + rest % DECIMAL);
        }
    }
    const size_t zeroes = number->length == 0 ? size - 1 : strspn(digits, "0");
    memmove(digits, &digits[zeroes], size - zeroes + 1);
    return true;
}

void natural_free(Natural *number, Allowance *allowance)
{
    buffer_free(&number->limbs, allowance);
    number->length = 0;
}
