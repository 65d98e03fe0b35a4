/* cmocka, the headers that it needs before it, and assertions that many tests share. */
#ifndef MAZEBOUND_TESTS_SUPPORT_TESTING_H
#define MAZEBOUND_TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "base/array.h"
#include "maze/grid.h"

/* cmocka 1 has only the name that cmocka 2 deprecates. */
#ifndef assert_int_in_range
#define assert_int_in_range assert_in_range
#endif

/* The head of a test that needs no fixture. */
#define TEST(name) static void name(void **fixture __attribute__((unused)))

static inline void assert_same_cell(Cell actual, Cell expected)
{
    assert_int_equal(actual.row, expected.row);
    assert_int_equal(actual.column, expected.column);
}

static inline void assert_mentions(const char *text, const char *part)
{
    if (strstr(text, part) == NULL) {
        fail_msg("\"%s\" does not mention \"%s\"", text, part);
    }
}

#endif
