/* Why the rounds give the fewest moves: a path is as long as the estimate at its start, plus two for each
 * move away from the goal, since each such move must be made up for. Round r reaches exactly the cells that
 * need r moves away, so the first round to reach the goal gives its distance, and no cell need store one.
 *
 * The grid is cut into chunks of 8 by 8 cells, a bit for each, and a few shifts move a chunk's cells
 * together. A cell is reached at most once, so at worst a search is linear in the cells, like breadth-first
 * search. On open ground it looks at little more than the chunks between its ends. */
#include "maze/astar.h"

#include "maze/search/chunk.h"

/* Only two rounds have cells waiting, this one and the next, so they take turns at two stacks. */
enum { TURNS = 2, MOVES_PER_ROUND = 2 };

typedef struct {
    CellBits floor;
    CellBits open;           /* floor that this search has not reached */
    CellBits waiting[TURNS]; /* not empty exactly while the chunk is on that turn's stack */
    Cell corner;
} Chunk;

/* Holds a chunk at most once, so it has room for all and never grows. */
typedef struct {
    Chunk **chunks;
    ptrdiff_t count;
} ChunkStack;

struct AStar {
    Chunk *chunks; /* in a frame of empty ones, so that no move needs a test of bounds */
    int32_t width;
    ChunkStack waiting[TURNS];
    ChunkStack reached; /* what the search must put back, so that a short one costs little on a large grid */
    int64_t visits;
};

static Chunk *chunk_of(const AStar *astar, Cell cell)
{
    return &astar->chunks[(cell.row / CHUNK_SIDE + 1) * astar->width + cell.column / CHUNK_SIDE + 1];
}

static void copy_floor(AStar *astar, const Grid *grid, uint8_t tile, Cell corner)
{
    const int32_t rows = min_int(CHUNK_SIDE, grid->rows - corner.row);
    const int32_t columns = min_int(CHUNK_SIDE, grid->columns - corner.column);
    const uint8_t *tiles = &grid->tiles[grid_index(grid, corner)];
    CellBits floor = 0;
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t column = 0; column < columns; column++) {
            floor |= (CellBits)(tiles[row * grid->columns + column] == tile) << (row * CHUNK_SIDE + column);
        }
    }
    *chunk_of(astar, corner) = (Chunk){.floor = floor, .open = floor, .corner = corner};
}

static int32_t framed_chunks(int32_t cells)
{
    return (cells + CHUNK_LAST) / CHUNK_SIDE + 2;
}

static bool stack_create(ChunkStack *stack, int32_t capacity)
{
    stack->chunks = array_new(capacity, sizeof(Chunk *));
    return stack->chunks != NULL;
}

AStar *astar_create(const Grid *grid, uint8_t tile)
{
    AStar *astar = array_new(1, sizeof *astar);
    if (astar == NULL) {
        return NULL;
    }
    astar->width = framed_chunks(grid->columns);
    const int32_t count = framed_chunks(grid->rows) * astar->width;
    astar->chunks = array_new(count, sizeof *astar->chunks);
    if (astar->chunks == NULL || !stack_create(&astar->waiting[0], count) ||
        !stack_create(&astar->waiting[1], count) || !stack_create(&astar->reached, count)) {
        astar_free(astar);
        return NULL;
    }
    for (int32_t row = 0; row < grid->rows; row += CHUNK_SIDE) {
        for (int32_t column = 0; column < grid->columns; column += CHUNK_SIDE) {
            copy_floor(astar, grid, tile, (Cell){row, column});
        }
    }
    return astar;
}

void astar_free(AStar *astar)
{
    if (astar != NULL) {
        free(astar->chunks);
        free(astar->waiting[0].chunks);
        free(astar->waiting[1].chunks);
        free(astar->reached.chunks);
        free(astar);
    }
}

static inline void offer(AStar *astar, int32_t turn, Chunk *chunk, CellBits cells)
{
    cells &= chunk->open;
    if (cells != 0) {
        if (chunk->waiting[turn] == 0) {
            astar->waiting[turn].chunks[astar->waiting[turn].count++] = chunk;
        }
        chunk->waiting[turn] |= cells;
    }
}

/* The cells of one chunk from which a move in each direction leads toward the goal. */
typedef struct {
    CellBits left;
    CellBits up;
    CellBits right;
    CellBits down;
} Bearings;

static inline Bearings bearings_of(const Chunk *chunk, Cell goal)
{
    const int32_t row = goal.row - chunk->corner.row;
    const int32_t column = goal.column - chunk->corner.column;
    return (Bearings){~chunk_first_columns(column + 1), ~chunk_first_rows(row + 1),
                      chunk_first_columns(column), chunk_first_rows(row)};
}

static inline CellBits move_along(CellBits cells, Bearings bearings)
{
    return chunk_move(cells & bearings.left, DIRECTION_LEFT) | chunk_move(cells & bearings.up, DIRECTION_UP) |
           chunk_move(cells & bearings.right, DIRECTION_RIGHT) |
           chunk_move(cells & bearings.down, DIRECTION_DOWN);
}

static inline void cross(AStar *astar, int32_t turn, Chunk *into, Direction direction, CellBits cells,
                         CellBits toward)
{
    if ((chunk_cross(cells, direction) & into->open) != 0) {
        offer(astar, turn, into, chunk_cross(cells & toward, direction));
        offer(astar, 1 - turn, into, chunk_cross(cells & ~toward, direction));
    }
}

/* Reaches `cells`, and all in the chunk that lies toward the goal from them, and offers their neighbours. */
static void spread(AStar *astar, int32_t turn, Chunk *chunk, CellBits cells, Cell goal)
{
    /* Only on the first visit, so that the chunk is listed once. */
    if (chunk->open == chunk->floor) {
        astar->reached.chunks[astar->reached.count++] = chunk;
    }
    const Bearings toward = bearings_of(chunk, goal);
    for (CellBits front = cells; front != 0; front = move_along(front, toward) & chunk->open) {
        cells |= front;
        chunk->open &= ~front;
    }
    /* The moves toward the goal are used up, so whatever is still open beside these cells lies a move
     * away. */
    const Bearings anywhere = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    offer(astar, 1 - turn, chunk, move_along(cells, anywhere));
    cross(astar, turn, chunk - 1, DIRECTION_LEFT, cells, toward.left);
    cross(astar, turn, chunk - astar->width, DIRECTION_UP, cells, toward.up);
    cross(astar, turn, chunk + 1, DIRECTION_RIGHT, cells, toward.right);
    cross(astar, turn, chunk + astar->width, DIRECTION_DOWN, cells, toward.down);
}

/* True as soon as the goal is reached. */
static bool run_round(AStar *astar, int32_t turn, Cell goal)
{
    const Chunk *goal_chunk = chunk_of(astar, goal);
    const CellBits goal_bit = chunk_bit(goal);
    ChunkStack *stack = &astar->waiting[turn];
    while (stack->count > 0 && (goal_chunk->open & goal_bit) != 0) {
        Chunk *chunk = stack->chunks[--stack->count];
        const CellBits cells = chunk->waiting[turn] & chunk->open;
        chunk->waiting[turn] = 0;
        if (cells != 0) {
            spread(astar, turn, chunk, cells, goal);
            astar->visits++;
        }
    }
    return (goal_chunk->open & goal_bit) == 0;
}

static void put_back(ChunkStack *stack)
{
    while (stack->count > 0) {
        Chunk *chunk = stack->chunks[--stack->count];
        chunk->open = chunk->floor;
        chunk->waiting[0] = chunk->waiting[1] = 0;
    }
}

int64_t astar_visits(const AStar *astar)
{
    return astar->visits;
}

int32_t astar_moves(AStar *astar, Cell from, Cell to)
{
    int32_t moves = UNREACHED;
    offer(astar, 0, chunk_of(astar, from), chunk_bit(from));
    for (int32_t round = 0; moves == UNREACHED && astar->waiting[round % TURNS].count > 0; round++) {
        if (run_round(astar, round % TURNS, to)) {
            moves = cell_distance(from, to) + round * MOVES_PER_ROUND;
        }
    }
    put_back(&astar->waiting[0]);
    put_back(&astar->waiting[1]);
    put_back(&astar->reached);
    return moves;
}
