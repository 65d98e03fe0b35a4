/* Numbers as people type them, the same in every locale. Spaces around them do not matter. */
#ifndef MAZEBOUND_FORMATS_NUMBER_H
#define MAZEBOUND_FORMATS_NUMBER_H

#include <stdint.h>

#include "base/date.h"
#include "base/failure.h"

/* `what` names the number in the message: "the seed". */
bool number_read_u64(const char *text, const char *what, uint64_t *value, Failure *failure);
bool number_read_int(const char *text, const char *what, int32_t low, int32_t high, int32_t *value,
                     Failure *failure);

/* A probability such as .45, 0.45, 0,45 or 45%, rounded to thousandths. */
bool number_read_permille(const char *text, int32_t *permille, Failure *failure);

/* Two numbers with an x between them, each within its limits. `what` names them: "the width", "the height".
 */
typedef struct {
    const char *what;
    int32_t low;
    int32_t high;
} NumberRange;

bool number_read_pair(const char *text, const char *example, const NumberRange ranges[2], int32_t values[2],
                      Failure *failure);

/* "X,Y". Whether that lies on any grid is for the caller to check. */
bool number_read_position(const char *text, int32_t values[2], Failure *failure);

/* A date of the form 2026-12-25. */
bool number_read_day(const char *text, Day *day, Failure *failure);

/* Whether the text holds nothing but spaces. */
bool text_is_blank(const char *text);

#endif
