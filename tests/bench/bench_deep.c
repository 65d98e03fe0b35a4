/* `bench_deep [SEEDS]` sends bots that err down the Deep, and prints how far its light takes them.
 *
 * A bot follows a best solution, but at each turn it may slip and make some other move. Harder puzzles draw
 * more slips. A catch it undoes at once. A puzzle that can no longer be won it plays on for up to a quarter
 * of the par before it notices, and then it undoes to the slip. */
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/random.h"
#include "engine/levels/puzzle/solver.h"
#include "engine/levels/puzzle/sources.h"

enum { USUAL_SEEDS = 40, RUNS_PER_SEED = 5, MOST_TURNS = 2000, PAR_PER_BLIND_TURN = 4 };

typedef struct {
    const char *name;
    int32_t slips_per_tier; /* in a thousand turns */
} Bot;

static const Bot BOTS[] = {{"perfect", 0}, {"careful", 25}, {"hasty", 60}, {"sloppy", 80}, {"reckless", 150}};

/* The last takes whichever stair has paid this bot better on that floor, on average. */
enum { POLICY_BETTER = STAIR_COUNT, POLICY_COUNT };
static const char *const POLICY_NAMES[POLICY_COUNT] = {"gentle", "steep", "better"};

typedef struct {
    int32_t par;
    int32_t turns; /* undone ones included */
} Effort;

typedef struct {
    Effort efforts[DEEP_FLOORS][STAIR_COUNT];
} Run;

/* Returns the turns burned, and leaves the position where the bot takes up a best solution again. */
static int32_t slip(const Hunt *hunt, HuntPosition *position, Solution *solution, int32_t par, Random *random)
{
    HuntPosition after = *position;
    const HuntOutcome outcome = hunt_turn(hunt, &after, (Move)random_below(random, MOVE_COUNT), NULL);
    int32_t burned = outcome != HUNT_BLOCKED;
    if (outcome == HUNT_GOES_ON) {
        solver_solve(hunt, &after, solution);
        if (solution->status == SOLVE_FOUND) {
            *position = after;
            return burned;
        }
        burned += random_between(random, 1, par / PAR_PER_BLIND_TURN);
    }
    solver_solve(hunt, position, solution);
    return burned;
}

static int32_t play(const Hunt *hunt, const Solution *best, int32_t slip_permille, Random *random)
{
    HuntPosition position = hunt->start;
    Solution solution = *best;
    int32_t turns = 0;
    for (int32_t next = 0; next < solution.turns && turns < MOST_TURNS;) {
        if (random_chance(random, slip_permille)) {
            turns += slip(hunt, &position, &solution, best->turns, random);
            next = 0;
        } else {
            hunt_turn(hunt, &position, (Move)solution.moves[next++], NULL);
            turns++;
        }
    }
    return turns;
}

/* What a floor costs does not depend on the light, so each is played once for all policies. */
static bool play_landing(Run *runs, int32_t count, int32_t seed, int32_t floor, Stair stair)
{
    Landing landing;
    Hunt hunt;
    Failure failure;
    if (!deep_make_landing(&landing, (uint64_t)seed, floor, stair) ||
        !hunt_prepare(&hunt, &landing.puzzle, &failure)) {
        return false;
    }
    Solution best;
    solver_solve(&hunt, &hunt.start, &best);
    Random random = {random_mix(random_mix((uint64_t)seed, stair), (uint64_t)floor)};
    for (int32_t bot = 0; bot < COUNT_OF(BOTS); bot++) {
        for (int32_t i = 0; i < RUNS_PER_SEED; i++) {
            const int32_t turns =
                play(&hunt, &best, BOTS[bot].slips_per_tier * deep_tier(floor, stair), &random);
            runs[bot * count + seed * RUNS_PER_SEED + i].efforts[floor][stair] = (Effort){landing.par, turns};
        }
    }
    return true;
}

static int32_t gain(const Supply *supply, const Run *run, int32_t floor, Stair stair)
{
    const Effort *effort = &run->efforts[floor][stair];
    return supply_pay(supply, stair, effort->par) - effort->turns;
}

static Stair better_stair(const Supply *supply, const Run *runs, int32_t count, int32_t floor)
{
    int32_t lead = 0;
    for (int32_t i = 0; i < count; i++) {
        lead += gain(supply, &runs[i], floor, STAIR_STEEP) - gain(supply, &runs[i], floor, STAIR_GENTLE);
    }
    return lead > 0 ? STAIR_STEEP : STAIR_GENTLE;
}

static void print_policy(const Supply *supply, const Run *runs, int32_t count, int32_t policy)
{
    Stair stairs[DEEP_FLOORS];
    char letters[DEEP_FLOORS + 1] = "";
    for (int32_t floor = 0; floor < DEEP_FLOORS; floor++) {
        stairs[floor] = policy == POLICY_BETTER ? better_stair(supply, runs, count, floor) : (Stair)policy;
        letters[floor] = "gS"[stairs[floor]];
    }
    int32_t floors = 0;
    int32_t through = 0;
    int32_t left = 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t light = supply->first_light;
        for (int32_t floor = 0; floor < DEEP_FLOORS && light >= 0; floor++) {
            light += gain(supply, &runs[i], floor, stairs[floor]);
            floors += light >= 0;
        }
        through += light >= 0;
        left += max_int(light, 0);
    }
    printf("  %-6s %s: %4.1f floors, %3d%% through, with %3d light\n", POLICY_NAMES[policy], letters,
           (double)floors / count, 100 * through / count, left / max_int(through, 1));
}

int main(int word_count, char **words)
{
    const int32_t seeds = word_count > 1 ? max_int((int32_t)strtol(words[1], NULL, 10), 1) : USUAL_SEEDS;
    const int32_t count = seeds * RUNS_PER_SEED;
    Run *runs = calloc((size_t)count * (size_t)COUNT_OF(BOTS), sizeof *runs);
    bool played = runs != NULL;
    for (int32_t i = 0; played && i < seeds * DEEP_FLOORS; i++) {
        played = play_landing(runs, count, i / DEEP_FLOORS, i % DEEP_FLOORS, STAIR_GENTLE) &&
                 play_landing(runs, count, i / DEEP_FLOORS, i % DEEP_FLOORS, STAIR_STEEP);
    }
    for (int32_t bot = 0; played && bot < COUNT_OF(BOTS); bot++) {
        printf("%s, %d slips in 1,000 turns for each tier:\n", BOTS[bot].name, BOTS[bot].slips_per_tier);
        for (int32_t policy = 0; policy < POLICY_COUNT; policy++) {
            print_policy(&DEEP_SUPPLY, &runs[(ptrdiff_t)bot * count], count, policy);
        }
    }
    free(runs);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
