/* Generate and test. A maze with loops and its coins are drawn at random, and thrown away unless going for
 * the nearest coin loses, some order wins with steps to spare, and every winning order needs several coins.
 * The cheapest test comes first, since nearly every draw fails. Then zombies are drawn until the planner
 * wins, which is the proof that a player can. */
#include "engine/levels/light/proof.h"

#include "engine/level.h"
#include "engine/levels/light/light.h"
#include "maze/carve.h"

enum {
    ROWS = 21,
    COLUMNS = 49,
    LOOP_PERMILLE = 150,
    MIN_COINS_NEEDED = 4,
    SPARE_STEPS = 8,
    ZOMBIES = 4,
    MIN_ZOMBIE_DISTANCE = 10,
    ZOMBIE_DRAWS_PER_MAZE = 4,
};

static Cell random_room_in(int32_t column, Random *random)
{
    return (Cell){1 + 2 * random_below(random, ROWS / 2), column};
}

static Cell random_free_cell(const Board *board, Random *random)
{
    Cell cell = board->start;
    while (board_has_piece_at(board, cell)) {
        cell = grid_random_cell_of(&board->grid, TILE_FLOOR, random);
    }
    return cell;
}

static bool draw_maze_and_coins(Board *board, Random *random)
{
    const CarveSpec spec = {ROWS, COLUMNS, true, CARVE_KRUSKAL, LOOP_PERMILLE, .seed = random_next(random)};
    grid_free(&board->grid);
    if (!carve_maze(&board->grid, &spec)) {
        return false;
    }
    board->start = random_room_in(1, random);
    board->exit = random_room_in(COLUMNS - 2, random);
    board->zombie_count = 0;
    for (board->coin_count = 0; board->coin_count < MAX_COINS; board->coin_count++) {
        board->coins[board->coin_count] = random_free_cell(board, random);
    }
    return true;
}

static bool poses_a_choice(const Board *board, AStar *astar)
{
    const LightPosition position = {board->start, 0, FIRST_STEPS};
    Legs legs = {.board = board, .player = board->start, .astar = astar};
    return !budget_greed_wins(&legs, position) &&
           budget_best_order_on(&legs, position, SPARE_STEPS).moves < UNREACHED &&
           budget_best_order_on(&legs, position, 0).fewest_coins >= MIN_COINS_NEEDED;
}

/* Nearly every draw fails, so none is measured in full. */
Work light_draw(Board *board, Generation *generation)
{
    AStar *astar = draw_maze_and_coins(board, &generation->random) ? astar_create(&board->grid) : NULL;
    if (astar == NULL) {
        return WORK_FAILED;
    }
    const bool posed = poses_a_choice(board, astar);
    astar_free(astar);
    Failure failure;
    if (!posed) {
        return WORK_GOES_ON;
    }
    return board_prepare_ground(board, &failure) ? WORK_DONE : WORK_FAILED;
}

static void draw_zombies(Board *board, const Distances *from_start, Random *random)
{
    board->zombie_count = 0;
    while (board->zombie_count < ZOMBIES) {
        const Cell cell = random_free_cell(board, random);
        if (distances_at(from_start, cell) >= MIN_ZOMBIE_DISTANCE) {
            board->zombies[board->zombie_count++] = (ZombieStart){cell, random_next(random)};
        }
    }
}

static bool can_be_won(const Board *board)
{
    State state;
    Plan plan;
    level_begin(board, &state);
    level_plan(board, &state, &plan);
    return plan.result == PLAN_FOUND;
}

bool light_generate(Board *board, Generation *generation)
{
    Random *random = &generation->random;
    bool proven = false;
    while (!proven) {
        Work drawn = WORK_GOES_ON;
        while (drawn == WORK_GOES_ON) {
            drawn = light_draw(board, generation);
        }
        Distances from_start;
        if (drawn == WORK_FAILED || !distances_measure(&from_start, &board->grid, &board->start, 1)) {
            return false;
        }
        for (int32_t draw = 0; draw < ZOMBIE_DRAWS_PER_MAZE && !proven; draw++) {
            draw_zombies(board, &from_start, random);
            proven = can_be_won(board);
        }
        distances_free(&from_start);
    }
    return true;
}
