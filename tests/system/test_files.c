/* Opening files to read, and writing them safely. */
#include "support/scratch.h"
#include "support/testing.h"
#include "system/files.h"

static void begin_to_replace(SafeFile *file)
{
    Failure failure;
    assert_true(safe_file_open(file, scratch_write("kept", "old"), &failure));
    fputs("new", file->stream);
    fflush(file->stream);
    assert_true(system_exists(file->draft));
}

static void assert_left(const SafeFile *file, const char *text)
{
    assert_string_equal(scratch_read("kept"), text);
    assert_false(system_exists(file->draft));
}

TEST(the_old_file_stays_until_the_new_one_is_committed)
{
    SafeFile file;
    Failure failure;
    begin_to_replace(&file);
    assert_string_equal(scratch_read("kept"), "old");
    assert_true(safe_file_commit(&file, &failure));
    assert_left(&file, "new");
}

TEST(an_abandoned_file_leaves_no_trace)
{
    SafeFile file;
    begin_to_replace(&file);
    safe_file_abandon(&file);
    assert_left(&file, "old");
}

TEST(a_stream_that_has_failed_replaces_nothing)
{
    SafeFile file;
    Failure failure;
    begin_to_replace(&file);
    assert_int_equal(fgetc(file.stream),
                     EOF); /* reading a stream that is open for writing sets its error flag */
    assert_false(safe_file_commit(&file, &failure));
    assert_mentions(failure.message, "cannot write");
    assert_left(&file, "old");
}

TEST(a_draft_that_cannot_take_its_place_is_removed)
{
    SafeFile file;
    Failure failure;
    assert_true(safe_file_open(&file, scratch_path("taken"), &failure));
    assert_true(folder_make(scratch_path("taken"), &failure));
    assert_false(safe_file_commit(&file, &failure));
    assert_mentions(failure.message, "taken");
    assert_false(system_exists(file.draft));
}

TEST(a_path_that_is_too_long_is_refused_and_not_cut)
{
    char path[PATH_CAPACITY] = "";
    memset(path, 'x', sizeof path - 1);
    SafeFile file;
    Failure failure;
    assert_false(safe_file_open(&file, path, &failure));
    assert_mentions(failure.message, "cannot write xxx");
}

TEST(folders_are_made_from_the_top_down_unless_a_file_is_in_the_way)
{
    Failure failure;
    assert_true(folder_make(scratch_path("a/b/c"), &failure));
    assert_true(folder_make(scratch_path("a/b/c"), &failure));
    scratch_write("a/b/c/file", "");
    assert_false(folder_make(scratch_path("a/b/c/file/d"), &failure));
    assert_mentions(failure.message, "cannot make the folder");
}

TEST(a_dash_is_standard_input_and_a_missing_file_is_named)
{
    Failure failure;
    assert_ptr_equal(input_file_open("-", &failure), stdin);
    assert_string_equal(input_file_name("-"), "standard input");
    assert_string_equal(input_file_name("-x"), "-x");
    assert_null(input_file_open(scratch_path("missing"), &failure));
    assert_mentions(failure.message, "missing: ");
}

TEST(a_name_of_255_bytes_is_written_and_its_draft_splits_no_character)
{
    char name[256] = "x";
    for (size_t i = 1; i < sizeof name - 1; i += 2) {
        name[i] = "é"[0];
        name[i + 1] = "é"[1];
    }
    SafeFile file;
    Failure failure;
    assert_true(safe_file_open(&file, scratch_path(name), &failure));
    assert_mentions(file.draft, "é.");
    fputs("new", file.stream);
    assert_true(safe_file_commit(&file, &failure));
    assert_string_equal(scratch_read(name), "new");
}

TEST(what_cannot_be_synced_is_written_all_the_same)
{
    FILE *stream = system_open("/dev/null", "wb"); /* fsync answers EINVAL */
    fputs("new", stream);
    assert_true(system_sync(stream));
    fclose(stream);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_old_file_stays_until_the_new_one_is_committed),
        cmocka_unit_test(an_abandoned_file_leaves_no_trace),
        cmocka_unit_test(a_stream_that_has_failed_replaces_nothing),
        cmocka_unit_test(a_draft_that_cannot_take_its_place_is_removed),
        cmocka_unit_test(a_path_that_is_too_long_is_refused_and_not_cut),
        cmocka_unit_test(folders_are_made_from_the_top_down_unless_a_file_is_in_the_way),
        cmocka_unit_test(a_dash_is_standard_input_and_a_missing_file_is_named),
        cmocka_unit_test(a_name_of_255_bytes_is_written_and_its_draft_splits_no_character),
        cmocka_unit_test(what_cannot_be_synced_is_written_all_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
