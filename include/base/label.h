/* A word, a name or a number that is short enough for a column or a key. */
#ifndef MAZEBOUND_BASE_LABEL_H
#define MAZEBOUND_BASE_LABEL_H

#include <stdint.h>

#include "base/message.h"

typedef struct {
    char text[24];
} Label;

/* As many whole, printable characters as fit. */
Label label_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* A name of any length, cut to at most so many characters with an ellipsis as the last. */
Label label_abridged(const char *text, int32_t characters);

Label label_number(int64_t number);

#endif
