/* The four tasks that search a maze. A case is random ground with a trap laid in it, drawn again until the
 * trap is sure to spring, and until trying every path is quick even in Python. */
#include "toolkit/grade/task.h"

#include "base/array.h"
#include "maze/backtrack.h"
#include "maze/carve.h"
#include "toolkit/coursework/tokens.h"

enum { MOST_BACKTRACK_STEPS = 12000, COSTLY_PERMILLE = 400, LEAST_LINE = 4 };

typedef enum { WALLED, UNWALLED, SCATTERED } Ground;

typedef struct {
    const char *name;
    int32_t rows;
    int32_t columns;
    Ground ground;
    int32_t permille; /* of loops, or of scattered walls */
    bool (*lay_trap)(Maze *maze, Direction way, Random *random);
    Direction way;
    int32_t spare; /* K, less the shortest length */
} Recipe;

/* 0 if there is no solution, and -1 when memory runs out. */
static int32_t shortest(const Maze *maze)
{
    CellList path;
    const int32_t length = shortest_solution(&path, maze) ? path.count : -1;
    cell_list_free(&path);
    return length;
}

static int32_t shortest_without(Maze *maze, Cell floor)
{
    grid_set(&maze->grid, floor, TILE_WALL);
    const int32_t length = shortest(maze);
    grid_set(&maze->grid, floor, TILE_FLOOR);
    return length;
}

/* By plain backtracking, as a student does it; -1 if that takes too long. */
static int32_t count_solutions(const Maze *maze)
{
    Backtrack search;
    if (!backtrack_begin(&search, maze, BACKTRACK_PLAIN, ANY_LENGTH)) {
        return -1;
    }
    int32_t count = 0;
    BacktrackStep step = BACKTRACK_CONSIDERING;
    for (int32_t i = 0; i < MOST_BACKTRACK_STEPS && !backtrack_has_ended(step); i++) {
        step = backtrack_step(&search);
        count += step == BACKTRACK_FOUND;
    }
    backtrack_free(&search);
    return step == BACKTRACK_FINISHED ? count : -1;
}

static bool far_apart(Maze *maze, Direction way, Random *random)
{
    (void)way;
    (void)random;
    return shortest(maze) > (maze->grid.rows + maze->grid.columns) / 2;
}

static bool side_by_side(Maze *maze, Direction way, Random *random)
{
    (void)random;
    maze->goals.cells[0] = cell_step(maze->start, way);
    return grid_is_floor(&maze->grid, maze->goals.cells[0]);
}

/* A search that never unmarks a cell reaches the goal at most once from each side. */
static bool many_ways(Maze *maze, Direction way, Random *random)
{
    return far_apart(maze, way, random) && count_solutions(maze) > DIRECTION_COUNT;
}

static bool cut_off(Maze *maze, Direction way, Random *random)
{
    CellList path = {0};
    const bool was_far = far_apart(maze, way, random);
    while (was_far && shortest_solution(&path, maze) && path.count > 0) {
        grid_set(&maze->grid, path.cells[path.count / 2], TILE_WALL);
        cell_list_free(&path);
    }
    cell_list_free(&path);
    return was_far && shortest(maze) == 0;
}

/* The start has two ways out that both lead to the goal, and `way` is the shorter. Whatever order a
 * depth-first search tries them in, it takes the longer either here or in the case with the opposite way. */
static bool fork_at_start(Maze *maze, Direction way, Random *random)
{
    for (int32_t turn = 1; turn < DIRECTION_COUNT; turn += 2) {
        const Cell side = cell_step(maze->start, (Direction)(((int32_t)way + turn) % DIRECTION_COUNT));
        if (grid_contains(&maze->grid, side) && !maze_is_goal(maze, side)) {
            grid_set(&maze->grid, side, TILE_WALL);
        }
    }
    const Cell near = cell_step(maze->start, way);
    return grid_is_floor(&maze->grid, near) && far_apart(maze, way, random) &&
           shortest_without(maze, near) > shortest(maze);
}

/* Both ends lie on the top or the left edge, with a wall between them that only an index of -1 gets round.
 * The other way round is walled up, or a search might mark the goal under a negative name and then miss it.
 */
static bool joined_off_edge(Maze *maze, Direction way, Random *random)
{
    Grid *grid = &maze->grid;
    const bool turned = way == DIRECTION_LEFT;
    const Cell size = cell_swapped_if((Cell){grid->rows, grid->columns}, turned);
    const int32_t wall = random_between(random, 2, size.column - 3);
    maze->start = cell_swapped_if((Cell){0, random_between(random, 1, wall - 1)}, turned);
    maze->goals.cells[0] =
        cell_swapped_if((Cell){0, random_between(random, wall + 1, size.column - 2)}, turned);
    for (int32_t deep = 0; deep < size.row; deep++) {
        grid_set(grid, cell_swapped_if((Cell){deep, wall}, turned), TILE_WALL);
    }
    seal_far_edge(grid, turned);
    for (int32_t deep = 0; deep < size.row; deep++) {
        grid_set(grid, cell_swapped_if((Cell){deep, size.column - 1}, turned), TILE_WALL);
    }
    return grid_is_floor(grid, maze->start) && grid_is_floor(grid, maze->goals.cells[0]);
}

/* Puts the goal at the end of a straight run of plain floor, which is then the one shortest path. */
static bool lay_line(Maze *maze, Direction way, Random *random)
{
    Cell cell = maze->start;
    for (int32_t left = random_between(random, LEAST_LINE, 2 * LEAST_LINE); left > 0; left--) {
        cell = cell_step(cell, way);
        if (!grid_contains(&maze->grid, cell)) {
            return false;
        }
        grid_set(&maze->grid, cell, TILE_FLOOR);
    }
    maze->goals.cells[0] = cell;
    return true;
}

/* Breadth-first search takes the line, and so does a search that always heads for the goal. */
static bool dear_line(Maze *maze, Direction way, Random *random)
{
    bool good = lay_line(maze, way, random);
    int32_t line_cost = 1;
    for (Cell cell = cell_step(maze->start, way); good && !maze_is_goal(maze, cell);
         cell = cell_step(cell, way)) {
        good = maze_set_cost(maze, cell, random_between(random, 2, MAX_COST));
        line_cost += maze_cost(maze, cell);
    }
    Marker marker;
    if (!good || !marker_begin(&marker, maze, (Assignment){.cheapest_only = true})) {
        return false;
    }
    const bool has_cheaper = marker.cheapest < line_cost;
    marker_free(&marker);
    return has_cheaper;
}

/* The toll costs one more and a way round at least two, but a search that heads for cheap cells goes round.
 */
static bool small_toll(Maze *maze, Direction way, Random *random)
{
    const Cell toll = cell_step(cell_step(maze->start, way), way);
    return lay_line(maze, way, random) && shortest_without(maze, toll) > 0 && maze_set_cost(maze, toll, 2);
}

static bool costly_patches(Maze *maze, Direction way, Random *random)
{
    return many_ways(maze, way, random) && maze_lay_costs(maze, COSTLY_PERMILLE, random_next(random));
}

static bool lay_ground(Grid *grid, const Recipe *recipe, Random *random)
{
    if (recipe->ground != SCATTERED) {
        return carve_maze(grid, &(CarveSpec){recipe->rows, recipe->columns, recipe->ground == WALLED,
                                             CARVE_KRUSKAL, recipe->permille, .seed = random_next(random)});
    }
    const bool created = grid_create(grid, recipe->rows, recipe->columns, TILE_FLOOR);
    if (created) {
        grid_scatter_walls(grid, recipe->permille, random);
    }
    return created;
}

/* The start is off the diagonal, so that it shows when row and column are swapped. */
static bool draw_maze(Case *drawn, const Recipe *recipe, bool has_limit, Random *random)
{
    Maze *maze = &drawn->maze;
    if (!lay_ground(&maze->grid, recipe, random)) {
        return false;
    }
    maze->start = grid_random_cell(&maze->grid, random);
    const Cell goal = grid_random_cell(&maze->grid, random);
    if (!grid_is_floor(&maze->grid, maze->start) || !grid_is_floor(&maze->grid, goal) ||
        maze->start.row == maze->start.column || !cell_list_push(&maze->goals, goal) ||
        !recipe->lay_trap(maze, recipe->way, random)) {
        return false;
    }
    const int32_t count = count_solutions(maze);
    drawn->name = recipe->name;
    drawn->wanted = has_limit ? shortest(maze) : count;
    drawn->given = count > 0 ? drawn->wanted + recipe->spare : grid_area(&maze->grid);
    case_print(drawn, "%d %d", recipe->rows, recipe->columns);
    if (has_limit) {
        case_print(drawn, " %d", drawn->given);
    }
    case_print(drawn, "\n");
    case_print_maze(drawn, ".#?SE", "\n");
    return count >= 0 && drawn->wanted >= 0;
}

/* Every task ends with these. */
static const Recipe EDGES[] = {
    {"next-door", 5, 7, WALLED, 500, side_by_side, .way = DIRECTION_RIGHT},
    {"no-path", 9, 13, WALLED, 150, .lay_trap = cut_off},
    {"off-the-top", 6, 9, SCATTERED, 250, joined_off_edge, .way = DIRECTION_UP},
    {"off-the-left", 9, 6, SCATTERED, 250, joined_off_edge, .way = DIRECTION_LEFT},
};

enum { OWN_COUNT = CASE_COUNT - COUNT_OF(EDGES) };

static const Recipe *recipe_of(const Recipe own[OWN_COUNT], int32_t number)
{
    return number < OWN_COUNT ? &own[number] : &EDGES[number - OWN_COUNT];
}

static bool draw_shortest(Case *drawn, int32_t number, Random *random)
{
    static const Recipe OWN[OWN_COUNT] = {
        {"wide", 7, 15, WALLED, 0, .lay_trap = far_apart},
        {"tall", 15, 7, WALLED, 0, .lay_trap = far_apart},
        {"shorter-to-the-left", 9, 11, WALLED, 300, fork_at_start, .way = DIRECTION_LEFT},
        {"shorter-to-the-right", 9, 11, WALLED, 300, fork_at_start, .way = DIRECTION_RIGHT},
        {"many-loops", 13, 17, WALLED, 200, .lay_trap = many_ways},
        {"open-room", 3, 5, SCATTERED, 0, .lay_trap = many_ways},
        {"no-border", 7, 11, UNWALLED, 200, .lay_trap = many_ways},
        {"one-row", 1, 12, SCATTERED, 0, .lay_trap = far_apart},
    };
    return draw_maze(drawn, recipe_of(OWN, number), false, random);
}

static bool draw_cheapest(Case *drawn, int32_t number, Random *random)
{
    static const Recipe OWN[OWN_COUNT] = {
        {"no-costs", 7, 13, WALLED, 200, .lay_trap = many_ways},
        {"cheaper-way-round", 7, 13, WALLED, 300, dear_line, .way = DIRECTION_RIGHT},
        {"cheaper-way-round-upward", 13, 7, WALLED, 300, dear_line, .way = DIRECTION_UP},
        {"toll-worth-paying", 7, 11, WALLED, 300, small_toll, .way = DIRECTION_LEFT},
        {"patches", 9, 11, WALLED, 300, .lay_trap = costly_patches},
        {"many-loops", 13, 17, WALLED, 200, .lay_trap = costly_patches},
        {"open-room", 3, 5, SCATTERED, 0, .lay_trap = costly_patches},
        {"no-border", 7, 11, UNWALLED, 200, .lay_trap = costly_patches},
    };
    return draw_maze(drawn, recipe_of(OWN, number), false, random);
}

static bool draw_within(Case *drawn, int32_t number, Random *random)
{
    static const Recipe OWN[OWN_COUNT] = {
        {"room-to-spare", 7, 13, WALLED, 0, far_apart, .spare = 6},
        {"far-too-long", 13, 7, WALLED, 0, far_apart, .spare = -6},
        {"exactly-k", 9, 13, WALLED, 0, far_apart, .spare = 0},
        {"one-cell-too-long", 9, 13, WALLED, 200, far_apart, .spare = -1},
        {"shorter-to-the-left", 9, 11, WALLED, 300, fork_at_start, .way = DIRECTION_LEFT},
        {"shorter-to-the-right", 9, 11, WALLED, 300, fork_at_start, .way = DIRECTION_RIGHT},
        {"open-room", 3, 5, SCATTERED, 0, many_ways, .spare = 0},
        {"no-border", 7, 11, UNWALLED, 200, many_ways, .spare = -1},
    };
    return draw_maze(drawn, recipe_of(OWN, number), true, random);
}

static bool draw_count(Case *drawn, int32_t number, Random *random)
{
    static const Recipe OWN[OWN_COUNT] = {
        {"one-solution", 7, 13, WALLED, 0, .lay_trap = far_apart},
        {"fork", 7, 9, WALLED, 200, fork_at_start, .way = DIRECTION_UP},
        {"shared-corridors", 9, 11, WALLED, 250, .lay_trap = many_ways},
        {"many-loops", 13, 17, WALLED, 200, .lay_trap = many_ways},
        {"open-room", 3, 5, SCATTERED, 0, .lay_trap = many_ways},
        {"scattered-walls", 6, 5, SCATTERED, 300, .lay_trap = many_ways},
        {"no-border", 7, 11, UNWALLED, 200, .lay_trap = many_ways},
        {"one-row", 1, 12, SCATTERED, 0, .lay_trap = far_apart},
    };
    return draw_maze(drawn, recipe_of(OWN, number), false, random);
}

static bool is_shortest(const Case *asked, const char *answer, Message *reason)
{
    return path_is_right(asked, (Assignment){.max_length = ANY_LENGTH, .shortest_only = true}, answer,
                         reason);
}

static bool is_cheapest(const Case *asked, const char *answer, Message *reason)
{
    return path_is_right(asked, (Assignment){.max_length = ANY_LENGTH, .cheapest_only = true}, answer,
                         reason);
}

static bool is_within(const Case *asked, const char *answer, Message *reason)
{
    const Token word = token_first(answer, 1);
    if (!token_is_one_of(word, "true false ") || token_after(word).kind != TOKEN_END) {
        *reason = message_of("'%.40s' is neither True nor False", answer);
        return false;
    }
    *reason = asked->wanted == 0
                  ? message_of("it says True, but there is no path")
                  : message_of("it says %.5s, but K is %d and the shortest solution has %d cells, both ends "
                               "included",
                               word.text, asked->given, asked->wanted);
    return token_is_one_of(word, "true ") == (asked->wanted > 0 && asked->wanted <= asked->given);
}

const Task SHORTEST_TASK = {"shortest", draw_shortest, is_shortest};
const Task CHEAPEST_TASK = {"cheapest", draw_cheapest, is_cheapest};
const Task WITHIN_TASK = {"within", draw_within, is_within};
const Task COUNT_TASK = {"count", draw_count, number_is_right};
