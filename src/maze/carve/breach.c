/* A smallest Steiner tree on three cells, by Dijkstra's algorithm. Give floor a small price and walls a huge
 * one, so that the cheapest way is the one through the fewest walls. A tree that joins three ends forks at
 * most once, so it is three paths from one meeting cell, and each may as well be a cheapest one. So search
 * once from each end, and try every cell as the meeting. That is three searches and one scan: n log n for n
 * cells. No path may step onto the exit, which keeps it off the way to the detour. */
#include "maze/carve.h"

#include "maze/search.h"

/* One wall costs more than the roughness of three whole paths, so roughness only ever settles ties. */
enum { ENDS = 3, MAX_ROUGHNESS = 16, WALL_PRICE = ENDS * MAX_ROUGHNESS * CHEAPEST_MAX_CELLS };

typedef struct {
    const Grid *grid;
    Cell exit;
    int32_t prices[CHEAPEST_MAX_CELLS];
} Terrain;

static int32_t step_price(const void *context, Cell from, Cell to)
{
    const Terrain *terrain = context;
    const bool crosses_exit = cell_exists(from) && cell_equal(to, terrain->exit);
    return crosses_exit ? UNREACHED : terrain->prices[grid_index(terrain->grid, to)];
}

/* The cheapest tree on three ends is three cheapest paths that meet in one cell. */
static int32_t best_meeting(const Terrain *terrain, const CheapestPaths paths[ENDS])
{
    int32_t best = 0;
    int32_t best_price = UNREACHED;
    for (int32_t i = 0; i < grid_area(terrain->grid); i++) {
        /* All three paths pay for the meeting cell, which is opened only once. */
        const int32_t price =
            paths[0].price[i] + paths[1].price[i] + paths[2].price[i] - 2 * terrain->prices[i];
        if (price < best_price) {
            best = i;
            best_price = price;
        }
    }
    return best;
}

int32_t breach_walls(Grid *grid, Cell start, Cell exit, Cell detour, Random *random)
{
    Terrain terrain = {.grid = grid, .exit = exit};
    for (int32_t i = 0; i < grid_area(grid); i++) {
        terrain.prices[i] =
            random_between(random, 1, MAX_ROUGHNESS) + (grid->tiles[i] == TILE_FLOOR ? 0 : WALL_PRICE);
    }
    const Cell ends[ENDS] = {start, exit, detour};
    CheapestPaths paths[ENDS];
    for (int32_t end = 0; end < ENDS; end++) {
        cheapest_paths(&paths[end], grid, &ends[end], 1, step_price, &terrain);
    }
    const int32_t meeting = best_meeting(&terrain, paths);
    int32_t opened = 0;
    for (int32_t end = 0; end < ENDS; end++) {
        for (int32_t i = meeting; i >= 0; i = paths[end].previous[i]) {
            opened += grid->tiles[i] != TILE_FLOOR;
            grid->tiles[i] = TILE_FLOOR;
        }
    }
    return opened;
}
