/* The sweep of sweep.c, with the moves used so far as part of each pattern. Behind the frontier a path is a
 * few loose pieces. At each junction it uses no corridor or two, and it is complete when the start's piece
 * meets a goal's with no piece left over. The whole maze is one sweep, since all its blocks draw on the same
 * limit.
 *
 * Two bounds keep the lengths few. The loose ends must still be joined in pairs, and a move changes the
 * distance to a goal by one at most; so pairing them off in order of that distance gives the fewest moves to
 * come, and a pattern that cannot afford those is dropped. And patterns so short that no way on could break
 * the limit are all given the same length. The work is the junctions times the patterns times the lengths of
 * each. */
#include "toolkit/count/methods.h"

#include "base/array.h"

/* Each slot says where the piece in that corridor has its other end. AT_SLOT is added to a slot's number. */
enum { UNUSED, AT_START, AT_GOAL, AT_SLOT };

enum {
    WORD_BYTES = sizeof(uint64_t),
    MOST_SUCCESSORS = 1 + 6, /* pass by, or begin a piece through two of four corridors */
    WHOLE_MAZE = 1,          /* the number of the one block */
    PATTERN_EFFORT = 2,
    LIMBS_PER_EFFORT = 8,
};

typedef union {
    uint64_t words[1 + FRONTIER_SLOTS / WORD_BYTES];
    struct {
        int32_t moves;
        uint8_t has_goal;
        uint8_t slots[FRONTIER_SLOTS];
    };
} Pieces;

static int32_t words_for(int32_t width)
{
    return ((int32_t)offsetof(Pieces, slots) + width + WORD_BYTES - 1) / WORD_BYTES;
}

bool lengths_begin(LengthSweep *sweep, const Reach *reach, const Junctions *junctions, Allowance *allowance)
{
    *sweep = (LengthSweep){
        .reach = reach,
        .allowance = allowance,
        .block = {WHOLE_MAZE, START_JUNCTION, 1, START_JUNCTION, START_JUNCTION, reach->maze.start}};
    static const Pieces NONE = {0};
    return frontier_create(&sweep->frontier, junctions, allowance) &&
           table_begin(&sweep->after, NONE.words, words_for(0), allowance);
}

/* Follows a corridor to the next junction or goal, and returns its moves; 0 if there is no corridor. */
static int32_t corridor_moves(const LengthSweep *sweep, Cell from, Direction heading)
{
    const Grid *grid = &sweep->reach->maze.grid;
    Cell cell = cell_step(from, heading);
    if (!grid_is_floor(grid, cell)) {
        return 0;
    }
    int32_t moves = 1;
    for (; sweep->frontier.junctions->numbers[grid_index(grid, cell)] == 0 &&
           distances_at(&sweep->reach->to_goal, cell) != 0;
         moves++) {
        const Direction back = direction_opposite(heading);
        for (heading = 0; heading == back || !grid_is_floor(grid, cell_step(cell, heading));) {
            heading++;
        }
        cell = cell_step(cell, heading);
    }
    return moves;
}

/* Measures a junction's corridors. Returns the most half moves that a path spends on them: a corridor between
 * two junctions is shared by both. */
static int32_t measure_corridors(const LengthSweep *sweep, int32_t number, int32_t moves[DIRECTION_COUNT])
{
    const Junction *junction = junction_at(sweep->frontier.junctions, number);
    int32_t longest = 0;
    int32_t second = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        moves[direction] = corridor_moves(sweep, junction->cell, direction);
        const int32_t halves = moves[direction] * (junction->links[direction] == NO_JUNCTION ? 2 : 1);
        second = max_int(second, min_int(longest, halves));
        longest = max_int(longest, halves);
    }
    return longest + second;
}

static void include_junction(LengthSweep *sweep, int32_t *effort)
{
    const Junctions *junctions = sweep->frontier.junctions;
    const int32_t number = sweep->included++;
    int32_t moves[DIRECTION_COUNT];
    const int32_t halves = measure_corridors(sweep, number, moves);
    sweep->half_moves_ahead += halves;
    *effort -= halves;
    if (number != START_JUNCTION) {
        junction_at(junctions, number)->block = WHOLE_MAZE;
        block_include(&sweep->block, junctions, number);
    }
    frontier_restart(&sweep->frontier, &sweep->block);
}

static void list_outlets(LengthSweep *sweep)
{
    const Crossing *crossing = &sweep->crossing;
    const int32_t *links = junction_at(sweep->frontier.junctions, crossing->junction)->links;
    int32_t moves[DIRECTION_COUNT];
    sweep->half_moves_ahead -= measure_corridors(sweep, crossing->junction, moves);
    sweep->outlet_count = 0;
    int32_t opened = 0; /* slots are opened in the order of the directions */
    for (int32_t i = 0; i < DIRECTION_COUNT; i++) {
        if (links[i] == NO_JUNCTION && moves[i] > 0) {
            sweep->outlets[sweep->outlet_count++] = (Outlet){AT_GOAL, moves[i]};
        } else if (opened < crossing->opened_count &&
                   links[i] == sweep->frontier.leads_to[crossing->opened[opened]]) {
            sweep->outlets[sweep->outlet_count++] =
                (Outlet){(uint8_t)(AT_SLOT + crossing->opened[opened++]), moves[i]};
        }
    }
}

static void insert_end(LengthSweep *sweep, int32_t end, int32_t junction)
{
    const int32_t to_goal =
        distances_at(&sweep->reach->to_goal, junction_at(sweep->frontier.junctions, junction)->cell);
    int32_t at = sweep->end_count++;
    for (; at > 0 && sweep->ends[at - 1].to_goal < to_goal; at--) {
        sweep->ends[at] = sweep->ends[at - 1];
    }
    sweep->ends[at] = (LooseEnd){(uint8_t)end, to_goal};
}

static bool begin_crossing(LengthSweep *sweep)
{
    if (!frontier_advance(&sweep->frontier, &sweep->crossing)) {
        sweep->allowance->exceeded = true;
        return false;
    }
    list_outlets(sweep);
    sweep->start_behind = sweep->start_behind || sweep->crossing.junction == START_JUNCTION;
    sweep->end_count = 0;
    if (!sweep->start_behind) {
        insert_end(sweep, AT_START, START_JUNCTION);
    }
    for (int32_t slot = 0; slot < sweep->frontier.width; slot++) {
        if (sweep->frontier.leads_to[slot] != NO_JUNCTION) {
            insert_end(sweep, AT_SLOT + slot, sweep->frontier.leads_to[slot]);
        }
    }
    sweep->carried = 0;
    return table_turn(&sweep->before, &sweep->after, words_for(sweep->frontier.width), sweep->allowance);
}

/* An end that is left without a partner has all the way to a goal to go. */
static int32_t fewest_moves_to_come(const LengthSweep *sweep, const Pieces *pieces)
{
    int32_t moves = 0;
    int32_t sign = 1;
    for (int32_t i = 0; i < sweep->end_count; i++) {
        const LooseEnd *loose = &sweep->ends[i];
        if (loose->end == AT_START || pieces->slots[loose->end - AT_SLOT] != UNUSED) {
            moves += sign * loose->to_goal;
            sign = -sign;
        }
    }
    return moves;
}

static void keep(LengthSweep *sweep, Pieces *pieces, const Limb *number)
{
    const int32_t limit = sweep->reach->max_moves;
    if (pieces->moves + fewest_moves_to_come(sweep, pieces) <= limit) {
        pieces->moves = max_int(pieces->moves, limit - sweep->half_moves_ahead / 2);
        table_add(&sweep->after, pieces->words, sweep->after.words, number);
    }
}

static bool is_complete(const LengthSweep *sweep, const Pieces *pieces)
{
    static const Pieces NONE = {0};
    return pieces->moves <= sweep->reach->max_moves &&
           memcmp(pieces->slots, NONE.slots, (size_t)sweep->frontier.width) == 0;
}

/* Leads the path through the junction, so that `a` and `b` become the two ends of one piece. */
static bool join(LengthSweep *sweep, const Pieces *old, Outlet a, Outlet b, const Limb *number)
{
    /* A piece that came from a goal earlier adds no moves; only a corridor that is taken now does. */
    const int32_t goals =
        old->has_goal + (a.end == AT_GOAL && a.moves > 0) + (b.end == AT_GOAL && b.moves > 0);
    if (goals > 1) {
        return true;
    }
    Pieces pieces = *old;
    pieces.has_goal = (uint8_t)goals;
    pieces.moves += a.moves + b.moves;
    if (a.end < AT_SLOT && b.end < AT_SLOT) {
        return !is_complete(sweep, &pieces) ||
               natural_add_product(&sweep->solutions, number, sweep->after.limbs - 1, 1, 0, sweep->allowance);
    }
    if (a.end >= AT_SLOT) {
        pieces.slots[a.end - AT_SLOT] = b.end;
    }
    if (b.end >= AT_SLOT) {
        pieces.slots[b.end - AT_SLOT] = a.end;
    }
    keep(sweep, &pieces, number);
    return true;
}

/* Takes the pieces that arrive at the junction off the frontier, and lists their far ends. Returns how many
 * there are, or more than two if they would close a ring. */
static int32_t take_arrivals(const Crossing *crossing, Pieces *pieces, Outlet arrivals[DIRECTION_COUNT + 1])
{
    int32_t count = 0;
    if (crossing->junction == START_JUNCTION) {
        arrivals[count++] = (Outlet){AT_START, 0};
    }
    for (int32_t i = 0; i < crossing->closed_count; i++) {
        const uint8_t slot = crossing->closed[i];
        if (count > 0 && arrivals[0].end == AT_SLOT + slot) {
            return DIRECTION_COUNT;
        }
        if (pieces->slots[slot] != UNUSED) {
            arrivals[count++] = (Outlet){pieces->slots[slot], 0};
            pieces->slots[slot] = UNUSED;
        }
    }
    return count;
}

static bool carry(LengthSweep *sweep, int32_t entry)
{
    Pieces pieces = {0};
    memcpy(pieces.words, table_pattern(&sweep->before, entry), (size_t)sweep->before.words * WORD_BYTES);
    const Limb *number = table_sum(&sweep->before, entry);
    Outlet arrivals[DIRECTION_COUNT + 1];
    const int32_t arrived = take_arrivals(&sweep->crossing, &pieces, arrivals);
    bool good = table_reserve(&sweep->after, MOST_SUCCESSORS, sweep->allowance);
    if (!good || arrived >= 2) {
        return good && (arrived > 2 || join(sweep, &pieces, arrivals[0], arrivals[1], number));
    }
    for (int32_t i = 0; i < sweep->outlet_count; i++) {
        if (arrived == 1) {
            good = good && join(sweep, &pieces, arrivals[0], sweep->outlets[i], number);
        }
        for (int32_t j = 0; arrived == 0 && j < i; j++) {
            good = good && join(sweep, &pieces, sweep->outlets[j], sweep->outlets[i], number);
        }
    }
    if (arrived == 0) {
        keep(sweep, &pieces, number);
    }
    return good;
}

bool lengths_step(LengthSweep *sweep, int32_t effort)
{
    bool good = true;
    while (good && effort > 0 && !sweep->done) {
        const int32_t cleared = table_clear_some(&sweep->after);
        if (cleared > 0) {
            effort -= 1 + cleared / TABLE_BUCKETS_PER_EFFORT;
        } else if (sweep->included < sweep->frontier.junctions->count) {
            include_junction(sweep, &effort);
        } else if (sweep->carried < sweep->before.count) {
            effort -= PATTERN_EFFORT + sweep->after.words + sweep->after.limbs / LIMBS_PER_EFFORT;
            good = carry(sweep, sweep->carried++);
        } else if (frontier_done(&sweep->frontier)) {
            sweep->done = true;
        } else {
            effort -= DIRECTION_COUNT + sweep->frontier.width;
            good = begin_crossing(sweep);
        }
    }
    return good;
}

void lengths_free(LengthSweep *sweep)
{
    if (sweep->allowance != NULL) {
        table_free(&sweep->before, sweep->allowance);
        table_free(&sweep->after, sweep->allowance);
        natural_free(&sweep->solutions, sweep->allowance);
        frontier_free(&sweep->frontier);
    }
}
