#include <time.h>

#include "base/date.h"
#include "support/testing.h"

enum { SECONDS_PER_DAY = 86400 };

TEST(days_agree_with_the_c_library)
{
    /* Every day past 2100, which is no leap year, and then a sample up to the year 3000. */
    for (Day day = 0; day < 376000; day += day < 50000 ? 1 : 37) {
        const time_t seconds = (time_t)day * SECONDS_PER_DAY;
        const struct tm *expected = gmtime(&seconds);
        const Date date = day_date(day);
        char text[32];
        strftime(text, sizeof text, "%Y-%m-%d", expected);
        assert_string_equal(day_label(day).text, text);
        assert_int_equal(day_weekday(day), (expected->tm_wday + 6) % 7);
        assert_true(date_exists(date));
        assert_int_equal(date_day(date), day);
        assert_int_equal(date_day(date_of_number(day_number(day))), day);
        assert_int_equal(day_at(seconds), day);
        assert_int_equal(day_at(seconds + SECONDS_PER_DAY - 1), day);
    }
}

TEST(a_clock_out_of_range_gives_the_first_or_last_day)
{
    assert_string_equal(day_label(day_at(INT64_MIN)).text, "1970-01-01");
    assert_string_equal(day_label(day_at(-1)).text, "1970-01-01");
    assert_int_equal(day_number(day_at(INT64_MAX)), 99991231);
}

TEST(some_dates_do_not_exist)
{
    static const uint64_t NUMBERS[] = {0,        19691231, 20260001, 20261301,  20260100,  20260132,
                                       20260431, 20260229, 21000229, 100000101, UINT64_MAX};
    for (int32_t i = 0; i < COUNT_OF(NUMBERS); i++) {
        assert_false(date_exists(date_of_number(NUMBERS[i])));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(days_agree_with_the_c_library),
        cmocka_unit_test(a_clock_out_of_range_gives_the_first_or_last_day),
        cmocka_unit_test(some_dates_do_not_exist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
