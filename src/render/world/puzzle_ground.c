#include "render/ground.h"

#include <math.h>

#include "base/random.h"

enum {
    FEWEST_ROWS = 4,        /* a tiny board is not blown up beyond the cells of one with so many */
    SMALLEST_TEXTURED = 16, /* in pixels: smaller cells have no bricks, waves or dots */
    COURSES = 5,            /* rows of bricks in a cell */
    BRICKS = 2,             /* and bricks in each */
};

/* In cells: the frame's width, and the height of the face that a wall shows to the south. */
static const float FRAME = 0.3F;
static const float FACE = 0.2F;

static const Colour BLACK = 0xFF000000;

BoardLayout ground_layout(const Puzzle *puzzle, Rect room)
{
    const float across = (float)room.width / ((float)puzzle->columns + 2 * FRAME);
    const float down = (float)room.height / ((float)max_int(puzzle->rows, FEWEST_ROWS) + 2 * FRAME + FACE);
    const int32_t side = max_int((int32_t)fminf(across, down), 1);
    Rect rect = rect_centred_in(room, puzzle->columns * side, puzzle->rows * side);
    rect.y += (int32_t)(FACE * (float)side / 2);
    return (BoardLayout){rect, rect, side, {0, 0}, {puzzle->rows, puzzle->columns}, .rim = side};
}

static void draw_floor(Ui *ui, const BoardLayout *layout)
{
    const Theme *theme = ui->theme;
    FOR_CELLS_IN_VIEW (cell, layout) {
        draw_fill(ui->canvas, layout_rect(layout, cell),
                  colour_mix(theme->floor, theme->wall, (cell.row + cell.column) % 2 == 0 ? 0.15F : 0.08F));
    }
}

/* The part of a wall's top that a cell holds, less a margin where the wall ends. */
static Rect top_of(const BoardLayout *layout, const Blob *walls, Cell cell)
{
    const int32_t margin = max_int(layout->side / 20, 1);
    Rect top = layout_rect(layout, cell);
    const bool beside[] = {cell.column < 0 || blob_has(walls, cell_step(cell, DIRECTION_LEFT)),
                           cell.row < 0 || blob_has(walls, cell_step(cell, DIRECTION_UP)),
                           blob_has(walls, cell_step(cell, DIRECTION_RIGHT)),
                           blob_has(walls, cell_step(cell, DIRECTION_DOWN))};
    rect_cut_left(&top, beside[DIRECTION_LEFT] ? 0 : margin);
    rect_cut_top(&top, beside[DIRECTION_UP] ? 0 : margin);
    rect_cut_right(&top, beside[DIRECTION_RIGHT] ? 0 : margin);
    rect_cut_bottom(&top, beside[DIRECTION_DOWN] ? 0 : margin + round_to_pixel(layout_length(layout, FACE)));
    return top;
}

/* Every brick that touches the cell. One that reaches into the next has the same shade there. */
static void lay_bricks(Ui *ui, const BoardLayout *layout, Cell cell)
{
    const Theme *theme = ui->theme;
    const Colour shades[] = {
        colour_mix(theme->wall, theme->text, 0.09F), colour_mix(theme->wall, BLACK, 0.1F),
        colour_mix(theme->wall, theme->text, 0.04F), colour_mix(theme->wall, BLACK, 0.05F)};
    const Rect rect = layout_rect(layout, cell);
    const int32_t side = layout->side;
    const int32_t joint = max_int(side / 30, 1);
    for (int32_t course = 0; course < COURSES; course++) {
        const int32_t height = (cell.row + 1) * COURSES + course;
        for (int32_t half = -(height % 2); half < 2 * BRICKS; half += 2) {
            const int32_t along = (cell.column + 1) * 2 * BRICKS + half;
            const Rect brick = {rect.x - side + (half + 2 * BRICKS) * side / (2 * BRICKS),
                                rect.y + course * side / COURSES, side / BRICKS - joint,
                                side / COURSES - joint};
            draw_box(ui->canvas, brick, (float)joint,
                     shades[random_mix((uint64_t)height, (uint64_t)along) % COUNT_OF(shades)]);
        }
    }
}

/* One bond runs through the frame and every wall, so that no cell of it looks like a loose block. */
static void draw_bricks(Ui *ui, const BoardLayout *layout, const Blob *walls, Rect frame)
{
    const Rect clip = ui->canvas->clip;
    FOR_CELLS_AND_RIM (cell, layout) {
        if (blob_has(walls, cell)) {
            canvas_clip(ui->canvas, rect_intersect(rect_intersect(top_of(layout, walls, cell), frame), clip));
            lay_bricks(ui, layout, cell);
        }
    }
    canvas_clip(ui->canvas, clip);
}

/* Upright joints on each face to the south. */
static void draw_face_joints(Ui *ui, const BoardLayout *layout, const Blob *walls)
{
    const int32_t height = round_to_pixel(layout_length(layout, FACE));
    FOR_CELLS_IN_VIEW (cell, layout) {
        const Rect rect = layout_rect(layout, cell);
        const bool faced = !blob_has(walls, cell) && blob_has(walls, cell_step(cell, DIRECTION_UP));
        for (int32_t i = 0; faced && i < BRICKS; i++) {
            draw_fill(ui->canvas,
                      (Rect){rect.x + (2 * i + 1) * rect.width / (2 * BRICKS), rect.y - height,
                             max_int(rect.width / 40, 1), height},
                      colour_fade(BLACK, 0.22F));
        }
    }
}

_Static_assert((int)PUZZLE_MAX_ROWS <= BLOB_MAX_ROWS && (int)PUZZLE_MAX_COLUMNS <= BLOB_MAX_COLUMNS,
               "a blob holds any puzzle");

static void draw_walls(Ui *ui, const BoardLayout *layout, const Puzzle *puzzle)
{
    const Theme *theme = ui->theme;
    Blob walls = {0};
    FOR_CELLS_AND_RIM (cell, layout) {
        if (puzzle_tile(puzzle, cell) == TILE_WALL) {
            blob_add(&walls, cell);
        }
    }
    const int32_t face = round_to_pixel(layout_length(layout, FACE));
    const int32_t width = max_int((int32_t)layout_length(layout, FRAME), 1);
    const Rect pit = {layout->rect.x, layout->rect.y - face, layout->rect.width, layout->rect.height + face};
    const Rect frame = rect_inset(pit, -width, -width);
    draw_box(ui->canvas, frame, (float)width / 2, theme->wall);
    const Rect clip = canvas_clip(ui->canvas, rect_intersect(pit, ui->canvas->clip));
    draw_floor(ui, layout);
    const float round = 0.12F;
    draw_blob(ui->canvas, layout, &walls,
              (Coat){colour_mix(theme->floor, BLACK, 0.25F), 0, FACE, -0.09F, round, round});
    draw_blob(ui->canvas, layout, &walls,
              (Coat){colour_mix(theme->wall, theme->floor, 0.5F), 0, 0, 0, round, round});
    draw_blob(ui->canvas, layout, &walls, (Coat){theme->wall, 0, 0, FACE, round, round});
    canvas_clip(ui->canvas, clip);
    if (layout->side >= SMALLEST_TEXTURED) {
        draw_bricks(ui, layout, &walls, rect_inset(frame, width / 5, width / 5));
        draw_face_joints(ui, layout, &walls);
    }
}

static void draw_wave(Ui *ui, Point centre, float side)
{
    enum { PIECES = 12 };
    const Colour colour = colour_mix(ui->theme->water, ui->theme->paint, 0.45F);
    Point last = centre;
    for (int32_t i = 0; i <= PIECES; i++) {
        const float along = (float)i / PIECES - 0.5F;
        const Point next = {centre.x + 0.46F * side * along, centre.y + 0.04F * side * cosf(12.6F * along)};
        draw_line(ui->canvas, i == 0 ? next : last, next, fmaxf(0.035F * side, 1), colour);
        last = next;
    }
}

static void draw_water(Ui *ui, const BoardLayout *layout, const Blob *water)
{
    const Theme *theme = ui->theme;
    const Colour shore = colour_mix(theme->water, theme->paint, 0.16F + theme->rim);
    draw_blob(ui->canvas, layout, water, (Coat){shore, 0.04F, 0, 0, 0.28F, 0.1F});
    draw_blob(ui->canvas, layout, water,
              (Coat){colour_mix(theme->water, BLACK, 0.3F), 0.08F, 0, 0, 0.24F, 0.14F});
    draw_blob(ui->canvas, layout, water, (Coat){theme->water, 0.08F, 0.08F, 0, 0.24F, 0.14F});
    FOR_CELLS_IN_VIEW (cell, layout) {
        if (blob_has(water, cell) && layout->side >= SMALLEST_TEXTURED) {
            draw_wave(ui, layout_centre(layout, cell), (float)layout->side);
        }
    }
}

/* Water lies sunk in the floor, and paint stands proud of it. */
static void draw_paint(Ui *ui, const BoardLayout *layout, const Blob *dry, const Paintwork *paint)
{
    const Theme *theme = ui->theme;
    const Colour edge = colour_mix(theme->paint, theme->water, 0.38F);
    draw_blob(ui->canvas, layout, dry, (Coat){edge, 0.04F, 0, 0, 0.28F, 0.1F});
    draw_blob(ui->canvas, layout, dry, (Coat){theme->paint, 0.04F, 0, 0.08F, 0.28F, 0.1F});
    FOR_CELLS_IN_VIEW (cell, layout) {
        const float cover = paint->cover[cell.row][cell.column];
        const Point centre = layout_centre(layout, cell);
        if (cover > 0 && cover < 1) {
            draw_token(ui->canvas, centre, layout_length(layout, 0.46F * ease_out(cover)),
                       layout_length(layout, 0.34F), theme->paint);
        } else if (cover > 0 && layout->side >= SMALLEST_TEXTURED) {
            draw_disc(ui->canvas, centre, layout_length(layout, 0.05F), edge);
        }
    }
}

static void draw_pools(Ui *ui, const BoardLayout *layout, const Puzzle *puzzle, const Paintwork *paint)
{
    Blob water = {0};
    Blob dry = {0};
    FOR_CELLS_IN_VIEW (cell, layout) {
        if (puzzle_tile(puzzle, cell) == TILE_WATER) {
            blob_add(paint->cover[cell.row][cell.column] < 1 ? &water : &dry, cell);
        }
    }
    draw_water(ui, layout, &water);
    draw_paint(ui, layout, &dry, paint);
}

void draw_ground(Ui *ui, const BoardLayout *layout, const Puzzle *puzzle, const Paintwork *paint)
{
    draw_walls(ui, layout, puzzle);
    draw_pools(ui, layout, puzzle, paint);
}

void draw_tile_sample(Ui *ui, Rect square, Tile tile, bool painted)
{
    const Theme *theme = ui->theme;
    const BoardLayout layout = {square, square, square.width, {0, 0}, {1, 1}, .rim = 0};
    Blob one = {0};
    blob_add(&one, (Cell){0, 0});
    if (tile == TILE_WATER) {
        const Puzzle pool = {.rows = 1, .columns = 1, .tiles = {TILE_WATER}};
        draw_pools(ui, &layout, &pool, &(Paintwork){{{painted ? 1.0F : 0.0F}}});
    } else if (tile == TILE_WALL) {
        draw_box(ui->canvas, square, 2 * ui->scale, colour_mix(theme->wall, theme->floor, 0.5F));
        draw_blob(ui->canvas, &layout, &one, (Coat){theme->wall, 0, 0, FACE, 0.06F, 0});
        draw_bricks(ui, &layout, &one, square);
    } else {
        draw_floor(ui, &layout);
        draw_box_outline(ui->canvas, square, 0, 1, theme->line);
    }
}
