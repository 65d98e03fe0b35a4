#include "lab/demo.h"

#include <stdio.h>
#include <string.h>

static const DemoInfo DEMOS[DEMO_COUNT] = {
    [DEMO_BACKTRACKER] =
        {"Backtracker",
         "makes a maze with a stack",
         "All is rock. Dig on while there is a new room, and retreat along the stack when there is none.",
         &CARVE_DEMO,
         {{INK_STACKED, "on the stack"}, {INK_FLOOR, "finished"}}},
    [DEMO_KRUSKAL] =
        {"Kruskal",
         "makes one by merging sets",
         "Every room is a set of its own. Try the walls in random order, and open each that parts two sets.",
         &CARVE_DEMO,
         {{INK_SET, "one set"}, {INK_SET + SET_INKS / 2, "another"}}},
    [DEMO_PRIM] =
        {"Prim",
         "grows one from a frontier",
         "All is rock. Open one room, then keep joining a random room of the frontier around the maze.",
         &CARVE_DEMO,
         {{INK_WAITING, "frontier"}, {INK_FLOOR, "in the maze"}}},
    [DEMO_WILSON] =
        {"Wilson",
         "makes one by random walks",
         "Open one room. Then walk at random until the maze is met, erasing loops, and open the walk.",
         &CARVE_DEMO,
         {{INK_STACKED, "the walk"}, {INK_FLOOR, "in the maze"}}},
    [DEMO_BREADTH_FIRST] = {"Breadth first",
                            "finds a shortest way",
                            "The queue holds only the start. Cells leave it in the order of their distance.",
                            &BREADTH_FIRST_DEMO,
                            {{INK_WAITING, "in the queue"}, {INK_VISITED, "visited"}}},
    [DEMO_DEPTH_FIRST] =
        {"Depth first",
         "backtracks to a solution",
         "Follow one path, trying left, up, right, down, and give up on it where nothing leads on.",
         &DEPTH_FIRST_DEMO,
         {{INK_STACKED, "the path"}, {INK_GIVEN_UP, "given up"}}},
    [DEMO_DEPTH_LIMITED] =
        {"Depth first, within k",
         "gives up at a limit",
         "Backtrack as before, but also give up on any path that has k cells and is not at the goal.",
         &DEPTH_FIRST_DEMO,
         {{INK_STACKED, "the path"}, {INK_GIVEN_UP, "given up"}}},
    [DEMO_DESCENT] = {"Descent",
                      "searches row by row",
                      "Only the source is reached. A green cell is reached if one of the three above it is.",
                      &DESCENT_DEMO,
                      {{INK_PAINT, "reached"}, {INK_GREEN, "not reached"}}},
    [DEMO_FLOOD] = {"Flood fill",
                    "paints one region",
                    "The queue holds one cell. Paint it, and queue its neighbours of the same colour.",
                    &FLOOD_DEMO,
                    {{INK_WAITING, "in the queue"}, {INK_PAINT, "painted"}}},
    [DEMO_UNION_FIND] =
        {"Union-find",
         "joins a field's regions",
         "Read the field like a page, joining each floor cell to those above it and to its left.",
         &UNION_FIND_DEMO,
         {{INK_HOME, "reaches across"}, {INK_SET, "another region"}}},
};

const DemoInfo *demo_info(DemoKind kind)
{
    return &DEMOS[kind];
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
    *commentary = (Commentary){.gauges = {{NULL, 0}}};
    info->method->comment(demo, picture, commentary);
    if (demo->steps == 0) {
        failure_set(&commentary->sentence, "%s", info->opening);
    }
    if (demo->steps == 0 || demo->finished) {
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
