/* The fewest fills are a shortest path in disguise. Walk from the exit to the player, paying 1 on entering a
 * region that is not painted yet and nothing for any other step. The regions on a cheapest walk make a pool
 * that joins the two, and every such pool holds a walk, so Dijkstra's algorithm gives the par, the hint and,
 * at a price of 0, the win. The generator scatters two colours until the par is high enough. From the
 * second night on it also picks the start: one search from the exit prices every cell as a start at once. */
#include "engine/levels/flood/flood.h"

#include "base/array.h"
#include "engine/format1.h"
#include "maze/search.h"

enum { ROWS = 19, COLUMNS = 50, MIN_PAR = 3, MOST_POTS = 99, TOUCHING_CELLS = DIRECTION_COUNT + 1 };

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

static void paint(State *state, int32_t region)
{
    state->own.flood.painted[region / 64] |= (uint64_t)1 << (region % 64);
}

int32_t flood_pots_left(const Board *board, const State *state)
{
    int32_t left = board->own.flood.pots;
    for (int32_t word = 0; word < PAINT_WORDS; word++) {
        for (uint64_t bits = state->own.flood.painted[word]; bits != 0; bits &= bits - 1) {
            left--;
        }
    }
    return left;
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

/* The index of the cheapest cell that touches the piece. */
static int32_t cheapest_touching(const Grid *grid, const CheapestPaths *paths, Cell piece)
{
    Cell cells[TOUCHING_CELLS];
    const int32_t count = cells_touching(grid, piece, cells);
    int32_t best = grid_index(grid, piece);
    for (int32_t i = 0; i < count; i++) {
        const int32_t index = grid_index(grid, cells[i]);
        best = paths->price[index] < paths->price[best] ? index : best;
    }
    return best;
}

/* Finds the pool that needs the fewest more fills. It is searched from the exit, so that `paths` leads from
 * the returned cell, beside the player, towards the exit. */
static int32_t cheapest_pool(const Board *board, const State *state, CheapestPaths *paths)
{
    const Painting painting = {board, state};
    Cell cells[TOUCHING_CELLS];
    const int32_t count = cells_touching(&board->grid, board->exit, cells);
    cheapest_paths(paths, &board->grid, cells, count, fills_for_step, &painting);
    return cheapest_touching(&board->grid, paths, board->start);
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
    const int32_t pots = board->own.flood.pots;
    return (night_is_later(board->night) ? pots >= board->par : pots == 0) ||
           FAIL(failure, "level 2 has no pots on the first night, and enough to win on the others");
}

static bool scatter(Board *board, Random *random)
{
    grid_scatter_walls(&board->grid, PERMILLE / 2, random);
    board->start = grid_random_cell_of(&board->grid, TILE_GREEN, random);
    board->exit = grid_random_cell_of(&board->grid, TILE_BLUE, random);
    Failure failure;
    return board_prepare(board, &failure);
}

static bool generate(Board *board, Generation *generation)
{
    if (!grid_create(&board->grid, ROWS, COLUMNS, TILE_GREEN)) {
        return false;
    }
    do {
        if (!scatter(board, &generation->random)) {
            return false;
        }
    } while (board->par < MIN_PAR);
    return true;
}

/* A fill's setback is how much farther from the exit its region stays than the one before it. This gives each
 * region the worst setback on the easiest of its best chains, working outwards from the exit. Below 0, a
 * player could find that chain by only ever heading for the exit. */
static void measure_setbacks(const Board *board, const CheapestPaths *paths, int32_t most_fills,
                             int32_t setbacks[CHEAPEST_MAX_CELLS])
{
    const Grid *grid = &board->grid;
    const int32_t *regions = board->own.flood.regions.numbers;
    int32_t gaps[CHEAPEST_MAX_CELLS];
    for (int32_t i = 0; i < CHEAPEST_MAX_CELLS; i++) {
        gaps[i] = setbacks[i] = INT32_MAX;
    }
    for (int32_t i = 0; i < grid_area(grid); i++) {
        gaps[regions[i]] = min_int(gaps[regions[i]], cell_distance(grid_cell(grid, i), board->exit));
        setbacks[regions[i]] = paths->price[i] == 1 ? -1 : INT32_MAX;
    }
    for (int32_t fills = 2; fills <= most_fills; fills++) {
        for (int32_t i = 0; i < grid_area(grid); i++) {
            Cell cells[TOUCHING_CELLS];
            const int32_t count =
                paths->price[i] == fills ? cells_touching(grid, grid_cell(grid, i), cells) : 0;
            for (int32_t n = 0; n < count; n++) {
                const int32_t next = grid_index(grid, cells[n]);
                if (paths->price[next] < fills) {
                    const int32_t worst =
                        max_int(setbacks[regions[next]], gaps[regions[next]] - gaps[regions[i]]);
                    setbacks[regions[i]] = min_int(setbacks[regions[i]], worst);
                }
            }
        }
    }
}

static int32_t setback_of_start(const Board *board, const CheapestPaths *paths, const int32_t *setbacks,
                                int32_t par)
{
    Cell cells[TOUCHING_CELLS];
    int32_t least = INT32_MAX;
    for (int32_t n = cells_touching(&board->grid, board->start, cells); n-- > 0;) {
        if (paths->price[grid_index(&board->grid, cells[n])] == par) {
            least = min_int(least, setbacks[regions_at(&board->own.flood.regions, cells[n])]);
        }
    }
    return least;
}

static Work draw_night(Board *board, Generation *generation)
{
    enum { STARTS = 60, PAR_RANGE = 1 };
    const Night *night = night_of(board->night);
    board->own.flood.pots = MOST_POTS;
    if ((board->grid.tiles == NULL && !grid_create(&board->grid, ROWS, COLUMNS, TILE_GREEN)) ||
        !scatter(board, &generation->random)) {
        return WORK_FAILED;
    }
    State unpainted;
    CheapestPaths paths;
    level_begin(board, &unpainted);
    cheapest_pool(board, &unpainted, &paths);
    int32_t setbacks[CHEAPEST_MAX_CELLS];
    measure_setbacks(board, &paths, night->flood_least_par + PAR_RANGE, setbacks);
    for (int32_t i = 0; i < STARTS; i++) {
        board->start = grid_random_cell_of(&board->grid, TILE_GREEN, &generation->random);
        const int32_t par = paths.price[cheapest_touching(&board->grid, &paths, board->start)];
        if (par >= night->flood_least_par && par <= night->flood_least_par + PAR_RANGE &&
            setback_of_start(board, &paths, setbacks, par) >= night->flood_setback) {
            Failure failure;
            board->own.flood.pots = par + night->flood_spare_pots;
            return board_prepare(board, &failure) ? WORK_DONE : WORK_FAILED;
        }
    }
    return WORK_GOES_ON;
}

static Verdict check(const Board *board, const State *state, Action action)
{
    const bool fills = action.kind == ACTION_FILL && grid_contains(&board->grid, action.cell) &&
                       !flood_is_painted(board, state, action.cell);
    return fills ? VERDICT_ALLOWED : VERDICT_IGNORED;
}

static void fill(const Board *board, State *state, Action action, Events *events)
{
    paint(state, regions_at(&board->own.flood.regions, action.cell));
    state->moves++;
    events_add(events, EVENT_PAINTED, action.cell);
}

static Outcome judge(const Board *board, const State *state)
{
    const bool is_dry = board->own.flood.pots > 0 && flood_pots_left(board, state) == 0;
    return fills_needed(board, state) == 0 ? OUTCOME_WON : is_dry ? OUTCOME_OUT_OF_STEPS : OUTCOME_PLAYING;
}

static bool is_doomed(const Board *board, const State *state)
{
    return board->own.flood.pots > 0 && state->outcome == OUTCOME_PLAYING &&
           fills_needed(board, state) > flood_pots_left(board, state);
}

static void plan_fills(const Board *board, const State *state, Plan *plan)
{
    if (is_doomed(board, state)) {
        plan->result = PLAN_IMPOSSIBLE;
        return;
    }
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
    {"pots", LINE_LIMIT, offsetof(Board, own.flood.pots), MOST_POTS, .noun = "pots"},
};

static uint64_t hash_board(const Board *board)
{
    const uint64_t plain = format1_hash_plain_board(board);
    return board->own.flood.pots > 0 ? hash_add(plain, (uint64_t)board->own.flood.pots) : plain;
}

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
    .draw_night = draw_night,
    .word = "flood",
    .tile_letters = " _",
    .hash_board = hash_board,
    .hash_state = hash_state,
    .unprepare = unprepare,
    .letter_at = letter_at,
    .lines = LINES,
    .line_count = COUNT_OF(LINES),
    .prepare = prepare,
    .check = check,
    .act = fill,
    .judge = judge,
    .is_doomed = is_doomed,
    .plan = plan_fills,
};
