/* PNG mazes, which are drawn here in every form that the format has. */
#include <png.h>
#include <string.h>

#include "support/maze_reading.h"
#include "support/testing.h"

enum { CAPACITY = 1 << 18, MOST_WIDTH = 5000, MOST_CHANNELS = 4 };

#define MAZE "#.#####/#.#...#/#.#.#.#/#...#.#/#####.#"
#define MAZE_AS_READ "#S#####/#.#...#/#.#.#.#/#...#.#/#####E#"

typedef struct {
    int type;
    int depth;
    bool is_interlaced;
    bool is_clear; /* the floor is transparent, and black beneath */
    bool has_key;  /* which makes all white transparent */
    int32_t side;
    int32_t margin;
} Style;

static const Style GREY = {.type = PNG_COLOR_TYPE_GRAY, .depth = 8, .side = 1};

static struct {
    char bytes[CAPACITY];
    size_t size;
} drawn;

static void keep(png_structp png, png_bytep bytes, size_t size)
{
    (void)png;
    assert_true(drawn.size + size <= CAPACITY);
    memcpy(drawn.bytes + drawn.size, bytes, size);
    drawn.size += size;
}

static png_structp begin(png_infop *info, Style style, int32_t width, int32_t height)
{
    static const png_color PALETTE[] = {{255, 250, 220}, {20, 30, 120}};
    static const png_color BLACKS[2] = {{0}};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    *info = png_create_info_struct(png);
    drawn.size = 0;
    png_set_write_fn(png, NULL, keep, NULL);
    png_set_IHDR(png, *info, (png_uint_32)width, (png_uint_32)height, style.depth, style.type,
                 style.is_interlaced, 0, 0);
    if (style.type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, *info, style.is_clear ? BLACKS : PALETTE, 2);
    }
    if (style.type == PNG_COLOR_TYPE_PALETTE && style.is_clear) {
        png_set_tRNS(png, *info, (png_byte[]){0}, 1, NULL);
    }
    if (style.has_key) {
        const png_uint_16 white = (png_uint_16)((1 << style.depth) - 1);
        png_set_tRNS(png, *info, NULL, 0, &(png_color_16){0, white, white, white, white});
    }
    png_write_info(png, *info);
    png_set_packing(png);
    return png;
}

/* # is dark, + is grey, : is nearly light, and all else is light. */
static png_byte sample(Style style, char square, bool is_alpha)
{
    const int32_t full = style.depth >= 8 ? 255 : (1 << style.depth) - 1;
    if (style.type == PNG_COLOR_TYPE_PALETTE) {
        return square == '#';
    }
    if (is_alpha) {
        return (png_byte)(style.is_clear && square != '#' ? 0 : full);
    }
    return (png_byte)(square == '#' || style.is_clear ? 0
                      : square == '+'                 ? full / 2
                                                      : full - (square == ':'));
}

/* The rows are parted by slashes. */
static void draw(const char *squares, Style style)
{
    const int32_t columns = (int32_t)strcspn(squares, "/");
    const int32_t width = columns * style.side;
    const int32_t height = ((int32_t)strlen(squares) + 1) / (columns + 1) * style.side;
    png_infop info;
    png_structp png = begin(&info, style, width + 3 * style.margin, height + 3 * style.margin);
    const int32_t channels = png_get_channels(png, info);
    const int32_t bytes = style.depth == 16 ? 2 : 1;
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--) {
        for (int32_t y = -style.margin; y < height + 2 * style.margin; y++) {
            static png_byte row[MOST_WIDTH * MOST_CHANNELS * 2];
            png_byte *out = row;
            for (int32_t x = -2 * style.margin; x < width + style.margin; x++) {
                const bool is_inside = x >= 0 && y >= 0 && x < width && y < height;
                const char square =
                    (char)(is_inside ? squares[y / style.side * (columns + 1) + x / style.side] : '.');
                for (int32_t i = 0; i < channels * bytes; i++) {
                    *out++ = sample(style, square,
                                    (style.type & PNG_COLOR_MASK_ALPHA) != 0 && i / bytes == channels - 1);
                }
            }
            png_write_row(png, row);
        }
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
}

TEST(every_form_of_png_gives_the_same_maze)
{
    static const Style FORMS[] = {
        {.type = PNG_COLOR_TYPE_GRAY, .depth = 1},
        {.type = PNG_COLOR_TYPE_GRAY, .depth = 4},
        {.type = PNG_COLOR_TYPE_GRAY, .depth = 8},
        {.type = PNG_COLOR_TYPE_GRAY, .depth = 16},
        {.type = PNG_COLOR_TYPE_PALETTE, .depth = 1},
        {.type = PNG_COLOR_TYPE_PALETTE, .depth = 8},
        {.type = PNG_COLOR_TYPE_RGB, .depth = 8},
        {.type = PNG_COLOR_TYPE_RGB, .depth = 16},
        {.type = PNG_COLOR_TYPE_RGBA, .depth = 8},
        {.type = PNG_COLOR_TYPE_RGBA, .depth = 16},
        {.type = PNG_COLOR_TYPE_GRAY, .depth = 1, .has_key = true},
        {.type = PNG_COLOR_TYPE_GRAY, .depth = 8, .has_key = true},
        {.type = PNG_COLOR_TYPE_RGB, .depth = 8, .has_key = true},
        {.type = PNG_COLOR_TYPE_RGB, .depth = 16, .has_key = true},
        {.type = PNG_COLOR_TYPE_PALETTE, .depth = 2, .is_clear = true},
        {.type = PNG_COLOR_TYPE_GA, .depth = 8, .is_clear = true},
        {.type = PNG_COLOR_TYPE_RGBA, .depth = 8, .is_clear = true},
        {.type = PNG_COLOR_TYPE_RGBA, .depth = 16, .is_clear = true},
    };
    for (int32_t i = 0; i < COUNT_OF(FORMS); i++) {
        for (int32_t round = 0; round < 24; round++) {
            Style style = FORMS[i];
            style.is_interlaced = round % 2 == 1;
            style.margin = round / 2 % 3;
            style.side = 1 + round / 6 * 2;
            draw(MAZE, style);
            if (style.is_interlaced && style.depth == 16) {
                assert_bytes_refused(drawn.bytes, drawn.size, "save it with 8");
            } else {
                assert_bytes_read_as(drawn.bytes, drawn.size, NULL, MAZE_AS_READ);
            }
        }
    }
}

TEST(beside_thin_walls_a_gap_is_too_wide_to_be_an_end)
{
    Style style = GREY;
    style.side = 2;
    draw("#...#####/#...#...#/#.......#/#.......#/#####...#", style);
    MazeFile file;
    Failure failure;
    assert_true(maze_file_parse(&file, drawn.bytes, drawn.size, "thin", (MazeReading){0}, &failure));
    assert_string_equal(maze_family_name(file.family), "picture");
    assert_false(cell_exists(file.maze.start));
    assert_mentions(file.missing_ends.text, "5x9 squares of 2 pixels");
    maze_free(&file.maze);
    assert_false(
        maze_file_parse(&file, drawn.bytes, drawn.size, "thin", (MazeReading){.walls = "."}, &failure));
    assert_mentions(failure.message, "--wall is for text");
}

TEST(what_is_not_in_one_dark_and_one_light_colour_is_refused)
{
    static const char *const CASES[][2] = {{"#.#/#+#/#.#", "a photograph, a smoothed drawing"},
                                           {".../...", "clearly darker"},
                                           {"###/###", "clearly darker"},
                                           {":.:/:.:", "clearly darker"}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        draw(CASES[i][0], GREY);
        assert_bytes_refused(drawn.bytes, drawn.size, CASES[i][1]);
    }
}

TEST(a_picture_that_is_cut_short_is_refused)
{
    enum { SIGNATURE_BYTES = 4, END_CHUNK_BYTES = 12 };
    draw(MAZE, GREY);
    for (size_t size = SIGNATURE_BYTES; size < drawn.size - END_CHUNK_BYTES; size++) {
        assert_bytes_refused(drawn.bytes, size, "damaged");
    }
}

TEST(the_limits_hold_for_pixels_before_they_are_unpacked_and_for_squares)
{
    png_infop info;
    png_structp png = begin(&info, GREY, 65536, 65536);
    png_write_chunk(png, (png_const_bytep) "IDAT", NULL, 0);
    png_destroy_write_struct(&png, &info);
    assert_bytes_refused(drawn.bytes, drawn.size, "65536 by 65536 pixels");

    char squares[GRID_MAX_SIDE + 2] = "";
    memset(squares, '#', GRID_MAX_SIDE + 1);
    squares[1] = '.';
    draw(squares, GREY);
    assert_bytes_refused(drawn.bytes, drawn.size, "4096 squares a side");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_of_png_gives_the_same_maze),
        cmocka_unit_test(beside_thin_walls_a_gap_is_too_wide_to_be_an_end),
        cmocka_unit_test(what_is_not_in_one_dark_and_one_light_colour_is_refused),
        cmocka_unit_test(a_picture_that_is_cut_short_is_refused),
        cmocka_unit_test(the_limits_hold_for_pixels_before_they_are_unpacked_and_for_squares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
