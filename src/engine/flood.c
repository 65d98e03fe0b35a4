#include "engine/flood.h"

#include "maze/cheapest.h"

enum { ROWS = 19, COLUMNS = 50, MIN_PAR = 3, TOUCHING_CELLS = DIRECTION_COUNT + 1 };

_Static_assert(FLOOD_MAX_ROWS *FLOOD_MAX_COLUMNS <= CHEAPEST_MAX_CELLS, "the search must fit every board");

typedef struct {
    const Board *board;
    const State *state;
} Painting;

bool flood_is_painted(const Board *board, const State *state, Cell cell)
{
    const int32_t region = regions_at(&board->regions, cell);
    return (state->painted[region / 64] >> (region % 64) & 1U) != 0;
}

/* A pool touches a piece if it holds one of these cells. */
static int32_t cells_touching(const Grid *grid, Cell piece, Cell cells[TOUCHING_CELLS])
{
    int32_t count = 0;
    cells[count++] = piece;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (grid_contains(grid, cell_step(piece, direction))) {
            cells[count++] = cell_step(piece, direction);
        }
    }
    return count;
}

/* Entering a region that is not painted yet costs one fill. */
static int32_t fills_for_step(const void *context, Cell from, Cell to)
{
    const Painting *painting = context;
    const Regions *regions = &painting->board->regions;
    const bool same_region = cell_exists(from) && regions_at(regions, from) == regions_at(regions, to);
    return same_region || flood_is_painted(painting->board, painting->state, to) ? 0 : 1;
}

/* Finds the pool that needs the fewest more fills. It is searched from the exit, so that `paths` leads from
 * the returned cell, beside the player, towards the exit. */
static int32_t cheapest_pool(const Board *board, const State *state, CheapestPaths *paths)
{
    const Painting painting = {board, state};
    Cell cells[TOUCHING_CELLS];
    int32_t count = cells_touching(&board->grid, board->exit, cells);
    cheapest_paths(paths, &board->grid, cells, count, fills_for_step, &painting);

    count = cells_touching(&board->grid, board->start, cells);
    int32_t best = grid_index(&board->grid, board->start);
    for (int32_t i = 0; i < count; i++) {
        const int32_t index = grid_index(&board->grid, cells[i]);
        best = paths->price[index] < paths->price[best] ? index : best;
    }
    return best;
}

static int32_t fills_needed(const Board *board, const State *state)
{
    CheapestPaths paths;
    const int32_t end = cheapest_pool(board, state, &paths);
    return paths.price[end];
}

static bool prepare(Board *board, Failure *failure)
{
    if (!regions_find(&board->regions, &board->grid, REGIONS_OF_EVERY_TILE)) {
        return FAIL_NO_MEMORY(failure);
    }
    State unpainted;
    level_begin(board, &unpainted);
    board->par = fills_needed(board, &unpainted);
    return true;
}

static bool generate(Board *board, const Recipe *recipe, Random *random)
{
    (void)recipe;
    if (!grid_create(&board->grid, ROWS, COLUMNS, TILE_GREEN)) {
        return false;
    }
    do {
        grid_scatter_walls(&board->grid, PERMILLE / 2, random);
        board->start = grid_random_cell_of(&board->grid, TILE_GREEN, random);
        board->exit = grid_random_cell_of(&board->grid, TILE_BLUE, random);
        Failure failure;
        if (!board_prepare(board, &failure)) {
            return false;
        }
    } while (board->par < MIN_PAR);
    return true;
}

static Verdict check(const Board *board, const State *state, Action action)
{
    const bool fills = action.kind == ACTION_FILL && grid_contains(&board->grid, action.cell) &&
                       !flood_is_painted(board, state, action.cell);
    return fills ? VERDICT_ALLOWED : VERDICT_IGNORED;
}

static void fill(const Board *board, State *state, Action action, Events *events)
{
    const int32_t region = regions_at(&board->regions, action.cell);
    state->painted[region / 64] |= (uint64_t)1 << (region % 64);
    state->moves++;
    events_add(events, EVENT_PAINTED, action.cell);
}

static Outcome judge(const Board *board, const State *state)
{
    return fills_needed(board, state) == 0 ? OUTCOME_WON : OUTCOME_PLAYING;
}

static void plan_fills(const Board *board, const State *state, Plan *plan)
{
    CheapestPaths paths;
    for (int32_t i = cheapest_pool(board, state, &paths); i >= 0; i = paths.previous[i]) {
        const int32_t price_before = paths.previous[i] < 0 ? 0 : paths.price[paths.previous[i]];
        if (paths.price[i] > price_before) {
            plan_add(plan, action_fill(grid_cell(&board->grid, i)));
        }
    }
}

const Rules FLOOD_RULES = {
    .name = "Flood",
    .max_rows = FLOOD_MAX_ROWS,
    .max_columns = FLOOD_MAX_COLUMNS,
    .generate = generate,
    .prepare = prepare,
    .check = check,
    .act = fill,
    .judge = judge,
    .plan = plan_fills,
};
