/* A* is only as good as its estimate, and in a maze rows plus columns says little. So choose a few junctions
 * as landmarks, and measure the true distance from each to every junction. If a landmark is 900 moves from
 * the goal and 200 from here, then the goal is at least 700 from here, or there would be a shorter way to it
 * from the landmark: the triangle inequality. The greatest such difference is the estimate. It is best when
 * a landmark lies behind one of the ends, so each new one goes where the product of its distances from the
 * others is greatest, which spreads them round the rim.
 *
 * Measuring from a landmark is the same search with no goal, which is Dijkstra's, and it visits the whole
 * region. So one is added only when the questions have done as much work since the last. */
#include "toolkit/queries/study.h"

#include "base/array.h"
#include "maze/heap.h"
#include "maze/union_find.h"

enum {
    MOST_LANDMARKS = 8,
    MOST_DISTANCES = 1 << 23, /* a vast network gets fewer landmarks */
    FAR_AWAY = 1 << 29,       /* beyond any distance, yet safe to add to one */
    JUNCTION_BITS = 32,       /* of a key, below its moves plus estimate */
};

typedef struct {
    int32_t moves; /* FAR_AWAY between searches */
    int32_t estimate;
} Visit;

struct Landmarks {
    const Network *network;
    UnionFind regions; /* of junctions */
    int32_t count;
    int32_t room;
    int32_t region_of[MOST_LANDMARKS];
    int32_t *distances; /* `room` for each junction; 0 to a landmark in another region, which says nothing */
    double *remoteness; /* by junction: the product of its distances from the landmarks */
    int32_t work;       /* junctions reached since the last landmark */

    int32_t guides; /* how many landmarks this search estimates by */
    int32_t goal_distances[MOST_LANDMARKS];
    Visit *visits;
    int32_t *reached; /* the visits to wipe, so that a short search costs little in a large network */
    int32_t reached_count;
    Heap queue;
    /* Junctions as promising as the last one taken from the queue. They are next anyway, so they skip it. */
    int32_t *ready;
    int32_t ready_count;
    int32_t promise; /* their moves plus estimate */
};

static void join_regions(Landmarks *landmarks)
{
    const Network *network = landmarks->network;
    for (int32_t junction = 0; junction < network->junction_count; junction++) {
        landmarks->visits[junction].moves = FAR_AWAY;
        landmarks->remoteness[junction] = 1;
        const Fork *fork = &network->forks[junction];
        for (int32_t i = 0; i < fork->count; i++) {
            union_find_join(&landmarks->regions, fork->ways[i].junction, junction);
        }
    }
}

Landmarks *landmarks_create(const Network *network)
{
    Landmarks *landmarks = array_new(1, sizeof *landmarks);
    if (landmarks == NULL) {
        return NULL;
    }
    const int32_t count = max_int(1, network->junction_count);
    landmarks->network = network;
    landmarks->room = min_int(MOST_LANDMARKS, MOST_DISTANCES / count);
    landmarks->distances = array_new(count * landmarks->room, sizeof *landmarks->distances);
    landmarks->remoteness = array_new(count, sizeof *landmarks->remoteness);
    landmarks->visits = array_new(count, sizeof *landmarks->visits);
    landmarks->reached = array_new(count, sizeof *landmarks->reached);
    landmarks->ready = array_new(count, sizeof *landmarks->ready);
    /* A key for each way out of a junction, and for the two out of the start. */
    landmarks->queue.keys = array_new(count * DIRECTION_COUNT + 2, sizeof *landmarks->queue.keys);
    if (landmarks->distances == NULL || landmarks->remoteness == NULL || landmarks->visits == NULL ||
        landmarks->reached == NULL || landmarks->ready == NULL || landmarks->queue.keys == NULL ||
        !union_find_create(&landmarks->regions, count)) {
        landmarks_free(landmarks);
        return NULL;
    }
    join_regions(landmarks);
    return landmarks;
}

void landmarks_free(Landmarks *landmarks)
{
    if (landmarks != NULL) {
        union_find_free(&landmarks->regions);
        free(landmarks->distances);
        free(landmarks->remoteness);
        free(landmarks->visits);
        free(landmarks->reached);
        free(landmarks->ready);
        free(landmarks->queue.keys);
        free(landmarks);
    }
}

static inline int32_t *distances_of(const Landmarks *landmarks, int32_t junction)
{
    return &landmarks->distances[(ptrdiff_t)junction * landmarks->room];
}

static inline int32_t estimate_from(const Landmarks *landmarks, int32_t junction)
{
    const int32_t *distances = distances_of(landmarks, junction);
    int32_t estimate = 0;
    for (int32_t i = 0; i < landmarks->guides; i++) {
        estimate = max_int(estimate, abs(distances[i] - landmarks->goal_distances[i]));
    }
    return estimate;
}

static inline void offer(Landmarks *landmarks, int32_t junction, int32_t moves)
{
    Visit *visit = &landmarks->visits[junction];
    if (moves >= visit->moves) {
        return;
    }
    if (visit->moves == FAR_AWAY) {
        landmarks->reached[landmarks->reached_count++] = junction;
        visit->estimate = estimate_from(landmarks, junction);
    }
    visit->moves = moves;
    const int32_t promise = moves + visit->estimate;
    if (promise == landmarks->promise) {
        landmarks->ready[landmarks->ready_count++] = junction;
    } else {
        heap_push(&landmarks->queue, (int64_t)promise << JUNCTION_BITS | junction);
    }
}

/* Takes the most promising junction and offers its neighbours. False if none is left that could lie on a way
 * of fewer than `best` moves. */
static bool advance(Landmarks *landmarks, int32_t best)
{
    int32_t junction;
    if (landmarks->ready_count > 0) {
        junction = landmarks->ready[--landmarks->ready_count];
    } else if (landmarks->queue.count > 0) {
        const int64_t key = heap_pop(&landmarks->queue);
        junction = (int32_t)(key & INT32_MAX);
        landmarks->promise = (int32_t)(key >> JUNCTION_BITS);
    } else {
        return false;
    }
    /* A junction comes up again if a shorter way to it overtook its key. Its offers are then all refused. */
    const int32_t moves = landmarks->visits[junction].moves;
    const Fork *fork = &landmarks->network->forks[junction];
    for (int32_t i = 0; i < fork->count; i++) {
        offer(landmarks, fork->ways[i].junction, moves + fork->ways[i].moves);
    }
    return landmarks->promise < best;
}

static void wipe(Landmarks *landmarks)
{
    while (landmarks->reached_count > 0) {
        landmarks->visits[landmarks->reached[--landmarks->reached_count]].moves = FAR_AWAY;
    }
    landmarks->queue.count = landmarks->ready_count = landmarks->promise = 0;
}

/* Where the region's next landmark goes. */
static int32_t remotest(Landmarks *landmarks, int32_t region)
{
    int32_t best = region;
    for (int32_t junction = 0; junction < landmarks->network->junction_count; junction++) {
        if (landmarks->remoteness[junction] > landmarks->remoteness[best] &&
            union_find_root(&landmarks->regions, junction) == region) {
            best = junction;
        }
    }
    return best;
}

static void add_landmark(Landmarks *landmarks, int32_t region)
{
    landmarks->guides = 0;
    offer(landmarks, remotest(landmarks, region), 0);
    while (advance(landmarks, FAR_AWAY)) {
    }
    for (int32_t i = 0; i < landmarks->reached_count; i++) {
        const int32_t junction = landmarks->reached[i];
        const int32_t moves = landmarks->visits[junction].moves;
        distances_of(landmarks, junction)[landmarks->count] = moves;
        landmarks->remoteness[junction] *= moves;
    }
    landmarks->region_of[landmarks->count++] = region;
    landmarks->work = 0;
    wipe(landmarks);
}

static void aim_at(Landmarks *landmarks, const Spot *goal)
{
    const int32_t *first = distances_of(landmarks, goal->ends[0].junction);
    const int32_t *second = distances_of(landmarks, goal->ends[1].junction);
    const int32_t region = union_find_root(&landmarks->regions, goal->ends[0].junction);
    landmarks->guides = landmarks->count;
    for (int32_t i = 0; i < landmarks->count; i++) {
        const int32_t moves = min_int(first[i] + goal->ends[0].moves, second[i] + goal->ends[1].moves);
        landmarks->goal_distances[i] = landmarks->region_of[i] == region ? moves : 0;
    }
}

static int32_t search(Landmarks *landmarks, const Spot *start, const Spot *goal)
{
    aim_at(landmarks, goal);
    offer(landmarks, start->ends[0].junction, start->ends[0].moves);
    offer(landmarks, start->ends[1].junction, start->ends[1].moves);
    /* Within one corridor there is a way that meets no junction, though the way round may be shorter. */
    const bool together = start->corridor != NULL && start->corridor == goal->corridor;
    int32_t best = together ? abs(start->ends[0].moves - goal->ends[0].moves) : FAR_AWAY;
    do {
        for (int32_t i = 0; i < COUNT_OF(goal->ends); i++) {
            best = min_int(best, landmarks->visits[goal->ends[i].junction].moves + goal->ends[i].moves);
        }
    } while (advance(landmarks, best));
    landmarks->work = min_int(FAR_AWAY, landmarks->work + landmarks->reached_count);
    wipe(landmarks);
    return best;
}

int32_t landmarks_moves(Landmarks *landmarks, Cell from, Cell to)
{
    const Spot start = network_spot(landmarks->network, from);
    const Spot goal = network_spot(landmarks->network, to);
    const int32_t region = union_find_root(&landmarks->regions, start.ends[0].junction);
    if (region != union_find_root(&landmarks->regions, goal.ends[0].junction)) {
        return UNREACHED;
    }
    if (landmarks->count < landmarks->room && landmarks->work > landmarks->network->junction_count) {
        add_landmark(landmarks, region);
    }
    return search(landmarks, &start, &goal);
}
