/* Peeling splits the floor into a core and trees of dead ends that hang from it. A tree has only one way in,
 * so a route must climb out of the tree that it starts in, cross the core, and go down into the tree that
 * holds its goal, unless both ends are in one tree. Trees need no search (forest.c), and a perfect maze has
 * no core. A core of corridors shrinks to its junctions (network.c), and is crossed with the help of
 * landmarks (landmarks.c).
 *
 * That study takes nearly linear time, which a few questions would never repay. So the router begins with A*
 * on the whole grid (astar.c), and studies once those searches have cost a good part of what the study will.
 * Open ground would not shrink, and A* is at its best there, so there it goes on with A*, and only numbers
 * the regions: to learn that there is no way, A* would have to search a whole one. */
#include "toolkit/queries.h"

#include "base/array.h"
#include "maze/bfs.h"
#include "maze/search.h"
#include "toolkit/queries/study.h"

enum { CELLS_PER_VISIT = 2 }; /* the study waits until A* has made a visit for so many cells of the grid */

typedef struct {
    Peel peel;
    int32_t *numbers; /* by grid index. The forest numbers the peeled cells, and the network the rest. */
    Forest forest;
    Network network;
    Landmarks *landmarks;
} Study;

struct Router {
    const Grid *grid;
    AStar *astar;
    bool has_studied; /* after which it has one of the next two, if memory held it */
    Study study;
    Regions regions;
};

/* False on open ground, or when memory runs out. Free it either way. */
static bool study_create(Study *study, const Grid *grid)
{
    if (!peel_grid(&study->peel, grid, NULL) || !network_suits(&study->peel)) {
        return false;
    }
    study->numbers = array_new(grid_area(grid), sizeof *study->numbers);
    if (study->numbers == NULL || !forest_create(&study->forest, &study->peel, study->numbers) ||
        !network_create(&study->network, &study->peel, study->numbers)) {
        return false;
    }
    study->landmarks = landmarks_create(&study->network);
    return study->landmarks != NULL;
}

static void study_free(Study *study)
{
    landmarks_free(study->landmarks);
    network_free(&study->network);
    forest_free(&study->forest);
    free(study->numbers);
    peel_free(&study->peel);
    *study = (Study){0};
}

static int32_t study_moves(Study *study, Cell from, Cell to)
{
    const Climb out = forest_climb(&study->forest, from);
    const Climb in = forest_climb(&study->forest, to);
    if (out.tree != NULL && out.tree == in.tree) {
        return forest_moves(&study->forest, from, to);
    }
    if (!cell_exists(out.entry) || !cell_exists(in.entry)) {
        return UNREACHED;
    }
    const int32_t across = landmarks_moves(study->landmarks, out.entry, in.entry);
    return across == UNREACHED ? UNREACHED : out.moves + across + in.moves;
}

Router *router_create(const Grid *grid)
{
    Router *router = array_new(1, sizeof *router);
    AStar *astar = astar_create(grid);
    if (router == NULL || astar == NULL) {
        free(router);
        astar_free(astar);
        return NULL;
    }
    *router = (Router){.grid = grid, .astar = astar};
    return router;
}

void router_free(Router *router)
{
    if (router != NULL) {
        astar_free(router->astar);
        study_free(&router->study);
        regions_free(&router->regions);
        free(router);
    }
}

static void take_up_study(Router *router)
{
    router->has_studied = true;
    if (!study_create(&router->study, router->grid)) {
        study_free(&router->study);
        regions_find(&router->regions, router->grid, REGIONS_OF_FLOOR);
    }
}

static bool known_apart(const Router *router, Cell from, Cell to)
{
    const Regions *regions = &router->regions;
    return regions->numbers != NULL && regions_at(regions, from) != regions_at(regions, to);
}

int32_t router_moves(Router *router, Cell from, Cell to)
{
    if (!grid_is_floor(router->grid, from) || !grid_is_floor(router->grid, to)) {
        return UNREACHED;
    }
    if (!router->has_studied && astar_visits(router->astar) > grid_area(router->grid) / CELLS_PER_VISIT) {
        take_up_study(router);
    }
    if (router->study.landmarks != NULL) {
        return study_moves(&router->study, from, to);
    }
    return known_apart(router, from, to) ? UNREACHED : astar_moves(router->astar, from, to);
}
