/* Peeling splits the floor into a core and trees of dead ends that hang from it. A tree has only one way in,
 * so a route must climb out of the tree that it starts in, cross the core, and go down into the tree that
 * holds its goal, unless both ends are in one tree. Trees need no search (forest.c), and a perfect maze has
 * no core. A core of corridors shrinks to its junctions (network.c), and is crossed with the help of
 * landmarks (landmarks.c). Open ground would not shrink, so it is searched as it is (scout.c), after
 * union-find has refused ends in different regions.
 *
 * That study takes nearly linear time, which a few questions would never repay. So the router begins by
 * searching the whole grid, and studies once the questions expected would cost more than the study. Where the
 * floor is wide there is little to peel or shrink, and the study may gain nothing. There it must wait until
 * the savings over plain search would cover it. */
#include "maze/router.h"

#include <string.h>

#include "base/array.h"
#include "maze/regions.h"
#include "maze/search/forest.h"
#include "maze/search/landmarks.h"
#include "maze/search/scout.h"

enum {
    THIN_PRICE = 8,        /* of a study, for each cell: about what it costs */
    WIDE_PRICE = 80,       /* the work on which the scout saves that much, and some to spare */
    CELLS_PER_SQUARE = 6,  /* in a corridor two cells wide it is 2 or 3 */
    SAMPLED_ROW_STEP = 13, /* a prime, so as not to fall in step with the walls */
    SAMPLE_SHARE = 12,     /* of the price: less work than this says too little of the questions to come */
    RECENT_QUESTIONS = 4,
};

typedef struct {
    Peel peel;
    int32_t *numbers; /* by grid index. The forest numbers the peeled cells, and the network the rest. */
    Forest forest;
    Network network; /* these two for a core of corridors */
    Landmarks *landmarks;
    RegionScan regions; /* these two for open ground */
    Scout open_core;
} Study;

struct Router {
    const Grid *grid;
    Scout whole; /* until the study is made */
    bool studied;
    int64_t price;       /* of the study. This and the next are in the scout's measure of work. */
    int64_t recent_work; /* for a question: a moving average, since benchmarks put the easy ones first */
    int64_t coming;      /* questions */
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
    return scout_create(&study->open_core, &study->peel.marks, PEEL_STANDING);
}

static bool study_core(Study *study, const Grid *grid)
{
    if (memchr(study->peel.marks.tiles, PEEL_STANDING, (size_t)grid_area(grid)) == NULL) {
        return true;
    }
    return network_suits(&study->peel) ? study_corridors(study) : study_open_ground(study, grid);
}

static bool study_create(Study *study, const Grid *grid)
{
    study->numbers = array_new(grid_area(grid), sizeof *study->numbers);
    return study->numbers != NULL && peel_grid(&study->peel, grid, NULL) &&
           forest_create(&study->forest, &study->peel, study->numbers) && study_core(study, grid);
}

static void study_free(Study *study)
{
    scout_free(&study->open_core);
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
    return region_of(study, from) == region_of(study, to) ? scout_moves(&study->open_core, from, to)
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

/* Whether most of the floor lies in squares of 2 by 2, judging by some of the rows. */
static bool is_mostly_wide(const Grid *grid)
{
    int32_t floor = 0;
    int32_t squares = 0;
    for (int32_t row = 0; row + 1 < grid->rows; row += SAMPLED_ROW_STEP) {
        const uint8_t *upper = &grid->tiles[row * grid->columns];
        const uint8_t *lower = upper + grid->columns;
        for (int32_t i = 0; i + 1 < grid->columns; i++) {
            floor += upper[i] == TILE_FLOOR;
            squares += (upper[i] | upper[i + 1] | lower[i] | lower[i + 1]) == TILE_FLOOR; /* which is 0 */
        }
    }
    return squares > floor / CELLS_PER_SQUARE;
}

Router *router_create(const Grid *grid)
{
    Router *router = array_new(1, sizeof *router);
    if (router == NULL || !scout_create(&router->whole, grid, TILE_FLOOR)) {
        free(router);
        return NULL;
    }
    router->grid = grid;
    router->price = (int64_t)grid_area(grid) * (is_mostly_wide(grid) ? WIDE_PRICE : THIN_PRICE);
    return router;
}

void router_free(Router *router)
{
    if (router != NULL) {
        scout_free(&router->whole);
        study_free(&router->study);
        free(router);
    }
}

/* Without room for the study, the scout goes on giving the same answers. */
static void take_up_study(Router *router)
{
    /* The study needs the room more, and a scout can make its ripple again. */
    ripple_free(&router->whole.ripple);
    router->studied = study_create(&router->study, router->grid);
    if (router->studied) {
        scout_free(&router->whole);
    } else {
        study_free(&router->study);
        router->price = INT64_MAX;
    }
}

void router_expect(Router *router, int32_t questions)
{
    router->coming = questions;
}

static bool study_pays(const Router *router)
{
    return router->whole.work > router->price / SAMPLE_SHARE &&
           router->recent_work * router->coming > router->price;
}

static int32_t search_whole(Router *router, Cell from, Cell to)
{
    const int64_t before = router->whole.work;
    const int32_t moves = scout_moves(&router->whole, from, to);
    router->recent_work += (router->whole.work - before - router->recent_work) / RECENT_QUESTIONS;
    return moves;
}

int32_t router_moves(Router *router, Cell from, Cell to)
{
    if (!router->studied && study_pays(router)) {
        take_up_study(router);
    }
    router->coming--;
    return router->studied ? study_moves(&router->study, from, to) : search_whole(router, from, to);
}
