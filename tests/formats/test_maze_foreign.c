#include "formats/maze/foreign.h"
#include "support/testing.h"

static void assert_named(const char *words, const char *name)
{
    assert_mentions(words != NULL ? words : "", name);
}

TEST(pictures_and_documents_are_named_by_their_first_bytes)
{
    static const char CASES[][2][16] = {
        {"\x89PNG\r\n", "PNG"},   {"\xFF\xD8\xFF\xE0", "JPEG"},  {"GIF89a", "GIF"},   {"BM6\1", "BMP"},
        {"RIFF1234WEBP", "WebP"}, {"P5\n2 1\n255\n\xFF", "PNM"}, {"%PDF-1.7", "PDF"}, {"PK\3\4", "office"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_named(foreign_bytes(CASES[i][0], sizeof CASES[i][0]), CASES[i][1]);
        assert_null(foreign_bytes(CASES[i][0], 1));
    }
    assert_null(foreign_bytes("BM........\n", strlen("BM........\n")));
}

TEST(drawings_and_tables_are_named)
{
    assert_named(foreign_text("<?xml version='1.0'?>\n<svg/>", NULL), "SVG");
    assert_named(foreign_text("P1\n# made by a program\n2 1\n0 1\n", NULL), "PNM");
    assert_named(foreign_text("  cell  ,E,W,N,S\n\"(1, 1)\",0,0,0,0\n", NULL), "pyamaze");
    assert_named(foreign_text("┌───┐\n│S E│\n└───┘\n", NULL), "box");
    assert_named(foreign_text("┌─┬─┐\n│ ╵ │\n└───┘\n", "┌─┬┐│╵└┘"), "box");
    assert_named(foreign_text(" ___\n| |_|\n|___|\n", NULL), "underscores");
    assert_named(foreign_text(" ___\n| |_|\n|___|\n", "_|"), "underscores");
}

TEST(mazes_that_only_resemble_them_are_left_alone)
{
    assert_null(foreign_text("P2\n2 3\n#S#\n#E#\n", NULL));
    assert_null(foreign_text("Maze\n────\n#S#\n#E#\n", NULL));
    assert_null(foreign_text("┌───┐\n│S#E│\n└───┘\n", "┌─┐│└┘#"));
    assert_null(foreign_text("|S_|\n|_E|\n", "|"));
    assert_null(foreign_text("+--+\n|__|\n+--+\n", "+-|#"));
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
