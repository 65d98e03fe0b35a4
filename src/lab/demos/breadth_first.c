/* Breadth-first search, as a flood fill. */
#include "base/array.h"
#include "lab/demo.h"

enum { FLOOD_ROWS = 19, FLOOD_COLUMNS = 27 };

static void end(Demo *demo)
{
    bfs_free(&demo->bfs);
}

static void list_parts(const Demo *demo, DemoPart parts[MAX_DEMO_PARTS])
{
    const size_t size = (size_t)grid_area(demo->bfs.grid) * sizeof(int32_t);
    parts[0] = (DemoPart){demo->bfs.distances.moves, size};
    parts[1] = (DemoPart){demo->bfs.queue, size};
}

static void paint_queue(const Demo *demo, Ink visited, Picture *picture)
{
    const Bfs *bfs = &demo->bfs;
    for (int32_t i = 0; i < bfs->tail; i++) {
        picture->inks.tiles[bfs->queue[i]] = (uint8_t)(i < bfs->head ? visited : INK_WAITING);
    }
    picture->focus = demo->visit.cell;
}

static void comment_on_visit(const Demo *demo, const char *verb, const char *place, Commentary *commentary)
{
    static const char *const FOUND[] = {
        "it has no new neighbour", "one new neighbour joins the back", "two new neighbours join the back",
        "three new neighbours join the back", "four new neighbours join the back"};
    commentary->sentence =
        message_of("Take %s from the front of the queue%s: %s.", place, verb, FOUND[demo->visit.found]);
    commentary->gauges[0] = (Gauge){"Cells visited", demo->bfs.head};
    commentary->gauges[1] = (Gauge){"Queue size", demo->bfs.tail - demo->bfs.head};
    const Bfs *bfs = &demo->bfs;
    Structure *queue = &commentary->structure;
    structure_begin(queue, "queue", STRUCTURE_QUEUE, bfs->tail - bfs->head);
    for (int32_t i = 0; i < queue->shown; i++) {
        queue->items[i].text = structure_cell_text(grid_cell(bfs->grid, bfs->queue[bfs->head + i]));
        queue->items[i].is_new = i >= queue->count - demo->visit.found;
    }
}

/* The fill starts in the largest region, which has the most to show. */
static bool begin_filling(Demo *demo)
{
    Grid *grid = &demo->field.grid;
    Regions regions;
    if (!grid_create(grid, FLOOD_ROWS, FLOOD_COLUMNS, TILE_FLOOR)) {
        return false;
    }
    Random random = {demo->spec.seed};
    grid_scatter_walls(grid, PERMILLE / 2, &random);
    if (!regions_find(&regions, grid, REGIONS_OF_EVERY_TILE)) {
        return false;
    }
    Cell start = {0, 0};
    for (int32_t draw = 0; draw < grid_area(grid); draw++) {
        const Cell cell = grid_random_cell(grid, &random);
        start = regions.sizes[regions_at(&regions, cell)] > regions.sizes[regions_at(&regions, start)]
                    ? cell
                    : start;
    }
    regions_free(&regions);
    demo->field.start = start;
    return bfs_begin(&demo->bfs, grid, &start, 1);
}

static bool step_filling(Demo *demo)
{
    return bfs_step(&demo->bfs, &demo->visit);
}

static bool paint_filling(Demo *demo, Picture *picture)
{
    const Grid *grid = &demo->field.grid;
    if (!picture_begin(picture, grid)) {
        return false;
    }
    for (int32_t i = 0; i < grid_area(grid); i++) {
        picture->inks.tiles[i] = grid->tiles[i] == TILE_FLOOR ? INK_GREEN : INK_BLUE;
    }
    paint_queue(demo, INK_PAINT, picture);
    return true;
}

static void comment_on_filling(const Demo *demo, const Picture *picture, Commentary *commentary)
{
    (void)picture;
    comment_on_visit(demo, " and paint it", place_name(&demo->field, demo->visit.cell).text, commentary);
    commentary->gauges[2] = (Gauge){"Moves from first", demo->steps == 0 ? -1 : demo->visit.distance};
    if (demo->finished) {
        commentary->sentence =
            message_of("The queue is empty: all %d cells of the region are painted.", demo->bfs.head);
    }
}

const DemoMethod FLOOD_DEMO = {begin_filling, step_filling,  end,
                               list_parts,    paint_filling, comment_on_filling};
