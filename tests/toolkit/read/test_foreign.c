#include "support/maze_reading.h"
#include "support/testing.h"

/* Empty if the text is read. */
static Failure refusal_of(const char *text, const char *walls)
{
    MazeFile file;
    Failure failure = {""};
    if (maze_file_parse(&file, text, strlen(text), "file", (MazeReading){.walls = walls}, &failure)) {
        maze_free(&file.maze);
    }
    return failure;
}

TEST(pictures_and_documents_are_named_by_their_first_bytes)
{
    static const char CASES[][2][16] = {
        {"\xFF\xD8\xFF\xE0", "JPEG"},  {"GIF89a", "GIF"},    {"BM6\1", "BMP"},  {"RIFF1234WEBP", "WebP"},
        {"P5\n2 1\n255\n\xFF", "PNM"}, {"II*\0\10", "TIFF"}, {"MM\0*", "TIFF"}, {"%PDF-1.7", "PDF"},
        {"PK\3\4", "office"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_bytes_refused(CASES[i][0], sizeof CASES[i][0], CASES[i][1]);
    }
    assert_refused("GIF89a", "save it as PNG");
    assert_string_equal(refusal_of("BM........\n", "M").message, "");
}

TEST(drawings_and_tables_are_named)
{
    assert_mentions(refusal_of("<?xml version='1.0'?>\n<svg/>", NULL).message, "SVG");
    assert_mentions(refusal_of("P1\n# made by a program\n2 1\n0 1\n", NULL).message, "PNM");
    assert_mentions(refusal_of("  cell  ,E,W,N,S\n\"(1, 1)\",0,0,0,0\n", NULL).message, "pyamaze");
    assert_mentions(refusal_of("┌───┐\n│S E│\n└───┘\n", NULL).message, "box");
    assert_mentions(refusal_of("┌─┬─┐\n│ ╵ │\n└───┘\n", "┌─┬┐│╵└┘").message, "box");
    assert_mentions(refusal_of("| # | S |\n|---|---|\n| # | E |\n", "#").message, "Markdown");
    assert_mentions(refusal_of(" ___\n| |_|\n|___|\n", NULL).message, "underscores");
    assert_mentions(refusal_of(" ___\n| |_|\n|___|\n", "_|").message, "underscores");
}

TEST(mazes_that_only_resemble_them_are_left_alone)
{
    assert_string_equal(refusal_of("P2\n2 5\n#####\n#S.E#\n", NULL).message, "");
    assert_string_equal(refusal_of("Maze\n────\n####\n#SE#\n####\n", NULL).message, "");
    assert_string_equal(refusal_of("┌───┐\n│S#E│\n└───┘\n", "┌─┐│└┘#").message, "");
    assert_string_equal(refusal_of("|S_|\n|_E|\n", "|").message, "");
    assert_mentions(refusal_of("+--+\n|__|\n+--+\n", "+-|#").message, "does not fit line art");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pictures_and_documents_are_named_by_their_first_bytes),
        cmocka_unit_test(drawings_and_tables_are_named),
        cmocka_unit_test(mazes_that_only_resemble_them_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
