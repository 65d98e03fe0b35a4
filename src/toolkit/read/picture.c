/* A maze drawn in a PNG, in one dark and one light colour. It has no marks, so two gaps are its ends. */
#include <png.h>

#include "toolkit/read/reader.h"

enum { MOST_PIXELS = 8192 * 8192, SHADES = 256, LEAST_CONTRAST = 48, INTERLACE_BYTE = 28 };

#define TWO_COLOURS "draw it in one dark and one light colour"

/* The first and the last pixel before which the colour changes. The first is -1 until there is one. */
typedef struct {
    int32_t first;
    int32_t last;
} Span;

typedef struct {
    uint8_t *shades; /* a byte a pixel, row after row */
    int32_t width;
    int32_t height;
    int32_t dark;
    Span down;
    Span across;
    int32_t side; /* of a square, in pixels */
} Drawing;

bool picture_is_one(const char *head, size_t size)
{
    static const char SIGNATURE[] = "\x89PNG";
    return size >= strlen(SIGNATURE) && memcmp(head, SIGNATURE, strlen(SIGNATURE)) == 0;
}

/* Every kind of PNG becomes shades of grey, and what is transparent shows white paper. libpng garbles one
 * that has 16 bits a channel and is interlaced too. */
static bool unpack(Drawing *drawing, png_image *image, const char *bytes, size_t size, Failure *failure)
{
    static const png_color PAPER = {UINT8_MAX, UINT8_MAX, UINT8_MAX};
    if (!png_image_begin_read_from_memory(image, bytes, size)) {
        return FAIL(failure, "the picture is damaged (%s)", image->message);
    }
    if ((uint64_t)image->width * image->height > MOST_PIXELS) {
        return FAIL(failure, "the picture is %u by %u pixels; the limit is as many as 8192 by 8192",
                    image->width, image->height);
    }
    if ((image->format & PNG_FORMAT_FLAG_LINEAR) != 0 && bytes[INTERLACE_BYTE] != 0) {
        return FAIL(failure, "the picture is interlaced with 16 bits a channel; save it with 8");
    }
    drawing->width = (int32_t)image->width;
    drawing->height = (int32_t)image->height;
    image->format = PNG_FORMAT_GRAY;
    drawing->shades = calloc(image->width, image->height);
    if (drawing->shades == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    return png_image_finish_read(image, &PAPER, drawing->shades, 0, NULL) ||
           FAIL(failure, "the picture is damaged (%s)", image->message);
}

/* A third shade could be wall, floor or a mark, so none is guessed at. */
static bool find_dark(Drawing *drawing, Failure *failure)
{
    bool occurs[SHADES] = {false};
    int32_t count = 0;
    int32_t light = 0;
    for (int32_t i = 0; i < drawing->width * drawing->height; i++) {
        const uint8_t shade = drawing->shades[i];
        count += !occurs[shade];
        occurs[shade] = true;
        light = max_int(light, shade);
        drawing->dark = min_int(drawing->dark, shade);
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

/* All around the picture is light. */
static bool is_dark(const Drawing *drawing, int32_t row, int32_t column)
{
    return row >= 0 && row < drawing->height && column >= 0 && column < drawing->width &&
           drawing->shades[row * drawing->width + column] == drawing->dark;
}

static void note_change(int32_t at, Span *span, int32_t *side)
{
    span->first = span->first < 0 ? at : span->first;
    *side = *side == 1 ? 1 : common_divisor(abs(at - span->first), *side);
    *span = (Span){min_int(span->first, at), max_int(span->last, at)};
}

/* The maze lies between the outermost changes of colour. Its squares are the largest that fit every run of
 * one colour, which is to say that all changes are a whole number of squares apart. */
static void measure(Drawing *drawing)
{
    for (int32_t row = 0; row <= drawing->height; row++) {
        for (int32_t column = 0; column <= drawing->width; column++) {
            const bool dark = is_dark(drawing, row, column);
            if (dark != is_dark(drawing, row - 1, column)) {
                note_change(row, &drawing->down, &drawing->side);
            }
            if (dark != is_dark(drawing, row, column - 1)) {
                note_change(column, &drawing->across, &drawing->side);
            }
        }
    }
}

static bool read_squares(MazeReader *reader, const Drawing *drawing)
{
    MazeFile *file = reader->file;
    const int32_t side = max_int(drawing->side, 1);
    const int32_t rows = (drawing->down.last - drawing->down.first) / side;
    const int32_t columns = (drawing->across.last - drawing->across.first) / side;
    const Message size =
        message_of("the picture is %dx%d squares of %d pixel%s", rows, columns, side, side == 1 ? "" : "s");
    if (max_int(rows, columns) > GRID_MAX_SIDE) {
        return FAIL(reader->text.failure, "%s; the limit is %d squares a side", size.text, GRID_MAX_SIDE);
    }
    bool read = squares_create(reader, rows, columns);
    for (int32_t i = 0; read && i < rows * columns; i++) {
        const bool dark = is_dark(drawing, drawing->down.first + i / columns * side,
                                  drawing->across.first + i % columns * side);
        file->maze.grid.tiles[i] = dark ? TILE_WALL : TILE_FLOOR;
    }
    read = read && ends_settle(reader);
    if (file->missing_ends.text[0] != '\0') {
        file->missing_ends = message_of("%s, and its border has no two gaps of one square, so %s, in squares",
                                        size.text, file->missing_ends.text);
    }
    return read;
}

bool picture_read(MazeReader *reader, TextBytes source)
{
    Failure *failure = reader->text.failure;
    const char *flag = maze_reading_flag(reader->said);
    char *bytes = NULL;
    png_image image = {.version = PNG_IMAGE_VERSION};
    Drawing drawing = {.dark = SHADES, .down.first = -1, .across.first = -1};
    reader->file->family = FAMILY_PICTURE;
    bool read = (flag == NULL || FAIL(failure, "this is a picture, and %s is for text", flag)) &&
                file_gather(&source, &bytes, failure) &&
                unpack(&drawing, &image, bytes, source.size, failure) && find_dark(&drawing, failure);
    png_image_free(&image);
    free(bytes);
    if (read) {
        measure(&drawing);
        read = read_squares(reader, &drawing);
    }
    free(drawing.shades);
    return read || FAIL(failure, "%.200s: %s", reader->text.name, failure->message);
}
