/* However a maze was saved, it is the same maze. */
#include "base/random.h"
#include "base/text.h"
#include "support/maze_reading.h"
#include "support/testing.h"

enum { CAPACITY = 1 << 17 };

typedef enum { UTF8, UTF16_LITTLE, UTF16_BIG, ENCODING_COUNT } Encoding;

typedef struct {
    Encoding encoding;
    size_t size;
    char bytes[CAPACITY];
} Saved;

static const struct {
    const char *text;
    const char *picture;
} SAMPLES[] = {
    {"█ ███\n█   █\n███\n█████", "#S###/#...#/###.E/#####"},
    {"1,1,1\nS,0,1\n1,E,1", "###/S.#/#E#"},
    {"# s #\n# - -\n# # g", "#S#/#../##E"},
    {"+--+--+\n      |\n+--+  +\n|\n+--+--+", "#####/#S..#/###.#/#..E#/#####"},
    {"type octile\nheight 2\nwidth 3\nmap\n..@\nT..", "..#/#.."},
};

static void save_character(Saved *saved, uint32_t character)
{
    if (saved->encoding == UTF8) {
        saved->size += utf8_encode(character, saved->bytes + saved->size);
        return;
    }
    const size_t high = saved->encoding == UTF16_LITTLE;
    saved->bytes[saved->size + high] = (char)(character >> 8);
    saved->bytes[saved->size + !high] = (char)(character & 0xFF);
    saved->size += 2;
}

static void save(Saved *saved, const char *text, const char *line_end)
{
    while (*text != '\0') {
        const uint32_t character = utf8_next(&text);
        if (character != '\n') {
            save_character(saved, character);
        }
        for (const char *end = line_end; character == '\n' && *end != '\0'; end++) {
            save_character(saved, (uint32_t)*end);
        }
    }
}

static Saved *saved_new(Encoding encoding)
{
    Saved *saved = array_new(1, sizeof *saved);
    assert_non_null(saved);
    saved->encoding = encoding;
    return saved;
}

TEST(encodings_line_ends_titles_and_margins_change_nothing)
{
    static const char *const LINE_ENDS[] = {"\n",     "\r\n", "\r",     "\r\r\n", "  \n",
                                            ",,\r\n", "\n\n", "\n    ", "\n\t",   "\"\r\n\""};
    static const char *const ABOVE[] = {"\n", "\n\n\n", "Première énigme\n", "# Maze 7\n\n",
                                        "The maze\n--------\n"};
    for (int32_t form = 0; form < 2 * ENCODING_COUNT * COUNT_OF(LINE_ENDS); form++) {
        const char *line_end = LINE_ENDS[form / 2 / ENCODING_COUNT];
        for (int32_t i = 0; i < COUNT_OF(SAMPLES) * COUNT_OF(ABOVE); i++) {
            const char *above = ABOVE[i / COUNT_OF(SAMPLES)];
            Saved *saved = saved_new((Encoding)(form / 2 % ENCODING_COUNT));
            if (form % 2 == 1 || saved->encoding != UTF8) {
                save_character(saved, BYTE_ORDER_MARK);
            }
            save(saved, above, strcmp(line_end, "\n\n") == 0 ? "\n" : line_end);
            save(saved, SAMPLES[i % COUNT_OF(SAMPLES)].text, line_end);
            save(saved, i % 2 == 0 ? "\n\n" : "", line_end);
            assert_bytes_read_as(saved->bytes, saved->size, NULL, SAMPLES[i % COUNT_OF(SAMPLES)].picture);
            free(saved);
        }
    }
}

TEST(a_true_size_line_or_a_note_changes_nothing)
{
    static const char *const FILES[] = {"2 3\nS01\n10E",          "3x2\nS01\n10E",
                                        "2,3,\nS,0,1\n1,0,E",     "2\n3\nS.#\n#.E",
                                        "```text\nS.#\n#.E\n```", "S.#\n#.E\n\nDrawn by hand\n",
                                        "S.█\r\n█.E\r\n\x1A"};
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_reads_as(FILES[i], "S.#/#.E");
    }
    assert_reads_as("1 10\n0 0 0 0 0 0 0 0 0 1", ".........#");
}

TEST(a_character_may_straddle_two_reads)
{
    enum { SIDE = 150 };
    char picture[SIDE * (SIDE + 1)];
    for (int32_t shift = 0; shift < 3 * ENCODING_COUNT; shift++) {
        Saved *saved = saved_new((Encoding)(shift % ENCODING_COUNT));
        save_character(saved, BYTE_ORDER_MARK);
        save(saved, &"\n\n\n"[shift / ENCODING_COUNT], "\n");
        for (int32_t i = 0; i < COUNT_OF(picture); i++) {
            const bool ends_row = i % (SIDE + 1) == SIDE;
            save(saved, ends_row ? "\n" : "█", "\r\n");
            picture[i] = ends_row ? '/' : '#';
        }
        picture[sizeof picture - 1] = '\0';
        assert_bytes_read_as(saved->bytes, saved->size, NULL, picture);
        free(saved);
    }
}

static void assert_sound(const Maze *maze)
{
    assert_true(!cell_exists(maze->start) || grid_is_floor(&maze->grid, maze->start));
    for (int32_t i = 0; i < maze->goals.count; i++) {
        assert_true(grid_is_floor(&maze->grid, maze->goals.cells[i]));
    }
}

TEST(a_mangled_file_gives_a_sound_maze_or_a_message)
{
    static const char NOISE[] = "\n\r\t ,;\"#+-|o01.SEP@x9`=\xFF\xFE";
    Random random = {3};
    for (int32_t round = 0; round < 20000; round++) {
        char bytes[64];
        int32_t size = snprintf(bytes, sizeof bytes, "%s", SAMPLES[round % COUNT_OF(SAMPLES)].text);
        for (int32_t edits = random_below(&random, 6); edits > 0; edits--) {
            const int32_t place = random_below(&random, size);
            bytes[place] = NOISE[random_below(&random, COUNT_OF(NOISE))];
        }
        size -= round % 3 == 0 ? random_below(&random, size) : 0;
        MazeFile file;
        Failure failure = {""};
        if (maze_file_parse(&file, bytes, (size_t)size, "maze.txt",
                            (MazeReading){.walls = round % 7 == 0 ? "#" : NULL}, &failure)) {
            assert_sound(&file.maze);
            maze_free(&file.maze);
        } else {
            assert_mentions(failure.message, "maze.txt");
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(encodings_line_ends_titles_and_margins_change_nothing),
        cmocka_unit_test(a_true_size_line_or_a_note_changes_nothing),
        cmocka_unit_test(a_character_may_straddle_two_reads),
        cmocka_unit_test(a_mangled_file_gives_a_sound_maze_or_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
