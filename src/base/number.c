#include "base/flags.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

bool text_is_blank(const char *text)
{
    return *skip_spaces(text) == '\0';
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

typedef struct {
    uint64_t value;
    size_t length;
    bool overflowed;
} Digits;

static Digits read_digits(const char *text)
{
    /* strtoull alone would also take a sign. */
    const size_t length = strspn(text, "0123456789");
    errno = 0;
    const uint64_t value = length > 0 ? strtoull(text, NULL, 10) : 0;
    return (Digits){value, length, errno == ERANGE};
}

static bool read_whole(const char *text, const char *what, uint64_t low, uint64_t high, uint64_t *value,
                       Failure *failure)
{
    const char *start = skip_spaces(text);
    const Digits digits = read_digits(start);
    if (digits.length == 0 || !text_is_blank(start + digits.length) || digits.overflowed ||
        digits.value < low || digits.value > high) {
        return FAIL(failure, "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%.40s'", what,
                    low, high, start);
    }
    *value = digits.value;
    return true;
}

bool number_read_u64(const char *text, const char *what, uint64_t *value, Failure *failure)
{
    return read_whole(text, what, 0, UINT64_MAX, value, failure);
}

bool number_read_int(const char *text, const char *what, int32_t low, int32_t high, int32_t *value,
                     Failure *failure)
{
    uint64_t wide = 0;
    if (!read_whole(text, what, (uint64_t)low, (uint64_t)high, &wide, failure)) {
        return false;
    }
    *value = (int32_t)wide;
    return true;
}

/* How two numbers are joined, and what they then are called. */
typedef struct {
    const char *separators;
    const char *noun;
    const char *example;
} PairForm;

static bool read_pair(const char *text, PairForm form, const NumberRange ranges[2], int32_t values[2],
                      Failure *failure)
{
    char first[32];
    const size_t length = strcspn(text, form.separators);
    if (text[length] == '\0' || length >= sizeof first) {
        return FAIL(failure, "'%.40s' is not a %s like %s", text, form.noun, form.example);
    }
    snprintf(first, sizeof first, "%.*s", (int)length, text);
    return number_read_int(first, ranges[0].what, ranges[0].low, ranges[0].high, &values[0], failure) &&
           number_read_int(text + length + 1, ranges[1].what, ranges[1].low, ranges[1].high, &values[1],
                           failure);
}

bool number_read_pair(const char *text, const char *example, const NumberRange ranges[2], int32_t values[2],
                      Failure *failure)
{
    return read_pair(text, (PairForm){"xX", "size", example}, ranges, values, failure);
}

bool number_read_position(const char *text, int32_t values[2], Failure *failure)
{
    static const NumberRange RANGES[2] = {{"X", 0, INT32_MAX}, {"Y", 0, INT32_MAX}};
    return read_pair(text, (PairForm){",", "position", "0,1"}, RANGES, values, failure);
}

enum { MILLION = 1000000 };

/* Reads the digits after the point, in millionths. Any digit lost beyond those counts as one millionth, so
 * that 1.0000001 is still seen to be more than 1. */
static uint64_t read_fraction(const char **text)
{
    uint64_t millionths = 0;
    bool lost = false;
    for (uint64_t worth = MILLION / 10; is_digit(**text); ++*text, worth /= 10) {
        millionths += worth * (uint64_t)(**text - '0');
        lost = lost || (worth == 0 && **text != '0');
    }
    return millionths == 0 && lost ? 1 : millionths;
}

bool number_read_permille(const char *text, int32_t *permille, Failure *failure)
{
    const char *start = skip_spaces(text);
    const Digits whole = read_digits(start);
    const char *rest = start + whole.length;
    const bool has_point = *rest == '.' || *rest == ',';
    const bool has_digits = whole.length > 0 || (has_point && is_digit(rest[1]));
    rest += has_point;
    const uint64_t fraction = read_fraction(&rest);
    rest = skip_spaces(rest);
    const bool percent = *rest == '%';
    if (*start == '-') {
        return FAIL(failure, "a probability cannot be negative: it runs from 0.0 to 1.0");
    }
    if (!has_digits || !text_is_blank(rest + percent)) {
        return FAIL(failure, "'%.40s' is not a number like .45 or 45%%", start);
    }
    const uint64_t one = percent ? 100U * MILLION : MILLION;
    const bool huge = whole.overflowed || whole.value > 100;
    const uint64_t value = whole.value * MILLION + fraction;
    if (!huge && !percent && !has_point && value > one) {
        return FAIL(failure, "%d is more than 1: for that many in a hundred, type %d%%", (int)whole.value,
                    (int)whole.value);
    }
    if (huge || value > one) {
        return FAIL(failure, "%.40s is more than %s", start,
                    percent ? "100%" : "1: a probability runs from 0.0 to 1.0");
    }
    *permille = (int32_t)((value * PERMILLE + one / 2) / one);
    return true;
}

bool number_read_day(const char *text, Day *day, Failure *failure)
{
    char year[5] = "";
    char month[3] = "";
    char day_of_month[3] = "";
    char extra = '\0';
    if (sscanf(text, " %4[0-9]-%2[0-9]-%2[0-9] %c", year, month, day_of_month, &extra) != 3) {
        return FAIL(failure, "a date is written YYYY-MM-DD, such as 2026-12-25, not '%.60s'", text);
    }
    const Date date = {(int32_t)strtol(year, NULL, 10), (int32_t)strtol(month, NULL, 10),
                       (int32_t)strtol(day_of_month, NULL, 10)};
    if (!date_exists(date)) {
        return FAIL(failure, "%.60s is no day of the years 1970 to 9999", text);
    }
    *day = date_day(date);
    return true;
}
