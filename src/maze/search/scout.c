/* A* nearly always beats breadth-first search, since it reaches fewer cells, and many at a time. It loses in
 * a thin corridor that never runs straight, where its estimate says nothing and a visit to a chunk gains a
 * cell or two. So A* searches on credit. What it saves is added and what it wastes is taken off, and while it
 * is in debt the ripple answers instead. A small share of the ripple's work pays the debt off, so A* is tried
 * again now and then, and its losses stay within that share. */
#include "maze/search/scout.h"

enum {
    WINDING = 3,       /* a way so many times as long as the estimate owes little to it */
    SPARED_SHARE = 4,  /* of the cells reached: even then A* is taken to have been spared so many more */
    RETRY_SHARE = 16,  /* of the ripple's work */
    OPENING_SHARE = 64 /* of the area, so that a few short searches do not call for a ripple */
};

bool scout_create(Scout *scout, const Grid *grid, uint8_t tile)
{
    *scout = (Scout){grid, tile, astar_create(grid, tile), .credit = grid_area(grid) / OPENING_SHARE};
    return scout->astar != NULL;
}

void scout_free(Scout *scout)
{
    astar_free(scout->astar);
    ripple_free(&scout->ripple);
    *scout = (Scout){0};
}

static int32_t search_by_astar(Scout *scout, Cell from, Cell to)
{
    const int32_t moves = astar_moves(scout->astar, from, to);
    const AStarCost cost = astar_cost(scout->astar);
    scout->work += cost.work;
    /* Otherwise the ripple would have reached far more cells than A* did, and there is no telling how many.
     */
    if (moves > WINDING * cell_distance(from, to)) {
        scout->credit += cost.reached + cost.reached / SPARED_SHARE - cost.work;
    }
    return moves;
}

static int32_t search_by_ripple(Scout *scout, Cell from, Cell to)
{
    const int32_t moves = ripple_moves(&scout->ripple, from, to);
    scout->work += scout->ripple.visited;
    scout->credit += scout->ripple.visited / RETRY_SHARE;
    return moves;
}

/* Without room for one, A* goes on giving the same answers. */
static bool has_ripple(Scout *scout)
{
    return scout->ripple.grid != NULL || ripple_create(&scout->ripple, scout->grid, scout->tile);
}

int32_t scout_moves(Scout *scout, Cell from, Cell to)
{
    return scout->credit < 0 && has_ripple(scout) ? search_by_ripple(scout, from, to)
                                                  : search_by_astar(scout, from, to);
}
