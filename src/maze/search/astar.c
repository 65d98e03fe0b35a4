/* Why the rounds give the fewest moves: a path is as long as the estimate at its start, plus two for each
 * move away from the goal, since each such move must be made up for. Round r reaches exactly the cells that
 * need r moves away, so the first round to reach the goal gives its distance, and no cell need store one.
 *
 * The grid is cut into chunks of 8 by 8 cells, a bit for each, and a few shifts move a chunk's cells
 * together. A cell is reached at most once, so at worst a search is linear in the cells, like breadth-first
 * search. On open ground it looks at little more than the chunks between its ends.
 *
 * A corridor that leads away from the goal would take a round for each cell. But whoever enters a lane
 * (chunk_map.h) can leave only by the corridor's far end, and can as well move sideways there. So unless the
 * goal is level with it, a lane is passed without a visit: at once if it leads toward the goal, and otherwise
 * in eight rounds. All that pass away take equally long, so a plain queue keeps them in order of arrival. */
#include "maze/astar.h"

#include "maze/search/chunk_map.h"

enum {
    MOVES_PER_ROUND = 2,
    SIDES = 3,          /* a chunk lies before the goal's, level with it, or after it */
    MOST_PASSING = 256, /* any more walk their lanes cell by cell */
    VISIT_WORK = 4,     /* these two as AStarCost counts work */
    PASSING_WORK = 2,
};

/* Which moves lead toward the goal, by direction. */
typedef struct Bearings {
    CellBits within[DIRECTION_COUNT]; /* the cells at which such moves end, of those that stay in the chunk */
    bool leaving[DIRECTION_COUNT];
} Bearings;

/* Cells that are passing a lane, away from the goal, and where and when they will come out. */
typedef struct {
    Chunk *chunk;
    CellBits cells;
    int32_t round;
    Direction direction;
} Passing;

struct AStar {
    ChunkMap map;
    /* A stack holds a chunk at most once, so it has room for all, above a NULL that marks its bottom. */
    Chunk **stacks[TURNS];
    Chunk **reached; /* what the search must put back, so that a short one costs little on a large grid */
    Bearings bearings[SIDES][SIDES];
    Passing passing[MOST_PASSING]; /* a ring */
    AStarCost cost;
};

/* Only two rounds have cells waiting, this one and the next, so they take turns at the two stacks. */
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
    uint32_t passed; /* these two count round the ring */
    uint32_t entered;
} Search;

AStar *astar_create(const Grid *grid, uint8_t tile)
{
    AStar *astar = array_new(1, sizeof *astar);
    if (astar == NULL || !chunk_map_create(&astar->map, grid, tile)) {
        free(astar);
        return NULL;
    }
    astar->stacks[0] = array_new(astar->map.count, sizeof(Chunk *));
    astar->stacks[1] = array_new(astar->map.count, sizeof(Chunk *));
    astar->reached = array_new(astar->map.count, sizeof(Chunk *));
    if (astar->stacks[0] == NULL || astar->stacks[1] == NULL || astar->reached == NULL) {
        astar_free(astar);
        return NULL;
    }
    return astar;
}

void astar_free(AStar *astar)
{
    if (astar != NULL) {
        chunk_map_free(&astar->map);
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

/* A chunk's bearings are set only on a visit, so this goes by its corner. */
static inline bool is_level_with_goal(const Search *search, const Chunk *chunk, Direction direction)
{
    const Cell goal = search->goal->corner;
    const bool sideways = axis_of(direction) == axis_of(DIRECTION_LEFT);
    return sideways ? chunk->corner.column == goal.column : chunk->corner.row == goal.row;
}

static inline void enter_toward(Search *search, Chunk *chunk, CellBits cells, Direction direction)
{
    const int32_t axis = axis_of(direction);
    while ((cells & chunk->lanes[axis]) != 0 && !is_level_with_goal(search, chunk, direction)) {
        offer(&search->now, chunk, cells & ~chunk->lanes[axis]);
        cells &= chunk->lanes[axis];
        chunk = chunk_map_next(&search->astar->map, chunk, direction);
    }
    offer(&search->now, chunk, cells);
}

/* Returns those of the cells that stay in the chunk, which they enter in the given round. */
static inline CellBits enter_away(Search *search, Chunk *chunk, CellBits cells, Direction direction,
                                  int32_t round)
{
    const CellBits passing = cells & chunk->lanes[axis_of(direction)];
    if (passing == 0 || search->entered - search->passed == MOST_PASSING) {
        return cells;
    }
    search->astar->passing[search->entered++ % MOST_PASSING] = (Passing){
        chunk_map_next(&search->astar->map, chunk, direction), passing, round + CHUNK_SIDE, direction};
    return cells ^ passing;
}

static inline void leave(Search *search, Chunk *chunk, CellBits cells, Direction direction)
{
    Chunk *into = chunk_map_next(&search->astar->map, chunk, direction);
    cells = chunk_cross(cells, direction) & into->open;
    if (cells == 0) {
        return;
    }
    if (chunk->bearings->leaving[direction]) {
        enter_toward(search, into, cells, direction);
    } else {
        offer(&search->next, into, enter_away(search, into, cells, direction, search->round + 1));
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
    search->astar->cost.work += VISIT_WORK;
}

/* Goes on to the next round in which a cell waits. False if there is none. */
static inline bool next_round(Search *search)
{
    const Waiting emptied = search->now;
    search->now = search->next;
    search->next = emptied;
    search->round++;
    while (search->passed != search->entered) {
        const Passing out = search->astar->passing[search->passed % MOST_PASSING];
        if (out.round > search->round && *search->now.top != NULL) {
            break;
        }
        search->round = out.round;
        search->passed++;
        offer(&search->now, out.chunk, enter_away(search, out.chunk, out.cells, out.direction, out.round));
    }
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

/* Returns how many cells had been reached in the stack's chunks. */
static inline int32_t put_back(Chunk **top)
{
    int32_t reached = 0;
    for (; *top != NULL; top--) {
        Chunk *chunk = *top;
        reached += chunk_count(chunk->floor ^ chunk->open);
        chunk->open = chunk->floor;
        chunk->waiting[0] = chunk->waiting[1] = 0;
    }
    return reached;
}

AStarCost astar_cost(const AStar *astar)
{
    return astar->cost;
}

int32_t astar_moves(AStar *astar, Cell from, Cell to)
{
    Search search = {.astar = astar,
                     .goal = chunk_map_at(&astar->map, to),
                     .now = {astar->stacks[0], 0},
                     .next = {astar->stacks[1], 1},
                     .reached = astar->reached};
    astar->cost.work = 0;
    take_bearings(astar, to);
    offer(&search.now, chunk_map_at(&astar->map, from), chunk_bit(from));
    const bool found = run_rounds(&search, chunk_bit(to));
    astar->cost.reached = put_back(search.now.top) + put_back(search.next.top) + put_back(search.reached);
    astar->cost.reached += (int64_t)search.passed * CHUNK_SIDE;
    astar->cost.work += (int64_t)search.passed * PASSING_WORK;
    return found ? cell_distance(from, to) + search.round * MOVES_PER_ROUND : UNREACHED;
}
