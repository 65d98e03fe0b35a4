/* Peeling splits the floor into a core and trees of dead ends that hang from it. A tree has only one way in,
 * so a route must climb out of the tree that it starts in, cross the core, and go down into the tree that
 * holds its goal; if both ends are in one tree, it turns where their climbs meet. Only the crossing needs a
 * search, and a perfect maze has no core. Ends in different regions are refused by union-find, where a search
 * would have to exhaust a whole region. Studying the grid takes nearly linear time, once. A question then
 * costs about the length of its climbs, plus A* on the core. */
#include "maze/router.h"

#include "base/array.h"
#include "maze/astar.h"
#include "maze/peel.h"
#include "maze/regions.h"

struct Router {
    RegionScan regions;
    Peel peel;
    AStar *core;
    uint8_t *trail; /* by grid index: whether a climber has been here. All false between queries. */
};

/* Walks from a peeled cell toward the cell that its tree hangs from. */
typedef struct {
    Cell start;
    Cell cell;
    int32_t moves;
} Climber;

static bool study(Router *router, const Grid *grid)
{
    if (!region_scan_begin(&router->regions, grid, REGIONS_OF_FLOOR) ||
        !peel_grid(&router->peel, grid, NULL)) {
        return false;
    }
    RegionStep step;
    while (region_scan_step(&router->regions, &step)) {
    }
    router->core = astar_create(&router->peel.marks, PEEL_STANDING);
    router->trail = array_new(grid_area(grid), sizeof *router->trail);
    return router->core != NULL && router->trail != NULL;
}

Router *router_create(const Grid *grid)
{
    Router *router = array_new(1, sizeof *router);
    if (router != NULL && !study(router, grid)) {
        router_free(router);
        return NULL;
    }
    return router;
}

void router_free(Router *router)
{
    if (router != NULL) {
        region_scan_free(&router->regions);
        peel_free(&router->peel);
        astar_free(router->core);
        free(router->trail);
        free(router);
    }
}

static int32_t region_of(Router *router, Cell cell)
{
    return union_find_root(&router->regions.sets, grid_index(router->regions.grid, cell));
}

static uint8_t *trail_at(const Router *router, Cell cell)
{
    return &router->trail[grid_index(&router->peel.marks, cell)];
}

/* False at the top. */
static inline bool climb(const Router *router, Climber *climber)
{
    const uint8_t mark = peel_mark(&router->peel, climber->cell);
    if (mark >= DIRECTION_COUNT) {
        return false;
    }
    climber->cell = cell_step(climber->cell, (Direction)mark);
    climber->moves++;
    return true;
}

/* Marks the cell. True if the other climber has been there. */
static inline bool tread(Router *router, Cell cell)
{
    uint8_t *trail = trail_at(router, cell);
    const bool trodden = *trail;
    *trail = true;
    return trodden;
}

/* The two take turns, so the work follows the length of the route and not the depth of the tree. Returns
 * where their trails join, or NO_CELL when they end at different cells of the core. */
static Cell climb_together(Router *router, Climber *first, Climber *second)
{
    tread(router, first->cell);
    if (tread(router, second->cell)) {
        return second->cell;
    }
    for (bool climbing = true; climbing;) {
        const bool first_moved = climb(router, first);
        if (first_moved && tread(router, first->cell)) {
            return first->cell;
        }
        const bool second_moved = climb(router, second);
        if (second_moved && tread(router, second->cell)) {
            return second->cell;
        }
        climbing = first_moved || second_moved;
    }
    return NO_CELL;
}

/* Wipes a climber's trail. Returns its moves as far as `junction`, or all of them if it never came there. */
static int32_t retrace(Router *router, const Climber *climber, Cell junction)
{
    int32_t moves = climber->moves;
    Climber again = {climber->start, climber->start, 0};
    do {
        *trail_at(router, again.cell) = false;
        if (cell_equal(again.cell, junction)) {
            moves = again.moves;
        }
    } while (again.moves < climber->moves && climb(router, &again));
    return moves;
}

int32_t router_moves(Router *router, Cell from, Cell to)
{
    if (region_of(router, from) != region_of(router, to)) {
        return UNREACHED;
    }
    Climber first = {from, from, 0};
    Climber second = {to, to, 0};
    const Cell junction = climb_together(router, &first, &second);
    const int32_t climbed = retrace(router, &first, junction) + retrace(router, &second, junction);
    return cell_exists(junction) ? climbed : climbed + astar_moves(router->core, first.cell, second.cell);
}
