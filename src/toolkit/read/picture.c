/* A maze drawn in a PNG, in one dark and one light colour. It is written out as a grid of characters, and so
 * gets its ends by the same rules as any other. */
#include <png.h>
#include <string.h>

#include "system/files.h"
#include "toolkit/read/reader.h"

enum { MOST_PIXELS = 8192 * 8192, SHADES = 256, LEAST_CONTRAST = 48 };

#define TWO_COLOURS "draw it in one dark and one light colour"

typedef struct {
    uint8_t *shades; /* a byte a pixel, row after row */
    int32_t width;
    int32_t height;
    uint8_t dark;
    Cell first; /* the corners of what lies inside the light margin */
    Cell last;
} Drawing;

bool picture_is_one(const char *head, size_t size)
{
    static const char SIGNATURE[] = "\x89PNG";
    return size >= strlen(SIGNATURE) && memcmp(head, SIGNATURE, strlen(SIGNATURE)) == 0;
}

/* From pairs of 16-bit grey and alpha, in which the grey is already multiplied by the alpha. */
static void narrow(Drawing *drawing)
{
    for (size_t i = 0; i < (size_t)drawing->width * (size_t)drawing->height; i++) {
        uint16_t pair[2];
        memcpy(pair, drawing->shades + i * sizeof pair, sizeof pair);
        drawing->shades[i] = (uint8_t)((pair[0] + UINT16_MAX - pair[1]) / SHADES);
    }
}

/* Every kind of PNG becomes shades of grey, and what is transparent shows white paper. One of 16 bits is
 * narrowed here, because libpng garbles it if it is interlaced too. */
static bool unpack(Drawing *drawing, const char *bytes, size_t size, Failure *failure)
{
    static const png_color PAPER = {UINT8_MAX, UINT8_MAX, UINT8_MAX};
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, bytes, size)) {
        return FAIL(failure, "the picture is damaged (%s)", image.message);
    }
    if ((uint64_t)image.width * image.height > MOST_PIXELS) {
        png_image_free(&image);
        return FAIL(failure, "the picture is %u by %u pixels; the limit is as many as 8192 by 8192",
                    image.width, image.height);
    }
    drawing->width = (int32_t)image.width;
    drawing->height = (int32_t)image.height;
    const bool is_deep = (image.format & PNG_FORMAT_FLAG_LINEAR) != 0;
    image.format = is_deep ? PNG_FORMAT_LINEAR_Y_ALPHA : PNG_FORMAT_GRAY;
    drawing->shades = calloc((size_t)image.width * image.height, is_deep ? 2 * sizeof(uint16_t) : 1);
    if (drawing->shades == NULL) {
        png_image_free(&image);
        return FAIL_NO_MEMORY(failure);
    }
    if (!png_image_finish_read(&image, &PAPER, drawing->shades, 0, NULL)) {
        return FAIL(failure, "the picture is damaged (%s)", image.message);
    }
    if (is_deep) {
        narrow(drawing);
    }
    return true;
}

/* A third shade could be wall, floor or a mark, so none is guessed at. */
static bool find_dark(Drawing *drawing, Failure *failure)
{
    bool occurs[SHADES] = {false};
    for (int32_t i = 0; i < drawing->width * drawing->height; i++) {
        occurs[drawing->shades[i]] = true;
    }
    int32_t count = 0;
    int32_t light = 0;
    for (int32_t shade = SHADES - 1; shade >= 0; shade--) {
        if (occurs[shade]) {
            count++;
            light = max_int(light, shade);
            drawing->dark = (uint8_t)shade;
        }
    }
    if (count > 2) {
        return FAIL(failure,
                    "the picture has %d shades, like a photograph, a smoothed drawing or one with coloured "
                    "marks; " TWO_COLOURS,
                    count);
    }
    return light - drawing->dark >= LEAST_CONTRAST ||
           FAIL(failure, "nothing in the picture is clearly darker than the rest; " TWO_COLOURS);
}

static bool is_dark(const Drawing *drawing, int32_t row, int32_t column)
{
    return drawing->shades[row * drawing->width + column] == drawing->dark;
}

static void drop_margin(Drawing *drawing)
{
    Cell first = {drawing->height, drawing->width};
    Cell last = {0, 0};
    for (int32_t row = 0; row < drawing->height; row++) {
        for (int32_t column = 0; column < drawing->width; column++) {
            if (is_dark(drawing, row, column)) {
                first = (Cell){min_int(first.row, row), min_int(first.column, column)};
                last = (Cell){row, max_int(last.column, column)};
            }
        }
    }
    drawing->first = first;
    drawing->last = last;
}

static int32_t common_divisor(int32_t a, int32_t b)
{
    while (b != 0) {
        const int32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* In pixels: the largest that fits every run of one colour, which is to say that the colour changes only at
 * its multiples. */
static int32_t square_side(const Drawing *drawing)
{
    const Cell first = drawing->first;
    const Cell last = drawing->last;
    int32_t side = common_divisor(last.row + 1 - first.row, last.column + 1 - first.column);
    for (int32_t row = first.row; row <= last.row && side > 1; row++) {
        for (int32_t column = first.column; column <= last.column; column++) {
            const bool dark = is_dark(drawing, row, column);
            if (row > first.row && dark != is_dark(drawing, row - 1, column)) {
                side = common_divisor(row - first.row, side);
            }
            if (column > first.column && dark != is_dark(drawing, row, column - 1)) {
                side = common_divisor(column - first.column, side);
            }
        }
    }
    return max_int(side, 1);
}

static bool read_squares(MazeFile *file, const Drawing *drawing, const char *name, Failure *failure)
{
    const int32_t side = square_side(drawing);
    const int32_t rows = (drawing->last.row + 1 - drawing->first.row) / side;
    const int32_t columns = (drawing->last.column + 1 - drawing->first.column) / side;
    const Message size =
        message_of("the picture is %dx%d squares of %d pixel%s", rows, columns, side, side == 1 ? "" : "s");
    if (max_int(rows, columns) > GRID_MAX_SIDE) {
        return FAIL(failure, "%.200s: %s; the limit is %d squares a side", name, size.text, GRID_MAX_SIDE);
    }
    char *text = malloc((size_t)max_int(rows * (columns + 1), 1));
    if (text == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    size_t length = 0;
    for (int32_t row = drawing->first.row; row <= drawing->last.row; row += side) {
        for (int32_t column = drawing->first.column; column <= drawing->last.column; column += side) {
            text[length++] = is_dark(drawing, row, column) ? '#' : '.';
        }
        text[length++] = '\n';
    }
    const MazeReading exactly = {
        .walls = "#", .first_line = 1, .last_line = rows, .first_column = 1, .pitch = 1};
    const bool read = maze_file_parse(file, text, length, name, exactly, failure);
    free(text);
    file->family = FAMILY_PICTURE;
    if (file->missing_ends.text[0] != '\0') {
        file->missing_ends = message_of("%s, and its border has no two gaps of one square for start and "
                                        "goal; give --from R,C and --to R,C, in squares",
                                        size.text);
    }
    return read;
}

bool picture_read(MazeFile *file, TextBytes source, const char *name, MazeReading reading, Failure *failure)
{
    *file = (MazeFile){.maze.start = NO_CELL};
    if (maze_reading_flag(reading) != NULL) {
        return FAIL(failure, "%.200s is a picture, and %s is for text", name, maze_reading_flag(reading));
    }
    char *bytes = NULL;
    Drawing drawing = {0};
    bool read = file_gather(&source, &bytes, failure) && unpack(&drawing, bytes, source.size, failure) &&
                find_dark(&drawing, failure);
    free(bytes);
    if (read) {
        drop_margin(&drawing);
        read = read_squares(file, &drawing, name, failure);
    } else {
        failure_set(failure, "%.200s: %s", name, failure->message);
    }
    free(drawing.shades);
    return read;
}
