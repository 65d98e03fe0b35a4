/* The regions of a random field. One seed gives every cell the same luck at any probability, so raising it
 * only adds walls, and the way across is seen to thin out and break. */
#include "lab/demo.h"

enum { SIDE = 60, PERMILLE_PER_KNOB = 10 };

static bool begin(Demo *demo)
{
    Grid *grid = &demo->field.grid;
    if (!grid_create(grid, SIDE, SIDE, TILE_FLOOR)) {
        return false;
    }
    grid_scatter_walls(grid, demo->spec.knob * PERMILLE_PER_KNOB, &(Random){demo->spec.seed});
    return region_scan_begin(&demo->scan, grid, REGIONS_OF_FLOOR);
}

static bool step(Demo *demo)
{
    const bool stepped = region_scan_step(&demo->scan, &demo->joined);
    demo->visited += stepped;
    return stepped;
}

static void end(Demo *demo)
{
    region_scan_free(&demo->scan);
}

static void list_parts(const Demo *demo, DemoPart parts[MAX_DEMO_PARTS])
{
    parts[0] = (DemoPart){demo->scan.sets.links, (size_t)grid_area(&demo->field.grid) * sizeof(int32_t)};
}

static int32_t root_at(Demo *demo, Cell cell)
{
    return union_find_root(&demo->scan.sets, grid_index(&demo->field.grid, cell));
}

/* The root of a set that touches both the left and the right edge, or -1. Walls never share a set. */
static int32_t spanning_root(Demo *demo)
{
    for (int32_t left = 0; left < SIDE; left++) {
        for (int32_t right = 0; right < SIDE; right++) {
            if (root_at(demo, (Cell){left, 0}) == root_at(demo, (Cell){right, SIDE - 1})) {
                return root_at(demo, (Cell){left, 0});
            }
        }
    }
    return -1;
}

static bool trace_way_across(Demo *demo, int32_t root, Picture *picture)
{
    Cell ends[SIDE];
    int32_t count = 0;
    for (Cell cell = {0, SIDE - 1}; cell.row < SIDE; cell.row++) {
        ends[count] = cell;
        count += root_at(demo, cell) == root;
    }
    Distances distances;
    if (!distances_measure(&distances, &demo->field.grid, ends, count)) {
        return false;
    }
    Cell best = {0, 0};
    for (Cell cell = best; cell.row < SIDE; cell.row++) {
        best = distances_at(&distances, cell) < distances_at(&distances, best) ? cell : best;
    }
    const bool traced = distances_walk(&distances, best, &picture->line);
    distances_free(&distances);
    return traced;
}

static bool paint(Demo *demo, Picture *picture)
{
    const Grid *grid = &demo->field.grid;
    if (!picture_begin(picture, grid)) {
        return false;
    }
    const int32_t across = spanning_root(demo);
    picture_shade_walls(picture);
    for (int32_t i = 0; i < grid_area(grid); i++) {
        const int32_t root = union_find_root(&demo->scan.sets, i);
        if (grid->tiles[i] == TILE_FLOOR) {
            picture->inks.tiles[i] = (uint8_t)(i >= grid_index(grid, demo->scan.next)
                                                   ? INK_UNREAD
                                                   : (root == across ? INK_HOME : ink_of_set(root)));
        }
    }
    picture->focus = demo->joined.cell;
    return !demo->finished || across < 0 || trace_way_across(demo, across, picture);
}

static void comment(const Demo *demo, const Picture *picture, Commentary *commentary)
{
    static const char *const JOINS[] = {"has no floor above it or to its left, so it founds a new set",
                                        "joins the set that it touches",
                                        "touches two different sets, and merges them"};
    if (demo->finished) {
        commentary->sentence = message_of(
            "%s reaches from left to right. On a large field the way across vanishes near 41%% walls.",
            picture->line.count > 0 ? "One region" : "No region");
    } else {
        commentary->sentence =
            message_of("%s %s.", place_name(&demo->field, demo->joined.cell).text, JOINS[demo->joined.joins]);
    }
    commentary->gauges[0] = (Gauge){"Cells visited", demo->visited};
    commentary->gauges[1] = (Gauge){"Sets", demo->scan.region_count};
    commentary->gauges[2] = (Gauge){"Path across", picture->line.count > 0 ? picture->line.count : -1};
    commentary->gauges[3] = (Gauge){"Walls, %", demo->spec.knob};
}

const DemoMethod UNION_FIND_DEMO = {begin, step, end, list_parts, paint, comment};
