/* Breadth-first search as a flood fill. */
#include "base/array.h"
#include "lab/demos/demo.h"

enum { LINE_WHILE, LINE_TAKE, LINE_PAINT, LINE_LOOK, LINE_ADD };
enum { COLOURS = 2 };

/* The largest region has the most to show. */
static bool start_in_a_large_region(Maze *field, Random *random)
{
    Regions regions;
    if (!regions_find(&regions, &field->grid, REGIONS_OF_EVERY_TILE)) {
        return false;
    }
    for (int32_t draw = 0; draw < grid_area(&field->grid); draw++) {
        const Cell cell = grid_random_cell(&field->grid, random);
        if (regions.sizes[regions_at(&regions, cell)] > regions.sizes[regions_at(&regions, field->start)]) {
            field->start = cell;
        }
    }
    regions_free(&regions);
    return true;
}

static bool begin(Demo *demo)
{
    const FieldSpec *spec = &demo->spec.field;
    Random random = {demo->spec.seed};
    if (!field_lay(demo, PERMILLE / 2, &random) ||
        (!spec->is_maze && !start_in_a_large_region(&demo->field, &random))) {
        return false;
    }
    field_apply_edits(demo, COLOURS);
    demo->field.start = spec->has_origin ? spec->origin : demo->field.start;
    return bfs_begin(&demo->bfs, &demo->field.grid, &demo->field.start, 1);
}

static bool step(Demo *demo)
{
    return bfs_step(&demo->bfs, &demo->visit);
}

static void end(Demo *demo)
{
    bfs_free(&demo->bfs);
}

static void list_parts(const Demo *demo, DemoPart parts[MAX_DEMO_PARTS])
{
    const size_t size = (size_t)grid_area(&demo->field.grid) * sizeof(int32_t);
    parts[0] = (DemoPart){demo->bfs.distances.moves, size};
    parts[1] = (DemoPart){demo->bfs.queue, size};
}

static bool paint(Demo *demo, Picture *picture)
{
    const Grid *grid = &demo->field.grid;
    const Bfs *bfs = &demo->bfs;
    if (!picture_begin(picture, grid)) {
        return false;
    }
    for (int32_t i = 0; i < grid_area(grid) && !demo->spec.field.is_maze; i++) {
        picture->inks.tiles[i] = grid->tiles[i] == TILE_FLOOR ? INK_GREEN : INK_BLUE;
    }
    for (int32_t i = 0; i < bfs->tail; i++) {
        picture->inks.tiles[bfs->queue[i]] = i < bfs->head ? INK_PAINT : INK_WAITING;
    }
    picture->focus = demo->visit.cell;
    return true;
}

static void comment(const Demo *demo, const Picture *picture, Commentary *commentary)
{
    static const char *const FOUND[] = {
        "it has no new neighbour", "one new neighbour joins the back", "two new neighbours join the back",
        "three new neighbours join the back", "four new neighbours join the back"};
    (void)picture;
    const Bfs *bfs = &demo->bfs;
    Structure *queue = &commentary->structure;
    structure_begin(queue, "queue", STRUCTURE_QUEUE, bfs->tail - bfs->head);
    for (int32_t i = 0; i < queue->shown; i++) {
        queue->items[i].text = structure_cell_text(grid_cell(bfs->grid, bfs->queue[bfs->head + i]));
        queue->items[i].is_new = i >= queue->count - demo->visit.found;
    }
    if (demo->finished) {
        commentary->sentence = message_of("The queue is empty: the region is painted, %d cell%s in all.",
                                          bfs->head, bfs->head == 1 ? "" : "s");
        commentary->line = LINE_WHILE;
    } else {
        commentary->sentence =
            message_of("Take %s from the front of the queue and paint it: %s.",
                       place_name(&demo->field, demo->visit.cell).text, FOUND[demo->visit.found]);
        commentary->line = demo->visit.found > 0 ? LINE_ADD : LINE_LOOK;
    }
    commentary->gauges[0] = (Gauge){"Cells visited", bfs->head};
    commentary->gauges[1] = (Gauge){"Queue size", queue->count};
    commentary->gauges[2] = (Gauge){"Moves from first", demo->steps == 0 ? -1 : demo->visit.distance};
}

const DemoMethod FLOOD_DEMO = {begin, step, end, list_parts, paint, comment};
