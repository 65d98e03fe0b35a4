#include "support/scratch.h"
#include "support/testing.h"
#include "system/files.h"

TEST(a_folder_is_made_with_those_above_it)
{
    Failure failure;
    assert_true(folder_make(scratch_path("outer/inner"), &failure));
    assert_true(system_remove(scratch_path("outer/inner")));
    assert_true(system_remove(scratch_path("outer")));
}

TEST(a_backslash_is_part_of_a_posix_name)
{
    Failure failure;
    assert_true(folder_make(scratch_path("left\\right"), &failure));
    assert_true(system_remove(scratch_path("left\\right")));
    assert_false(system_exists(scratch_path("left")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_is_made_with_those_above_it),
        cmocka_unit_test(a_backslash_is_part_of_a_posix_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
