/* At every step, a solver shows what a plain reference holds. The references work in places. */
#include "app/support/lab_mazes.h"
#include "app/support/lab_show.h"
#include "support/oracle.h"
#include "support/testing.h"

enum { ROUNDS = 60, SIDE = 24, MOST_WAITING = 4 * SIDE * SIDE };

static bool is_goal(const Maze *maze, Cell place)
{
    return cells_find(maze->goals.cells, maze->goals.count, maze_square_of(maze, place)) >= 0;
}

static bool can_go(const Maze *maze, Cell place, Direction direction)
{
    return grid_is_floor(&maze->grid, cell_step(maze_square_of(maze, place), direction));
}

/* Grids and line art, with one to three goals. */
static Maze some_maze(int32_t round, int32_t side, Random *random)
{
    Maze maze = round % 4 == 0 ? maze_of_rooms(min_int(side, 12), (uint64_t)round)
                               : maze_scattered(side, side, round % 5 * 130, random);
    while (maze.goals.count <= round % 3) {
        const Cell square = grid_random_cell_of(&maze.grid, TILE_FLOOR, random);
        if (cell_equal(maze_square_of(&maze, maze_place_of(&maze, square)), square)) {
            assert_true(cell_list_push(&maze.goals, square));
        }
    }
    return maze;
}

typedef struct {
    const Maze *maze;
    DemoKind kind;
    Cell waiting[MOST_WAITING];
    int32_t count;
    int32_t lengths[SIDE][SIDE];
    bool visited[SIDE][SIDE];
    int32_t visits;
    int32_t largest;
} Reference;

static int32_t estimate(const Maze *maze, Cell place)
{
    int32_t least = FAR;
    for (int32_t i = 0; i < maze->goals.count; i++) {
        least = min_int(least, cell_distance(place, maze_place_of(maze, maze->goals.cells[i])));
    }
    return least;
}

static int32_t rank(const Reference *plain, Cell place)
{
    const int32_t h = estimate(plain->maze, place);
    return (((plain->lengths[place.row][place.column] + h) * 2 * SIDE + h) * SIDE + place.row) * SIDE +
           place.column;
}

static void sort_by_rank(Reference *plain)
{
    for (int32_t i = 1; i < plain->count; i++) {
        for (Cell *at = &plain->waiting[i]; at > plain->waiting && rank(plain, at[0]) < rank(plain, at[-1]);
             at--) {
            const Cell later = at[-1];
            at[-1] = at[0];
            at[0] = later;
        }
    }
}

static const char *look_around(Reference *plain, Cell place)
{
    const int32_t length = plain->lengths[place.row][place.column] + 1;
    bool added = false;
    bool lowered = false;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (!can_go(plain->maze, place, direction)) {
            continue;
        }
        const Cell next = cell_step(place, direction);
        int32_t *known = &plain->lengths[next.row][next.column];
        if (plain->kind == DEMO_DEPTH_FIRST ? !plain->visited[next.row][next.column] : *known == 0) {
            plain->waiting[plain->count++] = next;
            *known = length;
            added = true;
        } else if (plain->kind == DEMO_ASTAR && length < *known) {
            *known = length;
            lowered = true;
        }
    }
    plain->largest = max_int(plain->largest, plain->count);
    if (plain->kind == DEMO_ASTAR) {
        sort_by_rank(plain);
    }
    if (lowered) {
        return "lower it";
    }
    return added ? "add it" : "for left";
}

/* Returns words of the line that should be lit. */
static const char *step_plainly(Reference *plain)
{
    if (plain->count == 0) {
        return "while";
    }
    const Cell place = plain->waiting[plain->kind == DEMO_DEPTH_FIRST ? plain->count - 1 : 0];
    plain->count--;
    if (plain->kind != DEMO_DEPTH_FIRST) {
        memmove(plain->waiting, plain->waiting + 1, (size_t)plain->count * sizeof(Cell));
    }
    if (plain->visited[place.row][place.column]) {
        return "skip";
    }
    plain->visited[place.row][place.column] = true;
    plain->visits++;
    return is_goal(plain->maze, place) ? "goal" : look_around(plain, place);
}

static void assert_shows(const Show *show, const Reference *plain)
{
    const Maze *maze = plain->maze;
    const Structure *structure = &show->words.structure;
    assert_structure(show, plain->waiting, plain->count);
    const int32_t next = plain->kind == DEMO_DEPTH_FIRST ? plain->count - 1 : 0;
    assert_int_equal(structure->next, show->demo.finished || plain->count == 0 ? NO_ITEM : next);
    for (int32_t i = 0; plain->kind == DEMO_ASTAR && i < structure->shown; i++) {
        const int32_t g = plain->lengths[plain->waiting[i].row][plain->waiting[i].column] - 1;
        const int32_t h = estimate(maze, plain->waiting[i]);
        assert_string_equal(structure->items[i].note.text, label_of("%d=%d+%d", g + h, g, h).text);
    }
    for (Cell place = {0, 0}; place.row < maze_place_rows(maze); place.row++) {
        for (place.column = 0; place.column < maze_place_columns(maze); place.column++) {
            const int32_t index = grid_index(&maze->grid, maze_square_of(maze, place));
            assert_int_equal(
                show->picture.numbers[index],
                max_int(plain->lengths[place.row][place.column] - (plain->kind == DEMO_ASTAR), 0));
            assert_int_equal(show->picture.inks.tiles[index] == INK_VISITED,
                             plain->visited[place.row][place.column]);
        }
    }
    assert_int_equal(show->words.gauges[0].value, plain->visits);
    assert_int_equal(show->words.gauges[1].value, plain->largest);
}

static void assert_ends_well(const Show *show, const Maze *maze)
{
    const Walks walks = oracle_walks(&maze->grid, maze->start, NO_CELL);
    const CellList *line = &show->picture.line;
    const int64_t length = show->words.gauges[2].value;
    int32_t moves = FAR;
    for (int32_t i = 0; i < maze->goals.count; i++) {
        moves = min_int(moves, walks.at[grid_index(&maze->grid, maze->goals.cells[i])]);
    }
    if (moves == FAR) {
        assert_true(length < 0 && line->count == 0);
        return;
    }
    assert_int_in_range(line->count - 1, moves, show->demo.spec.kind == DEMO_DEPTH_FIRST ? FAR : moves);
    assert_int_equal(length, (line->count - 1) / maze_stride(maze) + 1);
    assert_int_equal(show->picture.numbers[grid_index(&maze->grid, line->cells[0])],
                     length - (show->demo.spec.kind == DEMO_ASTAR));
    assert_true(is_goal(maze, maze_place_of(maze, line->cells[0])));
    assert_same_cell(line->cells[line->count - 1], maze->start);
    for (int32_t i = 1; i < line->count; i++) {
        assert_true(grid_is_floor(&maze->grid, line->cells[i]));
        assert_int_equal(cell_distance(line->cells[i], line->cells[i - 1]), 1);
    }
}

/* Returns the lines that were lit, as bits. */
static int32_t assert_searches_plainly(DemoKind kind)
{
    Random random = {1};
    int32_t lit = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
        Maze maze = some_maze(round, 4 + round % (SIDE - 3), &random);
        const Cell start = maze_place_of(&maze, maze.start);
        Reference plain = {.maze = &maze, .kind = kind, .waiting = {start}, .count = 1, .largest = 1};
        plain.lengths[start.row][start.column] = 1;
        Show show;
        show_begin(&show, &(DemoSpec){.kind = kind, .maze = &maze});
        assert_shows(&show, &plain);
        while (!show.demo.finished) {
            show_step(&show);
            assert_lit(&show, step_plainly(&plain));
            assert_shows(&show, &plain);
            lit |= 1 << show.words.line;
        }
        assert_ends_well(&show, &maze);
        show_end(&show);
        maze_free(&maze);
    }
    return lit;
}

TEST(the_searches_show_their_own_structures_and_light_every_case)
{
    assert_int_equal(assert_searches_plainly(DEMO_BREADTH_FIRST), 0x1D);
    assert_int_equal(assert_searches_plainly(DEMO_DEPTH_FIRST), 0x1F);
    assert_int_equal(assert_searches_plainly(DEMO_ASTAR), 0x3D);
}

TEST(depth_first_search_needs_about_a_step_a_cell_round_an_inner_wall)
{
    Maze maze = {.start = {0, 0}};
    assert_true(grid_create(&maze.grid, 10, 10, TILE_FLOOR) && cell_list_push(&maze.goals, (Cell){0, 9}));
    for (Cell wall = {0, 5}; wall.row < 9; wall.row++) {
        grid_set(&maze.grid, wall, TILE_WALL);
    }
    Show show;
    show_begin(&show, &(DemoSpec){.kind = DEMO_DEPTH_FIRST, .maze = &maze});
    while (show_step(&show)) {
    }
    assert_ends_well(&show, &maze);
    assert_int_in_range(show.demo.steps, 28, 100);
    show_end(&show);
    maze_free(&maze);
}

typedef struct {
    Cell places[SIDE * SIDE];
    Direction untried[SIDE * SIDE];
    int32_t count;
    bool leaving;
} PlainPath;

static const char *backtrack_plainly(PlainPath *path, const Maze *maze, int32_t limit)
{
    path->count -= path->leaving;
    path->leaving = true;
    if (path->count == 0) {
        return "give up on path";
    }
    const Cell end = path->places[path->count - 1];
    if (is_goal(maze, end) || path->count == limit) {
        return is_goal(maze, end) ? "goal" : "k cells";
    }
    for (Direction *untried = &path->untried[path->count - 1]; *untried < DIRECTION_COUNT;) {
        const Direction direction = (*untried)++;
        if (can_go(maze, end, direction) &&
            cells_find(path->places, path->count, cell_step(end, direction)) < 0) {
            path->untried[path->count] = DIRECTION_LEFT;
            path->places[path->count++] = cell_step(end, direction);
            path->leaving = false;
            return "explore(path + it)";
        }
    }
    return "give up on path";
}

/* Counts by (set of places used, last place), which shares nothing with backtracking. At most 4 by 4. */
static int64_t count_by_subsets(const Maze *maze)
{
    enum { SMALL = 4, PLACES = SMALL * SMALL };
    int32_t(*ways)[PLACES] = array_new(1 << PLACES, sizeof *ways);
    assert_non_null(ways);
    const Grid places = {SMALL, SMALL, NULL};
    const int32_t start = grid_index(&places, maze_place_of(maze, maze->start));
    int64_t total = 0;
    ways[1 << start][start] = 1;
    for (int32_t state = 0; state < PLACES << PLACES; state++) {
        const int32_t used = state / PLACES;
        const int32_t here = ways[used][state % PLACES];
        const Cell end = grid_cell(&places, state % PLACES);
        if (here == 0 || is_goal(maze, end)) {
            total += here;
            continue;
        }
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            const int32_t next = grid_index(&places, cell_step(end, direction));
            if (can_go(maze, end, direction) && (used >> next & 1) == 0) {
                ways[used | 1 << next][next] += here;
            }
        }
    }
    free(ways);
    return total;
}

static void assert_backtracks_plainly(const Maze *maze, DemoKind kind, int32_t limit)
{
    PlainPath path = {.places = {maze_place_of(maze, maze->start)}, .count = 1};
    int64_t solutions = 0;
    Show show;
    show_begin(&show, &(DemoSpec){.kind = kind, .maze = maze, .knob = limit});
    show_step(&show);
    assert_lit(&show, "explore(path):");
    while (!show.demo.finished) {
        const char *line = backtrack_plainly(&path, maze, limit);
        solutions += strcmp(line, "goal") == 0;
        assert_int_equal(show_step(&show), path.count > 0 && (solutions == 0 || kind == DEMO_ALL_SOLUTIONS));
        assert_lit(&show, line);
        assert_structure(&show, path.places, path.count);
        assert_true(kind != DEMO_ALL_SOLUTIONS || show.words.gauges[3].value == solutions);
    }
    if (kind == DEMO_ALL_SOLUTIONS) {
        assert_int_equal(show.words.gauges[3].value, count_by_subsets(maze));
    } else {
        assert_int_equal(show.words.gauges[2].value, solutions > 0 ? path.count : -1);
    }
    show_end(&show);
}

TEST(backtracking_shows_its_path_and_counts_every_solution)
{
    Random random = {2};
    for (int32_t round = 0; round < ROUNDS; round++) {
        Maze maze = some_maze(round, 4, &random);
        assert_backtracks_plainly(&maze, DEMO_BACKTRACKING, ANY_LENGTH);
        assert_backtracks_plainly(&maze, DEMO_DEPTH_LIMITED, 1 + round % 9);
        assert_backtracks_plainly(&maze, DEMO_ALL_SOLUTIONS, ANY_LENGTH);
        maze_free(&maze);
    }
}

TEST(every_demo_has_a_word_of_its_own_and_lights_only_lines_that_it_has)
{
    Maze maze = maze_of_rooms(4, 1);
    DemoKind named = DEMO_COUNT;
    for (DemoKind kind = 0; kind < DEMO_COUNT; kind++) {
        const DemoInfo *info = demo_info(kind);
        assert_true(demo_named(info->word, &named));
        assert_int_equal(named, kind);
        for (int32_t i = 0; i < MAX_CODE_LINES && info->code[i] != NULL; i++) {
            assert_int_in_range(strlen(info->code[i]), 1, MAX_CODE_WIDTH);
        }
        Show show;
        show_begin(&show, &(DemoSpec){.kind = kind, .maze = &maze, .knob = 5});
        while (info->code[0] != NULL && !show.demo.finished && show.demo.steps < 300) {
            show_step(&show);
            assert_lit(&show, "");
        }
        show_end(&show);
    }
    assert_false(demo_named("", &named));
    maze_free(&maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_searches_show_their_own_structures_and_light_every_case),
        cmocka_unit_test(depth_first_search_needs_about_a_step_a_cell_round_an_inner_wall),
        cmocka_unit_test(backtracking_shows_its_path_and_counts_every_solution),
        cmocka_unit_test(every_demo_has_a_word_of_its_own_and_lights_only_lines_that_it_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
