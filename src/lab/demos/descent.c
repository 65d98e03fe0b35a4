#include "lab/demo.h"

enum { SIZE = 16 };

static bool begin(Demo *demo)
{
    Descent descent;
    if (!descent_make_single(&descent, SIZE, demo->spec.seed)) {
        return false;
    }
    demo->field.grid = descent.grid;
    demo->field.start = descent.source;
    demo->visited = 1;
    if (!cell_list_push(&demo->field.goals, descent.destination) ||
        !descent_search_begin(&demo->descent, &descent)) {
        return false;
    }
    demo->descent.grid = &demo->field.grid; /* the same tiles, in a place that lasts */
    return true;
}

static bool step(Demo *demo)
{
    const bool stepped = descent_search_step(&demo->descent);
    demo->visited += stepped ? demo->descent.row_count : 0;
    return stepped;
}

static void end(Demo *demo)
{
    descent_search_free(&demo->descent);
}

static void list_parts(const Demo *demo, DemoPart parts[MAX_DEMO_PARTS])
{
    parts[0] = (DemoPart){demo->descent.reached, (size_t)grid_area(&demo->field.grid)};
}

static bool paint(Demo *demo, Picture *picture)
{
    static const Ink INKS[] = {[TILE_FLOOR] = INK_FOOTHOLD, [TILE_WALL] = INK_RED, [TILE_VOID] = INK_YELLOW};
    const Grid *grid = &demo->field.grid;
    if (!picture_begin(picture, grid)) {
        return false;
    }
    for (int32_t i = 0; i < grid_area(grid); i++) {
        picture->inks.tiles[i] =
            (uint8_t)(demo->descent.reached[i] != 0 ? INK_REACHED : INKS[grid->tiles[i]]);
    }
    Cell path[SIZE];
    picture_set_line(picture,
                     &(CellList){path, demo->finished ? descent_path(&demo->descent, path) : 0, SIZE});
    picture->ends = &demo->field;
    return true;
}

static void comment(const Demo *demo, const Picture *picture, Commentary *commentary)
{
    const DescentSearch *search = &demo->descent;
    if (!demo->finished) {
        commentary->sentence = message_of("In row %d, %d green cell%s below a reached one.", search->row,
                                          search->row_count, search->row_count == 1 ? " lies" : "s lie");
    } else if (picture->line.count > 0) {
        commentary->sentence =
            message_of("The destination is reached: going up by the leftmost reached cell gives the path.");
    } else {
        commentary->sentence = message_of("The destination was not reached, so there is no path.");
    }
    commentary->gauges[0] = (Gauge){"Cells visited", demo->visited};
    commentary->gauges[1] = (Gauge){"In this row", search->row_count};
    commentary->gauges[2] =
        (Gauge){"Path length", demo->finished && picture->line.count == 0 ? -1 : search->row + 1};
}

const DemoMethod DESCENT_DEMO = {begin, step, end, list_parts, paint, comment};
