/* Writes a known maze in each family of file, sharing no code with the product's readers or writers. */
#ifndef MAZEBOUND_TESTS_SUPPORT_SAMPLE_DRAWING_H
#define MAZEBOUND_TESTS_SUPPORT_SAMPLE_DRAWING_H

#include "base/text.h"
#include "support/sample_maze.h"

enum { PAGE_CAPACITY = 1 << 18 };

typedef struct {
    size_t size;
    char text[PAGE_CAPACITY];
} Page;

typedef enum { FORM_GRID, FORM_MATRIX, FORM_LINE_ART, FORM_MOVING_AI, FORM_LIST, FORM_HEX, FORM_COUNT } Form;

/* How a program prints a list of rows. */
typedef struct {
    const char *opening;
    const char *row_opening;
    const char *between_cells;
    const char *row_closing;
    const char *between_rows;
    const char *closing;
    int32_t cells_a_line; /* 0 if a row is never wrapped */
} Wrapping;

typedef struct {
    Form form;
    const char *wall;
    const char *floor;
    const char *start;
    const char *goal;
    bool unusual;          /* the family's description does not have these characters in these roles */
    const char *separator; /* between squares */
    const char *quote;     /* around each square */
    int32_t room_width;    /* of line art, whose posts are `wall` */
    const Wrapping *wrapping;
} Style;

void page_clear(Page *page);
void page_add(Page *page, const char *format, ...) PRINTF_LIKE(2, 3);

Style style_pick(Form form, Random *random);

static inline bool form_is_in_rooms(Form form)
{
    return form == FORM_LINE_ART || form == FORM_HEX;
}

/* Adds the maze and nothing else, in lines that each end in a line feed. */
void sample_draw(Page *page, const SampleMaze *maze, const Style *style);

#endif
