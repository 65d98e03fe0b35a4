/* The regions of a field. One seed gives every cell the same luck at any probability, so raising it only adds
 * walls, and the way across is seen to thin out and break. Once the field is read, the cells that a teacher
 * has opened follow, one a step. Showing the sets only peeks at them, so every shortened link on screen is
 * the algorithm's own work. */
#include <string.h>

#include "base/array.h"
#include "lab/demos/demo.h"

enum { PERMILLE_PER_KNOB = 10, NO_ROOT = -1 };
enum { LINE_EACH_CELL, LINE_MAKE_SET, LINE_EACH_NEIGHBOUR, LINE_FIND, LINE_SHORTEN, LINE_UNITE };

/* The edits up to the last that shuts a cell go into the board. Those after it are left to be steps. */
static void edit_board(Demo *demo)
{
    const FieldSpec *field = &demo->spec.field;
    uint8_t *tiles = demo->field.grid.tiles;
    for (int32_t i = 0; i < field->edit_count; i++) {
        const bool shuts = tiles[field->edits[i]] == TILE_FLOOR;
        tiles[field->edits[i]] = shuts ? TILE_WALL : TILE_FLOOR;
        demo->forest.next_edit = shuts ? i + 1 : demo->forest.next_edit;
    }
    for (int32_t i = demo->forest.next_edit; i < field->edit_count; i++) {
        tiles[field->edits[i]] = TILE_WALL;
    }
}

static bool begin(Demo *demo)
{
    Forest *forest = &demo->forest;
    if (!field_lay(demo, demo->spec.knob * PERMILLE_PER_KNOB, &(Random){demo->spec.seed})) {
        return false;
    }
    edit_board(demo);
    forest->sizes = array_new(grid_area(&demo->field.grid), sizeof *forest->sizes);
    if (forest->sizes == NULL || !union_find_create(&forest->flat, grid_area(&demo->field.grid)) ||
        !region_scan_begin(&forest->scan, &demo->field.grid, REGIONS_OF_FLOOR)) {
        return false;
    }
    forest->scan.sets.log = &forest->log;
    forest->scan.sets.lapses = demo->spec.lapses;
    return true;
}

static bool step(Demo *demo)
{
    Forest *forest = &demo->forest;
    forest->log.count = 0;
    if (!region_scan_step(&forest->scan, &demo->joined)) {
        if (forest->next_edit == demo->spec.field.edit_count) {
            return false;
        }
        const Cell cell = grid_cell(&demo->field.grid, demo->spec.field.edits[forest->next_edit++]);
        grid_set(&demo->field.grid, cell, TILE_FLOOR);
        demo->joined = region_scan_add(&forest->scan, cell);
    }
    demo->visited++;
    return true;
}

static void end(Demo *demo)
{
    region_scan_free(&demo->forest.scan);
    union_find_free(&demo->forest.flat);
    free(demo->forest.sizes);
}

static void list_parts(const Demo *demo, DemoPart parts[MAX_DEMO_PARTS])
{
    const size_t area = (size_t)grid_area(&demo->field.grid);
    parts[0] = (DemoPart){demo->forest.scan.sets.links, area * sizeof(int32_t)};
    parts[1] = (DemoPart){demo->field.grid.tiles, area};
}

static int32_t root_at(const Demo *demo, Cell cell)
{
    return union_find_peek(&demo->forest.flat, grid_index(&demo->field.grid, cell));
}

/* The root of a set that touches both the left and the right edge, or NO_ROOT. */
static int32_t spanning_root(const Demo *demo)
{
    const Grid *grid = &demo->field.grid;
    for (Cell left = {0, 0}; left.row < grid->rows; left.row++) {
        const int32_t root = root_at(demo, left);
        for (Cell right = {0, grid->columns - 1}; right.row < grid->rows; right.row++) {
            if (grid_is_floor(grid, left) && root == root_at(demo, right)) {
                return root;
            }
        }
    }
    return NO_ROOT;
}

static bool trace_way_across(const Demo *demo, int32_t root, Picture *picture)
{
    const Grid *grid = &demo->field.grid;
    Cell ends[FIELD_MAX_SIDE];
    int32_t count = 0;
    for (Cell cell = {0, grid->columns - 1}; cell.row < grid->rows; cell.row++) {
        ends[count] = cell;
        count += root_at(demo, cell) == root;
    }
    Distances distances;
    if (!distances_measure(&distances, grid, ends, count)) {
        return false;
    }
    Cell best = {0, 0};
    for (Cell cell = best; cell.row < grid->rows; cell.row++) {
        best = distances_at(&distances, cell) < distances_at(&distances, best) ? cell : best;
    }
    const bool traced = distances_walk(&distances, best, &picture->line);
    distances_free(&distances);
    return traced;
}

static bool paint(Demo *demo, Picture *picture)
{
    const Grid *grid = &demo->field.grid;
    Forest *forest = &demo->forest;
    UnionFind *sets = &forest->flat;
    memcpy(sets->links, forest->scan.sets.links, (size_t)grid_area(grid) * sizeof *sets->links);
    for (int32_t i = 0; i < grid_area(grid); i++) {
        union_find_root(sets, i);
    }
    if (!picture_begin(picture, grid)) {
        return false;
    }
    uint8_t *shown = picture->inks.tiles;
    for (int32_t i = grid_index(grid, forest->scan.next); i < grid_area(grid); i++) {
        shown[i] = shown[i] == INK_FLOOR ? INK_UNREAD : shown[i];
    }
    uint8_t *inks = set_inks_choose(&(SetMap){sets, grid->rows, grid->columns, shown});
    if (inks == NULL) {
        return false;
    }
    const int32_t across = spanning_root(demo);
    for (int32_t i = 0; i < grid_area(grid); i++) {
        forest->sizes[i] = shown[i] == INK_FLOOR ? max_int(-sets->links[i], 0) : 0;
        if (shown[i] == INK_FLOOR) {
            shown[i] = union_find_peek(sets, i) == across ? INK_HOME : inks[i];
        }
    }
    free(inks);
    picture_shade_walls(picture);
    picture->numbers = forest->sizes;
    picture->parents = forest->scan.sets.links;
    picture->shortened = &forest->log;
    picture->focus = demo->joined.cell;
    const bool is_read = forest->scan.next.row == grid->rows;
    return !is_read || across == NO_ROOT || trace_way_across(demo, across, picture);
}

/* In reading order. The window ends at the root that the step worked on, if it would lie beyond. */
static void list_roots(const Demo *demo, Structure *roots)
{
    const Grid *grid = &demo->field.grid;
    const int32_t *sizes = demo->forest.sizes;
    const int32_t worked = demo->steps == 0 || demo->finished ? NO_ROOT : root_at(demo, demo->joined.cell);
    structure_begin(roots, "roots", STRUCTURE_FOREST, demo->forest.scan.region_count);
    int32_t up_to_worked = 0;
    for (int32_t i = 0; i <= worked; i++) {
        up_to_worked += sizes[i] > 0;
    }
    roots->first = max_int(up_to_worked - roots->shown, 0);
    for (int32_t i = 0, at = -roots->first; at < roots->shown; i++) {
        if (sizes[i] > 0 && at++ >= 0) {
            roots->items[at - 1] = (StructureItem){structure_cell_text(grid_cell(grid, i)),
                                                   label_of("size %d", sizes[i]), i == worked};
        }
    }
}

static Message describe_step(const Demo *demo)
{
    static const char *const JOINS[] = {"touches no set, so it founds one", "joins the set that it touches",
                                        "merges two sets", "merges three sets", "merges four sets"};
    const Grid *grid = &demo->field.grid;
    const ShorteningLog *log = &demo->forest.log;
    Message said =
        message_of("%s %s.", place_name(&demo->field, demo->joined.cell).text, JOINS[demo->joined.joins]);
    for (int32_t i = 0; i < log->count; i++) {
        said = message_of("%s%s %s now skips %s%s", said.text, i == 0 ? " Shortened:" : "",
                          structure_cell_text(grid_cell(grid, log->links[i].item)).text,
                          structure_cell_text(grid_cell(grid, log->links[i].skipped)).text,
                          i + 1 < log->count ? ";" : ".");
    }
    return said;
}

static void comment(const Demo *demo, const Picture *picture, Commentary *commentary)
{
    list_roots(demo, &commentary->structure);
    if (demo->finished) {
        commentary->sentence = message_of(
            "%s reaches from left to right. On a large field the way across vanishes near 41%% walls.",
            picture->line.count > 0 ? "One region" : "No region");
        commentary->line = LINE_EACH_CELL;
    } else {
        const int32_t line = demo->joined.joins > 0 ? LINE_UNITE : LINE_MAKE_SET;
        commentary->sentence = describe_step(demo);
        commentary->line = demo->forest.log.count > 0 ? LINE_SHORTEN : line;
    }
    commentary->gauges[0] = (Gauge){"Cells visited", demo->visited};
    commentary->gauges[1] = (Gauge){"Sets", demo->forest.scan.region_count};
    commentary->gauges[2] = (Gauge){"Path across", picture->line.count > 0 ? picture->line.count : -1};
    commentary->gauges[3] = (Gauge){"Walls, %", demo->spec.field.is_maze ? -1 : demo->spec.knob};
    commentary->gauges[4] = (Gauge){"Arrows followed", demo->forest.log.followed};
    commentary->gauges[5] = (Gauge){"Most in one find", demo->forest.log.longest};
    const Lapses lapses = demo->spec.lapses;
    commentary->rewritten[LINE_SHORTEN] =
        lapses.no_compression ? "      changing none (no compression)" : NULL;
    commentary->rewritten[LINE_UNITE] = lapses.no_weighting ? "    if two: its root under the cell's" : NULL;
}

const DemoMethod UNION_FIND_DEMO = {begin, step, end, list_parts, paint, comment};
