/* The fewest fills are a shortest path in disguise. Walk from the exit to the player, paying 1 on entering a
 * region that is not painted yet and nothing for any other step. The regions on a cheapest walk make a pool
 * that joins the two, and every such pool holds a walk, so Dijkstra's algorithm gives the par, the hint and,
 * at a price of 0, the win. The generator scatters two colours until the par is high enough. */
#include "engine/levels/flood/flood.h"

#include "base/array.h"
#include "engine/format1.h"
#include "maze/search.h"

enum { ROWS = 19, COLUMNS = 50, MIN_PAR = 3, TOUCHING_CELLS = DIRECTION_COUNT + 1 };

_Static_assert(FLOOD_MAX_ROWS *FLOOD_MAX_COLUMNS <= CHEAPEST_MAX_CELLS, "the search must fit every board");

typedef struct {
    const Board *board;
    const State *state;
} Painting;

bool flood_is_painted(const Board *board, const State *state, Cell cell)
{
    const int32_t region = regions_at(&board->own.flood.regions, cell);
    return (state->own.flood.painted[region / 64] >> (region % 64) & 1U) != 0;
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
    const Regions *regions = &painting->board->own.flood.regions;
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
    if (!regions_find(&board->own.flood.regions, &board->grid, REGIONS_OF_EVERY_TILE)) {
        return FAIL_NO_MEMORY(failure);
    }
    State unpainted;
    level_begin(board, &unpainted);
    board->par = fills_needed(board, &unpainted);
    return true;
}

static bool generate(Board *board, Generation *generation)
{
    Random *random = &generation->random;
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
    const int32_t region = regions_at(&board->own.flood.regions, action.cell);
    state->own.flood.painted[region / 64] |= (uint64_t)1 << (region % 64);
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

static void unprepare(Board *board)
{
    regions_free(&board->own.flood.regions);
}

static char letter_at(const Board *board, const State *state, Cell cell)
{
    return flood_is_painted(board, state, cell) ? '.' : '\0';
}

static const char *const COLOURS[] = {[TILE_GREEN] = "green", [TILE_BLUE] = "blue"};
static const BoardLine LINES[] = {
    {"under", LINE_UNDER, .noun = "green or blue", .tile_words = COLOURS},
};

static uint64_t hash_state(const Board *board, const State *state)
{
    return format1_hash_state(
        board, state, (Format1State){.painted = state->own.flood.painted, .painted_words = PAINT_WORDS});
}

const Rules FLOOD_RULES = {
    .id = LEVEL_FLOOD,
    .name = "Flood",
    .max_rows = FLOOD_MAX_ROWS,
    .max_columns = FLOOD_MAX_COLUMNS,
    .generate = generate,
    .word = "flood",
    .tile_letters = " _",
    .hash_board = format1_hash_plain_board,
    .hash_state = hash_state,
    .unprepare = unprepare,
    .letter_at = letter_at,
    .lines = LINES,
    .line_count = COUNT_OF(LINES),
    .prepare = prepare,
    .check = check,
    .act = fill,
    .judge = judge,
    .plan = plan_fills,
};
