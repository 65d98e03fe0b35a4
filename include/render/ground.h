/* Where a board lies on the screen, and the ground that its pieces stand on. */
#ifndef MAZEBOUND_RENDER_GROUND_H
#define MAZEBOUND_RENDER_GROUND_H

#include "maze/grid.h"
#include "render/ui.h"

/* Where in the world a board lies. Each has its own ground, skyline and music. */
typedef enum { PLACE_HEDGES, PLACE_MARSH, PLACE_GRAVEYARD, PLACE_CATACOMBS, PLACE_CLIFF, PLACE_COUNT } Place;

/* board_layout.c: Where a grid's cells lie on the screen. Cells are whole pixels. */

typedef struct {
    Rect rect; /* of the whole grid, which may reach past `view` */
    Rect view; /* the part that can be seen */
    int32_t side;
    Cell first; /* the cells in view: from `first` up to but not including `end` */
    Cell end;
    int32_t rim;    /* how thick the wall round `rect` is, in pixels: a cell, or less where room is short */
    int32_t labels; /* and how far beyond that its labels reach */
} BoardLayout;

/* The largest cells with which the grid fits the room, centred. */
BoardLayout layout_fit(const Grid *grid, Rect room);

/* Cells of the given size, seen through the room, with `focus` (in cells) as near the middle as can be. */
BoardLayout layout_scrolled(const Grid *grid, Rect room, int32_t side, Point focus);

/* The same with the grid's top left corner at a point of the screen, and a rim of one cell. */
BoardLayout layout_at(const Grid *grid, Rect room, int32_t side, Point corner);

static inline Rect layout_rect(const BoardLayout *layout, Cell cell)
{
    return (Rect){layout->rect.x + cell.column * layout->side, layout->rect.y + cell.row * layout->side,
                  layout->side, layout->side};
}

static inline Point layout_centre(const BoardLayout *layout, Cell cell)
{
    return rect_centre(layout_rect(layout, cell));
}

/* All that the board covers, with its rim and its labels. */
static inline Rect layout_outline(const BoardLayout *layout)
{
    return rect_inset(layout->view, -layout->rim - layout->labels, -layout->rim - layout->labels);
}

/* So many cells, in pixels. */
static inline float layout_length(const BoardLayout *layout, float cells)
{
    return cells * (float)layout->side;
}

/* NO_CELL for a point outside the view. */
Cell layout_cell_at(const BoardLayout *layout, Point point);

#define FOR_CELLS_IN_VIEW(cell, layout)                                                                      \
    for (Cell cell = (layout)->first; (cell).row < (layout)->end.row; (cell).row++)                          \
        for ((cell).column = (layout)->first.column; (cell).column < (layout)->end.column; (cell).column++)

/* The room that draw_board_frame needs around the view. */
int32_t board_frame_width(const Ui *ui);
void draw_board_frame(Ui *ui, const BoardLayout *layout, Colour colour);

/* Numbers the rows and columns in view, to the left and above, leaving out those that there is no space for.
 * The numbers of `marked` stand out. */
void draw_grid_numbers(Ui *ui, const BoardLayout *layout, Cell marked);

/* A line along one edge of a cell, on its inside. */
void draw_cell_edge(Ui *ui, const BoardLayout *layout, Cell cell, Direction edge, int32_t width,
                    Colour colour);

/* A line through the middles of the cells. */
void draw_cell_path(Ui *ui, const BoardLayout *layout, const Cell *cells, int32_t count, Colour colour);

/* A frame round the cell that the keys point at. */
void draw_cursor(Ui *ui, const BoardLayout *layout, Cell cell);

/* ground.c: The floor, walls and pools of every board, at any size. Cells of a kind that share an edge are
 * one mass. */

/* What a grid's tiles stand for. */
typedef enum {
    TERRAIN_WALLS,  /* floor, wall and water */
    TERRAIN_FLOOD,  /* green banks and blue water */
    TERRAIN_LEDGES, /* Descent's cells, on bare rock */
} Terrain;

typedef struct {
    Place place;
    const Grid *grid;
    Terrain terrain;
    /* Each of these goes by grid index, and may be NULL. */
    const float *paint; /* how much of a cell it covers, from 0 to 1 */
    const Colour *mist; /* a thin colour on the floor */
    const bool *aimed;  /* the cells that are outlined as one */
} Ground;

/* The cells in view, and the layout's rim of wall round them. */
void draw_ground(Ui *ui, const BoardLayout *layout, const Ground *ground);

/* A lone cell in a square, for a legend. */
void draw_ground_sample(Ui *ui, Rect square, Place place, Terrain terrain, Tile tile, bool painted);

/* Gives the light at the corners of a cell, which may be one of the rim, as draw_light takes it. */
typedef void (*CellLight)(const void *source, Cell cell, Colour corners[GRADIENT_CORNERS]);

/* Lights the ground that has been drawn. */
void draw_ground_light(Ui *ui, const BoardLayout *layout, CellLight light, const void *source);

/* Fits a Descent grid in the room, with the rows and columns numbered where there is space. */
BoardLayout draw_descent_grid(Ui *ui, const Grid *grid, Rect room);

/* descent_grid.c: Descent's cells. Green is a ledge, red a spike and yellow a hole, each with its letter.
 */

/* `side` is that of a cell. */
void draw_descent_cell(Ui *ui, Point centre, float side, Tile tile);

/* Whether the cells are too small for their letters, and are told by size and shape instead. */
bool descent_is_dense(const Ui *ui, const BoardLayout *layout);

/* scenery.c: All that lies outside a board: a place's sky, moon and skyline, and dark earth below them. It is
 * still, and only the standard theme has it. */

/* Nights, which are the moon's phases. */
enum { THIN_MOON = 1, FULL_MOON = 7 };

/* In pixels. Its bytes are hashed, so it must have no padding. */
typedef struct {
    Place place;
    int32_t night;
    int32_t horizon;
    float landmark; /* how far from the left the place's building stands */
    Point moon;
    float moon_radius; /* 0 where there is no room for it */
    Rect text;         /* this is kept dark, and free of stars and lights */
    Rect board;        /* and so is this, for the labels of a board that stands in front of the sky */
    float dawn;        /* from 0 for night to 1, when the sun is up */
} Scenery;

/* A board's room, less a strip at the top for the skyline, as far as its cells can stay of that size. */
Rect leave_sky(const Ui *ui, const Grid *grid, Rect room, int32_t cell_points);

/* The skyline stands on the board's top edge; or, where there is more room beside the board, lower down. */
Scenery scenery_around(const Ui *ui, Place place, int32_t night, Rect text, Rect board);

/* It goes under all that the frame has, whenever that is drawn. Only a change of scenery costs time. */
void draw_scenery(Ui *ui, const Scenery *scenery);

void draw_moon(Canvas *canvas, Point centre, float radius, int32_t night, Colour lit, Colour unlit);

/* small_map.c: What the game's overview and the Lab's mosaic share: a whole grid stretched over a rectangle,
 * where a cell need not be a whole number of pixels. Each chooses its own rectangle and colours. */

/* In a frame. The colours must last until the picture is painted. */
void draw_small_map(Ui *ui, Rect rect, const Colour *colours, int32_t rows, int32_t columns);

/* Where a cell's middle lies on the map. */
Point small_map_centre(Rect rect, const Grid *grid, Cell cell);

/* Outlines the part that the large view shows. The stroke is in pixels. */
void draw_small_map_view(Ui *ui, Point top_left, Point bottom_right, int32_t stroke);

#endif
