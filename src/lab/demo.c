#include "lab/demo.h"

#include <stdio.h>
#include <string.h>

static const DemoInfo DEMOS[DEMO_COUNT + 1] = {
    [DEMO_FOLLOW] =
        {
            .word = "follow",
            .title = "Follow",
            .summary = "steps through a file",
            .opening = "These are the file's own steps. They stop at the first one that is illegal.",
            .method = &FOLLOW_DEMO,
            .legend = {{INK_STACKED, "the path"}, {INK_GIVEN_UP, "left behind"}, {INK_RED, "illegal"}},
        },
    [DEMO_BACKTRACKER] =
        {
            .word = "backtracker",
            .title = "Backtracker",
            .summary = "makes a maze with a stack",
            .opening = "All is rock. Dig on while there is a new room, and retreat along the stack when "
                       "there is none.",
            .method = &CARVE_DEMO,
            .legend = {{INK_STACKED, "on the stack"}, {INK_FLOOR, "finished"}},
            .makes_maze = true,
            .algorithm = CARVE_BACKTRACKER,
            .has_seed = true,
        },
    [DEMO_KRUSKAL] =
        {
            .word = "kruskal",
            .title = "Kruskal",
            .summary = "makes one by merging sets",
            .opening = "Every room is a set of its own. Try the walls in random order, and open each that "
                       "parts two sets.",
            .method = &CARVE_DEMO,
            .legend = {{INK_SET, "one set"}, {INK_SET + SET_INKS / 2, "another"}},
            .makes_maze = true,
            .algorithm = CARVE_KRUSKAL,
            .has_seed = true,
        },
    [DEMO_PRIM] =
        {
            .word = "prim",
            .title = "Prim",
            .summary = "grows one from a frontier",
            .opening = "All is rock. Open one room, then keep joining a random room of the frontier around "
                       "the maze.",
            .method = &CARVE_DEMO,
            .legend = {{INK_WAITING, "frontier"}, {INK_FLOOR, "in the maze"}},
            .makes_maze = true,
            .algorithm = CARVE_PRIM,
            .has_seed = true,
        },
    [DEMO_WILSON] =
        {
            .word = "wilson",
            .title = "Wilson",
            .summary = "makes one by random walks",
            .opening =
                "Open one room. Then walk at random until the maze is met, erasing loops, and open the walk.",
            .method = &CARVE_DEMO,
            .legend = {{INK_STACKED, "the walk"}, {INK_FLOOR, "in the maze"}},
            .makes_maze = true,
            .algorithm = CARVE_WILSON,
            .has_seed = true,
        },
    [DEMO_BREADTH_FIRST] =
        {
            .word = "bfs",
            .title = "Breadth first",
            .solves_maze = true,
            .summary = "finds a shortest way",
            .opening = "The queue holds only the start. Cells leave it in the order of their distance.",
            .code = {"while the queue is not empty:", "  cell = take from its front",
                     "  if cell is a goal: stop",
                     "  for left, up, right, down of cell:", "    if new: add it at the back"},
            .method = &BREADTH_FIRST_DEMO,
            .legend = {{INK_WAITING, "in the queue"}, {INK_VISITED, "visited"}},
        },
    [DEMO_DEPTH_FIRST] =
        {
            .word = "backtrack",
            .title = "Depth first",
            .solves_maze = true,
            .summary = "backtracks to a solution",
            .opening =
                "Follow one path, trying left, up, right, down, and give up on it where nothing leads on.",
            .method = &DEPTH_FIRST_DEMO,
            .legend = {{INK_STACKED, "the path"}, {INK_GIVEN_UP, "given up"}},
        },
    [DEMO_DEPTH_LIMITED] =
        {
            .word = "within",
            .title = "Depth first, within k",
            .solves_maze = true,
            .summary = "gives up at a limit",
            .opening =
                "Backtrack as before, but also give up on any path that has k cells and is not at the goal.",
            .method = &DEPTH_FIRST_DEMO,
            .legend = {{INK_STACKED, "the path"}, {INK_GIVEN_UP, "given up"}},
            .knob = {.name = "k", .low = 1, .high = DEMO_MAX_LIMIT, .first = 1, .is_limit = true},
        },
    [DEMO_DESCENT] =
        {
            .word = "descent",
            .title = "Descent",
            .summary = "searches row by row",
            .opening = "Only the source is reached. A green cell is reached if one of the three above it is.",
            .method = &DESCENT_DEMO,
            .legend = {{INK_REACHED, "reached"}, {INK_FOOTHOLD, "not reached"}},
            .has_seed = true,
            .steps_per_second = 2,
        },
    [DEMO_FLOOD] =
        {
            .word = "flood",
            .title = "Flood fill",
            .summary = "paints one region",
            .opening = "The queue holds one cell. Paint it, and queue its neighbours of the same colour.",
            .method = &FLOOD_DEMO,
            .legend = {{INK_WAITING, "in the queue"}, {INK_PAINT, "painted"}},
            .has_seed = true,
            .steps_per_second = 10,
        },
    [DEMO_UNION_FIND] =
        {
            .word = "union-find",
            .title = "Union-find",
            .summary = "joins a field's regions",
            .opening =
                "Read the field like a page, joining each floor cell to those above it and to its left.",
            .method = &UNION_FIND_DEMO,
            .legend = {{INK_HOME, "reaches across"}, {INK_SET, "another region"}},
            .has_seed = true,
            .steps_per_second = 100,
            .knob = {.name = "walls", .low = 0, .high = 100, .first = 35, .keeps_end = true},
        },
};

const DemoInfo *demo_info(DemoKind kind)
{
    return &DEMOS[kind];
}

bool demo_named(const char *word, DemoKind *kind)
{
    for (DemoKind each = 0; each < DEMO_COUNT; each++) {
        if (strcmp(DEMOS[each].word, word) == 0) {
            *kind = each;
            return true;
        }
    }
    return false;
}

DemoKind demo_that_carves(CarveAlgorithm algorithm)
{
    DemoKind found = DEMO_BACKTRACKER;
    for (DemoKind kind = 0; kind < DEMO_COUNT; kind++) {
        found = DEMOS[kind].makes_maze && DEMOS[kind].algorithm == algorithm ? kind : found;
    }
    return found;
}

bool demo_begin(Demo *demo, const DemoSpec *spec)
{
    memset(demo, 0, sizeof *demo); /* an initialiser would zero only the first member of each union */
    demo->spec = *spec;
    if (!DEMOS[spec->kind].method->begin(demo)) {
        demo_free(demo);
        return false;
    }
    return true;
}

bool demo_step(Demo *demo)
{
    if (demo->finished) {
        return false;
    }
    demo->finished = !DEMOS[demo->spec.kind].method->step(demo);
    demo->steps++;
    return true;
}

void demo_free(Demo *demo)
{
    DEMOS[demo->spec.kind].method->end(demo);
    maze_free(&demo->field);
}

bool demo_show(Demo *demo, Picture *picture, Commentary *commentary)
{
    const DemoInfo *info = &DEMOS[demo->spec.kind];
    if (!info->method->paint(demo, picture)) {
        return false;
    }
    *commentary = (Commentary){.line = NO_LINE};
    info->method->comment(demo, picture, commentary);
    if (demo->steps == 0) {
        commentary->sentence = message_of("%s", info->opening);
        commentary->line = NO_LINE;
    }
    if (demo->steps == 0 || (demo->finished && demo->spec.kind != DEMO_FOLLOW)) {
        picture->focus = NO_CELL;
    }
    return true;
}

PlaceName place_name(const Maze *maze, Cell square)
{
    const Cell place = maze_place_of(maze, square);
    const bool is_door = !cell_equal(maze_square_of(maze, place), square);
    PlaceName name;
    snprintf(name.text, sizeof name.text, "%s(%d, %d)", is_door ? "the door to " : "", place.row,
             place.column);
    return name;
}
