/* Why the rounds give the fewest moves: a path is as long as the estimate at its start, plus two for each
 * move away from the goal, since each such move must be made up for. Round r reaches exactly the cells that
 * need r moves away, so the first round to reach the goal gives its distance, and no cell need store one.
 *
 * The grid is cut into chunks of 8 by 8 cells, a bit for each, and a few shifts move a chunk's cells
 * together. A cell is reached at most once, so at worst a search is linear in the cells, like breadth-first
 * search. On open ground it looks at little more than the chunks between its ends. */
#include "maze/search.h"

#include "base/array.h"

enum {
    CHUNK_SIDE = 8,
    CHUNK_LAST = CHUNK_SIDE - 1,
    MOVES_PER_ROUND = 2,
    SIDES = 3, /* a chunk lies before the goal's, level with it, or after it */
    TURNS = 2, /* only two rounds have cells waiting, this one and the next: they take turns at two stacks */
};

/* A set of cells in a chunk, one bit a cell in reading order, so that one shift moves them all. */
typedef uint64_t CellBits;

/* Which moves lead toward the goal, by direction. */
typedef struct {
    CellBits within[DIRECTION_COUNT]; /* the cells at which such moves end, of those that stay in the chunk */
    bool leaving[DIRECTION_COUNT];
} Bearings;

typedef struct {
    CellBits floor;
    Cell corner;
    CellBits open;           /* floor that the search has not reached */
    CellBits waiting[TURNS]; /* not empty exactly while the chunk is on that turn's stack */
    const Bearings *bearings;
} Chunk;

struct AStar {
    Chunk *chunks; /* in a frame of empty ones, so that no move needs a test of bounds */
    ptrdiff_t width;
    /* A stack holds a chunk at most once, so it has room for all, above a NULL that marks its bottom. */
    Chunk **stacks[TURNS];
    Chunk **reached; /* what the search must put back, so that a short one costs little on a large grid */
    Bearings bearings[SIDES][SIDES];
    int64_t visits;
};

typedef struct {
    Chunk **top;
    ptrdiff_t turn;
} Waiting;

/* It is a local of one function, so that the compiler can keep it in registers. */
typedef struct {
    AStar *astar;
    const Chunk *goal;
    int32_t round;
    Waiting now;
    Waiting next;
    Chunk **reached;
} Search;

/* The cell's bit in whichever chunk holds it. */
static inline CellBits chunk_bit(Cell cell)
{
    return (CellBits)1 << (cell.row % CHUNK_SIDE * CHUNK_SIDE + cell.column % CHUNK_SIDE);
}

/* The first `count` rows: none for a count below 1, all for one above 7. */
static inline CellBits chunk_first_rows(int32_t count)
{
    return count >= CHUNK_SIDE ? UINT64_MAX : ((CellBits)1 << (max_int(count, 0) * CHUNK_SIDE)) - 1;
}

/* Likewise for columns. */
static inline CellBits chunk_first_columns(int32_t count)
{
    const CellBits first_of_each_row = UINT64_MAX / UINT8_MAX;
    return first_of_each_row * ((1U << clamp_int(count, 0, CHUNK_SIDE)) - 1);
}

/* Where the cells stand after one move, leaving out those that it takes out of the chunk. */
static inline CellBits chunk_move(CellBits cells, Direction direction)
{
    switch (direction) {
    case DIRECTION_LEFT:
        return cells >> 1 & chunk_first_columns(CHUNK_LAST);
    case DIRECTION_UP:
        return cells >> CHUNK_SIDE;
    case DIRECTION_RIGHT:
        return cells << 1 & ~chunk_first_columns(1);
    default:
        return cells << CHUNK_SIDE;
    }
}

/* Where those that were left out stand in the next chunk. */
static inline CellBits chunk_cross(CellBits cells, Direction direction)
{
    switch (direction) {
    case DIRECTION_LEFT:
        return (cells & chunk_first_columns(1)) << CHUNK_LAST;
    case DIRECTION_UP:
        return cells << (CHUNK_LAST * CHUNK_SIDE);
    case DIRECTION_RIGHT:
        return cells >> CHUNK_LAST & chunk_first_columns(1);
    default:
        return cells >> (CHUNK_LAST * CHUNK_SIDE);
    }
}

static inline Chunk *chunk_at(const AStar *astar, Cell cell)
{
    return &astar->chunks[(cell.row / CHUNK_SIDE + 1) * astar->width + cell.column / CHUNK_SIDE + 1];
}

static void read_chunk(Chunk *chunk, const Grid *grid, Cell corner)
{
    const int32_t rows = min_int(CHUNK_SIDE, grid->rows - corner.row);
    const int32_t columns = min_int(CHUNK_SIDE, grid->columns - corner.column);
    CellBits floor = 0;
    for (int32_t row = 0; row < rows; row++) {
        const uint8_t *tiles = &grid->tiles[grid_index(grid, corner) + row * grid->columns];
        for (int32_t column = 0; column < columns; column++) {
            floor |= (CellBits)(tiles[column] == TILE_FLOOR) << (row * CHUNK_SIDE + column);
        }
    }
    *chunk = (Chunk){.floor = floor, .corner = corner, .open = floor};
}

static int32_t framed_chunks(int32_t cells)
{
    return (cells + CHUNK_LAST) / CHUNK_SIDE + 2;
}

AStar *astar_create(const Grid *grid)
{
    AStar *astar = array_new(1, sizeof *astar);
    if (astar == NULL) {
        return NULL;
    }
    const int32_t count = framed_chunks(grid->rows) * framed_chunks(grid->columns);
    astar->width = framed_chunks(grid->columns);
    astar->chunks = array_new(count, sizeof(Chunk));
    astar->stacks[0] = array_new(count, sizeof(Chunk *));
    astar->stacks[1] = array_new(count, sizeof(Chunk *));
    astar->reached = array_new(count, sizeof(Chunk *));
    if (astar->chunks == NULL || astar->stacks[0] == NULL || astar->stacks[1] == NULL ||
        astar->reached == NULL) {
        astar_free(astar);
        return NULL;
    }
    for (Cell corner = {0, 0}; corner.row < grid->rows; corner.row += CHUNK_SIDE) {
        for (corner.column = 0; corner.column < grid->columns; corner.column += CHUNK_SIDE) {
            read_chunk(chunk_at(astar, corner), grid, corner);
        }
    }
    return astar;
}

void astar_free(AStar *astar)
{
    if (astar != NULL) {
        free(astar->chunks);
        free(astar->stacks[0]);
        free(astar->stacks[1]);
        free(astar->reached);
        free(astar);
    }
}

/* `goal` is counted from the chunk's corner. */
static inline Bearings bearings_to(Cell goal)
{
    const CellBits right_of_goal = ~chunk_first_columns(goal.column + 1);
    const CellBits below_goal = ~chunk_first_rows(goal.row + 1);
    return (Bearings){
        .within = {chunk_move(right_of_goal, DIRECTION_LEFT), chunk_move(below_goal, DIRECTION_UP),
                   chunk_move(chunk_first_columns(goal.column), DIRECTION_RIGHT),
                   chunk_move(chunk_first_rows(goal.row), DIRECTION_DOWN)},
        .leaving = {goal.column < 0, goal.row < 0, goal.column >= CHUNK_SIDE, goal.row >= CHUNK_SIDE},
    };
}

/* All chunks on one side of the goal's have the same bearings as the nearest of them. */
static void take_bearings(AStar *astar, Cell goal)
{
    const Cell inside = {goal.row & CHUNK_LAST, goal.column & CHUNK_LAST};
    for (int32_t row = 0; row < SIDES; row++) {
        for (int32_t column = 0; column < SIDES; column++) {
            const Cell seen = {inside.row + (1 - row) * CHUNK_SIDE,
                               inside.column + (1 - column) * CHUNK_SIDE};
            astar->bearings[row][column] = bearings_to(seen);
        }
    }
}

static inline int32_t side_of(int32_t place, int32_t goal)
{
    return (place >= goal) + (place > goal);
}

static inline void offer(Waiting *waiting, Chunk *chunk, CellBits cells)
{
    if (cells != 0) {
        if (chunk->waiting[waiting->turn] == 0) {
            *++waiting->top = chunk;
        }
        chunk->waiting[waiting->turn] |= cells;
    }
}

/* Offers the next chunk in the direction those of the cells that can cross into it. */
static inline void leave(Search *search, Chunk *chunk, CellBits cells, Direction direction)
{
    const Cell step = cell_step((Cell){0, 0}, direction);
    Chunk *into = chunk + step.row * search->astar->width + step.column;
    cells = chunk_cross(cells, direction) & into->open;
    if (chunk->bearings->leaving[direction]) {
        offer(&search->now, into, cells);
    } else {
        offer(&search->next, into, cells);
    }
}

static inline CellBits move_toward(CellBits cells, const Bearings *bearings)
{
    const CellBits *ends = bearings->within;
    return (cells >> 1 & ends[DIRECTION_LEFT]) | (cells >> CHUNK_SIDE & ends[DIRECTION_UP]) |
           (cells << 1 & ends[DIRECTION_RIGHT]) | (cells << CHUNK_SIDE & ends[DIRECTION_DOWN]);
}

static inline CellBits move_anywhere(CellBits cells)
{
    return chunk_move(cells, DIRECTION_LEFT) | chunk_move(cells, DIRECTION_UP) |
           chunk_move(cells, DIRECTION_RIGHT) | chunk_move(cells, DIRECTION_DOWN);
}

/* Reaches `cells`, and all in the chunk that lies toward the goal from them, and offers their neighbours. */
static inline void visit(Search *search, Chunk *chunk, CellBits cells)
{
    /* Only on the first visit, so that the chunk is listed once. */
    if (chunk->open == chunk->floor) {
        const Cell goal = search->goal->corner;
        *++search->reached = chunk;
        chunk->bearings =
            &search->astar
                 ->bearings[side_of(chunk->corner.row, goal.row)][side_of(chunk->corner.column, goal.column)];
    }
    CellBits open = chunk->open;
    do {
        open ^= cells;
        cells = move_toward(cells, chunk->bearings) & open;
    } while (cells != 0);
    cells = chunk->open ^ open;
    chunk->open = open;
    /* The moves toward the goal are used up, so what is still open beside these cells lies a move away. */
    offer(&search->next, chunk, move_anywhere(cells) & open);
    leave(search, chunk, cells, DIRECTION_LEFT);
    leave(search, chunk, cells, DIRECTION_UP);
    leave(search, chunk, cells, DIRECTION_RIGHT);
    leave(search, chunk, cells, DIRECTION_DOWN);
    search->astar->visits++;
}

/* Goes on to the next round in which a cell waits. False if there is none. */
static inline bool next_round(Search *search)
{
    const Waiting emptied = search->now;
    search->now = search->next;
    search->next = emptied;
    search->round++;
    return *search->now.top != NULL;
}

/* True as soon as the goal is reached. */
static inline bool run_rounds(Search *search, CellBits goal)
{
    while (*search->now.top != NULL || next_round(search)) {
        Chunk *chunk = *search->now.top--;
        const CellBits cells = chunk->waiting[search->now.turn] & chunk->open;
        chunk->waiting[search->now.turn] = 0;
        if (cells != 0) {
            visit(search, chunk, cells);
            if (chunk == search->goal && (chunk->open & goal) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* Leaves the stack's chunks as they were before the search. */
static inline void put_back(Chunk **top)
{
    for (; *top != NULL; top--) {
        Chunk *chunk = *top;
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
    Search search = {.astar = astar,
                     .goal = chunk_at(astar, to),
                     .now = {astar->stacks[0], 0},
                     .next = {astar->stacks[1], 1},
                     .reached = astar->reached};
    take_bearings(astar, to);
    offer(&search.now, chunk_at(astar, from), chunk_bit(from));
    const bool found = run_rounds(&search, chunk_bit(to));
    put_back(search.now.top);
    put_back(search.next.top);
    put_back(search.reached);
    return found ? cell_distance(from, to) + search.round * MOVES_PER_ROUND : UNREACHED;
}
