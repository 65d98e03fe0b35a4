#include "maze/router.h"

#include "maze/array.h"
#include "maze/astar.h"
#include "maze/regions.h"

struct Router {
    const Grid *grid;
    RegionScan regions;
    AStar astar;
};

Router *router_create(const Grid *grid)
{
    Router *router = array_new(1, sizeof *router);
    if (router == NULL) {
        return NULL;
    }
    router->grid = grid;
    if (!region_scan_begin(&router->regions, grid, REGIONS_OF_FLOOR) || !astar_create(&router->astar, grid)) {
        router_free(router);
        return NULL;
    }
    RegionStep step;
    while (region_scan_step(&router->regions, &step)) {
    }
    return router;
}

static int32_t region_of(Router *router, Cell cell)
{
    return union_find_root(&router->regions.sets, grid_index(router->grid, cell));
}

int32_t router_moves(Router *router, Cell from, Cell to)
{
    return region_of(router, from) == region_of(router, to) ? astar_moves(&router->astar, from, to)
                                                            : UNREACHED;
}

void router_free(Router *router)
{
    if (router != NULL) {
        region_scan_free(&router->regions);
        astar_free(&router->astar);
        free(router);
    }
}
