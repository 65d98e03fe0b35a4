/* Peeling splits the floor into a core and trees of dead ends that hang from it. A tree has only one way in,
 * so a route must climb out of the tree that it starts in, cross the core, and go down into the tree that
 * holds its goal, unless both ends are in one tree. Trees need no search (forest.c), and a perfect maze has
 * no core. A core of corridors shrinks to its junctions (network.c), and is crossed with the help of
 * landmarks (landmarks.c). Open ground would not shrink, so there A* moves 64 cells at a time (astar.c),
 * after union-find has refused ends in different regions.
 *
 * That study takes nearly linear time, which a few easy questions would never repay. So the router begins
 * with A* on the whole grid, and studies once A* has cost as much as the study would, as one rents skis until
 * the rent has reached their price; or sooner, if the questions known to be coming would cost that much. */
#include "maze/router.h"

#include "base/array.h"
#include "maze/astar.h"
#include "maze/regions.h"
#include "maze/search/forest.h"
#include "maze/search/landmarks.h"

typedef struct {
    Peel peel;
    int32_t *numbers; /* by grid index. The forest numbers the peeled cells, and the network the rest. */
    Forest forest;
    Network network; /* these two for a core of corridors */
    Landmarks *landmarks;
    RegionScan regions; /* these two for open ground */
    AStar *open_core;
} Study;

struct Router {
    const Grid *grid;
    AStar *whole;      /* NULL once the study is made */
    int64_t study_due; /* in visits of A*. The study costs roughly one for each cell. */
    int64_t answered;
    int64_t expected; /* what `answered` is known to reach */
    Study study;
};

static bool study_corridors(Study *study)
{
    if (!network_create(&study->network, &study->peel, study->numbers)) {
        return false;
    }
    study->landmarks = landmarks_create(&study->network);
    return study->landmarks != NULL;
}

static bool study_open_ground(Study *study, const Grid *grid)
{
    if (!region_scan_begin(&study->regions, grid, REGIONS_OF_FLOOR)) {
        return false;
    }
    RegionStep step;
    while (region_scan_step(&study->regions, &step)) {
    }
    study->open_core = astar_create(&study->peel.marks, PEEL_STANDING);
    return study->open_core != NULL;
}

static bool study_create(Study *study, const Grid *grid)
{
    study->numbers = array_new(grid_area(grid), sizeof *study->numbers);
    return study->numbers != NULL && peel_grid(&study->peel, grid, NULL) &&
           forest_create(&study->forest, &study->peel, study->numbers) &&
           (network_suits(&study->peel) ? study_corridors(study) : study_open_ground(study, grid));
}

static void study_free(Study *study)
{
    astar_free(study->open_core);
    region_scan_free(&study->regions);
    landmarks_free(study->landmarks);
    network_free(&study->network);
    forest_free(&study->forest);
    free(study->numbers);
    peel_free(&study->peel);
    *study = (Study){0};
}

static int32_t region_of(Study *study, Cell cell)
{
    return union_find_root(&study->regions.sets, grid_index(&study->peel.marks, cell));
}

static int32_t cross_core(Study *study, Cell from, Cell to)
{
    if (!cell_exists(from) || !cell_exists(to)) {
        return UNREACHED;
    }
    if (study->landmarks != NULL) {
        return landmarks_moves(study->landmarks, from, to);
    }
    return region_of(study, from) == region_of(study, to) ? astar_moves(study->open_core, from, to)
                                                          : UNREACHED;
}

static int32_t study_moves(Study *study, Cell from, Cell to)
{
    const Climb out = forest_climb(&study->forest, from);
    const Climb in = forest_climb(&study->forest, to);
    if (out.tree != NULL && out.tree == in.tree) {
        return forest_moves(&study->forest, from, to);
    }
    const int32_t across = cross_core(study, out.entry, in.entry);
    return across == UNREACHED ? UNREACHED : out.moves + across + in.moves;
}

Router *router_create(const Grid *grid)
{
    Router *router = array_new(1, sizeof *router);
    AStar *whole = router == NULL ? NULL : astar_create(grid, TILE_FLOOR);
    if (whole == NULL) {
        free(router);
        return NULL;
    }
    *router = (Router){.grid = grid, .whole = whole, .study_due = grid_area(grid)};
    return router;
}

void router_free(Router *router)
{
    if (router != NULL) {
        astar_free(router->whole);
        study_free(&router->study);
        free(router);
    }
}

/* Without room for the study, A* goes on giving the same answers. */
static void take_up_study(Router *router)
{
    if (study_create(&router->study, router->grid)) {
        astar_free(router->whole);
        router->whole = NULL;
    } else {
        study_free(&router->study);
        router->study_due = INT64_MAX;
    }
}

void router_expect(Router *router, int32_t questions)
{
    router->expected = router->answered + questions;
}

static bool study_pays(const Router *router)
{
    const int64_t spent = astar_visits(router->whole);
    const int64_t coming =
        router->answered == 0 ? 0 : spent / router->answered * (router->expected - router->answered);
    return spent > router->study_due || coming > router->study_due;
}

int32_t router_moves(Router *router, Cell from, Cell to)
{
    if (router->whole != NULL && study_pays(router)) {
        take_up_study(router);
    }
    router->answered++;
    return router->whole != NULL ? astar_moves(router->whole, from, to)
                                 : study_moves(&router->study, from, to);
}
