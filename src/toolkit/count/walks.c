/* Dynamic programming over the moves. How a walk can go on depends on where it stands and on the squares that
 * it must not enter again. But with few moves to spare, it cannot go back far and still reach a goal, so it
 * may forget all but its last few squares. Walks that stand on the same square and remember the same ones
 * have the same future, and a table keeps only their number. With nothing to spare they remember nothing, and
 * the table is Pascal's triangle. The work is linear in the squares, and exponential in the moves to spare.
 */
#include "toolkit/count/methods.h"

#include "base/array.h"

/* A pattern is the square where a walk stands, then those that it remembers in rising order, then zeroes. */
enum { MOST_WORDS = 256, SQUARES_PER_WORD = 2, LIMBS_PER_EFFORT = 4, WALK_EFFORT = 3 };

/* A square's code has this bit if a walk could come back to it from elsewhere than the next square. */
enum { CODE_FORK = 1, CODE_STEP = 2 };

typedef union {
    uint64_t words[MOST_WORDS];
    uint32_t codes[MOST_WORDS * SQUARES_PER_WORD];
} Memory;

static uint32_t code_of(const Maze *maze, Cell cell)
{
    int32_t exits = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        exits += grid_is_floor(&maze->grid, cell_step(cell, direction));
    }
    const bool fork = exits > 2 || cell_equal(cell, maze->start);
    return (uint32_t)((cell.row * GRID_MAX_SIDE + cell.column + 1) * CODE_STEP + (fork ? CODE_FORK : 0));
}

static Cell square_of(uint32_t code)
{
    const uint32_t number = code / CODE_STEP - 1;
    return (Cell){(int32_t)(number / GRID_MAX_SIDE), (int32_t)(number % GRID_MAX_SIDE)};
}

bool walks_begin(Walks *walks, const Reach *reach, Allowance *allowance)
{
    *walks = (Walks){.reach = reach, .allowance = allowance, .longest = 1};
    const Memory first = {.codes = {code_of(&reach->maze, reach->maze.start)}};
    return table_begin(&walks->after, first.words, 1, allowance);
}

static bool could_return(const Walks *walks, Cell from, Cell to)
{
    const Distances *to_goal = &walks->reach->to_goal;
    const int32_t onward = distances_at(to_goal, to);
    const int32_t back = max_int(cell_distance(from, to), abs(onward - distances_at(to_goal, from)));
    return walks->moves + back + onward <= walks->reach->max_moves;
}

/* Files the walk as it is after moving to `next`, unless it has been there. */
static void move_to(Walks *walks, const Memory *old, Cell next, const Limb *number)
{
    Memory moved;
    memset(moved.words, 0, (size_t)walks->after.words * sizeof(uint64_t));
    moved.codes[0] = code_of(&walks->reach->maze, next);
    int32_t count = 1;
    for (int32_t i = 1; i < walks->before.words * SQUARES_PER_WORD && old->codes[i] != 0; i++) {
        if (old->codes[i] == moved.codes[0]) {
            return;
        }
        if ((old->codes[i] & CODE_FORK) != 0 && could_return(walks, next, square_of(old->codes[i]))) {
            moved.codes[count++] = old->codes[i];
        }
    }
    if (could_return(walks, next, square_of(old->codes[0]))) {
        int32_t at = count++;
        for (; at > 1 && moved.codes[at - 1] > old->codes[0]; at--) {
            moved.codes[at] = moved.codes[at - 1];
        }
        moved.codes[at] = old->codes[0];
    }
    walks->longest = max_int(walks->longest, count);
    table_add(&walks->after, moved.words, walks->after.words, number);
}

static bool carry(Walks *walks, int32_t entry)
{
    Memory old;
    memcpy(old.words, table_pattern(&walks->before, entry), (size_t)walks->before.words * sizeof(uint64_t));
    const Limb *number = table_sum(&walks->before, entry);
    bool good = table_reserve(&walks->after, DIRECTION_COUNT, walks->allowance);
    for (Direction direction = 0; good && direction < DIRECTION_COUNT; direction++) {
        const Cell next = cell_step(square_of(old.codes[0]), direction);
        const int32_t onward = distances_at(&walks->reach->to_goal, next);
        if (walks->moves + onward > walks->reach->max_moves) {
            continue;
        }
        if (onward == 0) {
            good = natural_add_product(&walks->solutions, number, walks->after.limbs - 1, 1, 0,
                                       walks->allowance);
        } else {
            move_to(walks, &old, next, number);
        }
    }
    return good;
}

static bool begin_move(Walks *walks)
{
    const int32_t words = walks->longest / SQUARES_PER_WORD + 1; /* room for one square more */
    if (words > MOST_WORDS) {
        walks->allowance->exceeded = true;
        return false;
    }
    walks->done = walks->after.count == 0;
    walks->moves++;
    walks->carried = 0;
    walks->longest = 0;
    return table_turn(&walks->before, &walks->after, words, walks->allowance);
}

bool walks_step(Walks *walks, int32_t effort)
{
    bool good = true;
    while (good && effort > 0 && !walks->done) {
        const int32_t cleared = table_clear_some(&walks->after);
        if (cleared > 0) {
            effort -= 1 + cleared / TABLE_BUCKETS_PER_EFFORT;
        } else if (walks->carried < walks->before.count) {
            effort -= WALK_EFFORT + walks->after.words + walks->after.limbs / LIMBS_PER_EFFORT;
            good = carry(walks, walks->carried++);
        } else {
            good = begin_move(walks);
        }
    }
    return good;
}

void walks_free(Walks *walks)
{
    if (walks->allowance != NULL) {
        table_free(&walks->before, walks->allowance);
        table_free(&walks->after, walks->allowance);
        natural_free(&walks->solutions, walks->allowance);
    }
}
