#include "lab/demos/demo.h"

#include <string.h>

static const DemoInfo DEMOS[DEMO_COUNT + 1] = {
    [DEMO_FOLLOW] =
        {
            .word = "follow",
            .title = "Follow",
            .summary = "steps through a file",
            .opening = "These are the file's own steps. They stop at the first one that is illegal.",
            .code = {"explore(path):", "  if it ends at a goal: a solution",
                     "  for each open neighbour of its end:", "    if not on path: explore(path + it)",
                     "  give up on path"},
            .method = &FOLLOW_DEMO,
            .legend = {{INK_STACKED, "the path"},
                       {INK_GIVEN_UP, "left behind"},
                       {INK_WAITING, "a best path, in a graded case"}},
        },
    [DEMO_BACKTRACKER] =
        {
            .word = "backtracker",
            .code = {"open a random room and push it", "while the stack is not empty:",
                     "  if its top has a closed neighbour:", "    dig to a random one and push it",
                     "  else: pop"},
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
            .code = {"shuffle the walls; each room is a set",
                     "while there is more than one set:", "  a, b = roots beside the next wall",
                     "  if a is b: leave the wall", "  else: open it; hang smaller on larger"},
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
            .code = {"open a room; frontier = its neighbours",
                     "while the frontier is not empty:", "  take a random room out of it",
                     "  dig to it from an open neighbour", "  add its new closed neighbours, if any"},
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
            .code = {"open the middle room",
                     "while a room is closed:", "  begin a walk in the first such room",
                     "  until the walk meets the maze:", "    step to a random neighbour",
                     "    if it meets itself: erase the loop", "  open the walk, from its end"},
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
            .summary = "finds a shortest way",
            .opening = "The queue holds only the start. Cells leave it in the order of their distance.",
            .code = {"while the queue is not empty:", "  cell = take from its front",
                     "  if cell is a goal: stop",
                     "  for left, up, right, down of cell:", "    if new: add it at the back"},
            .method = &BREADTH_FIRST_DEMO,
            .legend = {{INK_WAITING, "in the queue"}, {INK_VISITED, "visited"}},
            .solves_maze = true,
        },
    [DEMO_DEPTH_FIRST] =
        {
            .word = "dfs",
            .title = "Depth first",
            .summary = "visits each cell once",
            .opening = "The stack holds only the start. The cell that was seen last is visited next, and "
                       "none twice.",
            .code = {"while the stack is not empty:", "  cell = take its top; skip if visited",
                     "  mark it visited; if it is a goal: stop",
                     "  for left, up, right, down of cell:", "    if not visited: add it on top"},
            .method = &DEPTH_FIRST_DEMO,
            .legend = {{INK_WAITING, "on the stack"}, {INK_VISITED, "visited"}},
            .solves_maze = true,
        },
    [DEMO_DIJKSTRA] =
        {
            .word = "dijkstra",
            .title = "Dijkstra",
            .summary = "finds a cheapest way",
            .opening =
                "Cells wait by g, the cost of the way to them. A cell costs its number to enter, or else 1.",
            .code = {"while the priority queue is not empty:", "  cell = take the least g",
                     "  if cell is a goal: stop",
                     "  for left, up, right, down of cell:", "    if new: add it, g = cell.g + its cost"},
            .method = &BEST_FIRST_DEMO,
            .legend = {{INK_WAITING, "in the queue"}, {INK_VISITED, "visited"}},
            .solves_maze = true,
        },
    [DEMO_GREEDY] =
        {
            .word = "greedy",
            .title = "Greedy",
            .summary = "rushes at the goal",
            .opening =
                "Cells wait by h, the rows plus columns still to go. What the way has cost plays no part.",
            .code = {"while the priority queue is not empty:", "  cell = take the least h",
                     "  if cell is a goal: stop",
                     "  for left, up, right, down of cell:", "    if new: add it"},
            .method = &BEST_FIRST_DEMO,
            .legend = {{INK_WAITING, "in the queue"}, {INK_VISITED, "visited"}},
            .solves_maze = true,
        },
    [DEMO_ASTAR] =
        {
            .word = "astar",
            .title = "A*",
            .summary = "heads for the goal",
            .opening =
                "Cells wait by f = g + h: g is the cost so far, and h an estimate of the rest, from the "
                "rows plus columns to go.",
            .code = {"while the priority queue is not empty:", "  cell = take the least f = g + h",
                     "  if cell is a goal: stop",
                     "  for left, up, right, down of cell:", "    if new: add it, g = cell.g + its cost",
                     "    if it waits with a higher g: lower it"},
            .method = &BEST_FIRST_DEMO,
            .legend = {{INK_WAITING, "in the queue"}, {INK_VISITED, "visited"}},
            .solves_maze = true,
            .knob = {.name = "estimate",
                     .low = ESTIMATE_NONE - ESTIMATE_MANHATTAN,
                     .high = ESTIMATE_DOUBLED - ESTIMATE_MANHATTAN,
                     .keeps_end = true},
        },
    [DEMO_BACKTRACKING] =
        {
            .word = "backtrack",
            .title = "Backtracking",
            .summary = "tries path after path",
            .opening = "Follow one path, and give up on it where nothing leads on. Another path may use its "
                       "cells again.",
            .code = {"explore(path):", "  if it ends at a goal: stop",
                     "  for left, up, right, down of its end:", "    if not on path: explore(path + it)",
                     "  give up on path"},
            .method = &BACKTRACKING_DEMO,
            .legend = {{INK_STACKED, "the path"}, {INK_GIVEN_UP, "given up"}},
            .solves_maze = true,
        },
    [DEMO_DEPTH_LIMITED] =
        {
            .word = "within",
            .title = "Backtracking within k",
            .summary = "gives up at a limit",
            .opening = "Backtrack, but also give up on any path that has k cells and is not at the goal.",
            .code = {"explore(path):", "  if it ends at a goal: stop", "  if it has k cells: give up on it",
                     "  for left, up, right, down of its end:", "    if not on path: explore(path + it)",
                     "  give up on path"},
            .method = &BACKTRACKING_DEMO,
            .legend = {{INK_STACKED, "the path"}, {INK_GIVEN_UP, "given up"}},
            .solves_maze = true,
            .knob = {.name = "k", .low = 1, .high = DEMO_MAX_LIMIT, .first = 1, .is_limit = true},
        },
    [DEMO_ALL_SOLUTIONS] =
        {
            .word = "all",
            .title = "All solutions",
            .summary = "counts every path",
            .opening = "Backtrack, but at a goal count the path and go on, until every path has been tried.",
            .code = {"explore(path):", "  if it ends at a goal: count it; return",
                     "  for left, up, right, down of its end:", "    if not on path: explore(path + it)",
                     "  give up on path"},
            .method = &BACKTRACKING_DEMO,
            .legend = {{INK_STACKED, "the path"}, {INK_GIVEN_UP, "given up"}},
            .solves_maze = true,
        },
    [DEMO_DESCENT] =
        {
            .word = "descent",
            .title = "Descent",
            .summary = "searches row by row",
            .opening = "Only the source is reached. A green cell is reached if one of the three above it is.",
            .code = {"the source is reached", "for each row, down to the destination:",
                     "  for each green cell of the row:", "    reach it if one of the 3 above is",
                     "  if none was reached: no path", "if destination is reached: walk back up"},
            .method = &DESCENT_DEMO,
            .has_field = true,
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
            .code = {"while the queue is not empty:", "  cell = take from its front", "  paint cell",
                     "  for left, up, right, down of cell:", "    if new and alike: add it at the back"},
            .method = &FLOOD_DEMO,
            .has_field = true,
            .legend = {{INK_WAITING, "in the queue"}, {INK_PAINT, "painted"}},
            .has_seed = true,
        },
    [DEMO_UNION_FIND] =
        {
            .word = "union-find",
            .title = "Union-find",
            .summary = "joins a field's regions",
            .opening =
                "Read the field like a page, joining each floor cell to those above it and to its left.",
            .code = {"for each open cell:", "  make it a root of size 1",
                     "  for each neighbour that is in a set:", "    follow both cells' arrows to roots,",
                     "      re-aiming each at its grandparent", "    if two roots: smaller under larger"},
            .method = &UNION_FIND_DEMO,
            .has_field = true,
            .legend = {{INK_HOME, "reaches across"}, {INK_SET, "another region"}},
            .has_seed = true,
            .knob = {.name = "walls", .low = 0, .high = 100, .first = 35, .keeps_end = true},
        },
    [DEMO_DESCENT_QUEUE] =
        {
            .word = "descent-queue",
            .title = "Descent by queue",
            .summary = "queues partial paths",
            .opening =
                "The queue holds one path, the source alone. A path is written as its column in each row.",
            .code = {"while the queue is not empty:", "  path = take from its front",
                     "  if it ends at the destination: stop", "  for the 3 cells below its end:",
                     "    if green: add path + cell at the back", "    if there is no room for it: give up"},
            .method = &DESCENT_QUEUE_DEMO,
            .has_field = true,
            .legend = {{INK_WAITING, "ends a queued path"}, {INK_REACHED, "reached"}},
            .has_seed = true,
            .steps_per_second = 2,
        },
};

const DemoInfo *demo_info(DemoKind kind)
{
    return &DEMOS[kind];
}

Priority demo_priority(const DemoSpec *spec)
{
    const int32_t estimate = spec->kind == DEMO_DIJKSTRA
                                 ? ESTIMATE_NONE
                                 : ESTIMATE_MANHATTAN + (spec->kind == DEMO_ASTAR ? spec->knob : 0);
    return (Priority){(Estimate)estimate, spec->kind == DEMO_GREEDY};
}

const char *estimate_name(Estimate estimate)
{
    static const char *const NAMES[ESTIMATE_COUNT] = {"none", "manhattan", "doubled"};
    return NAMES[estimate];
}

Message demo_title(const DemoSpec *spec)
{
    static const char *const ESTIMATES[ESTIMATE_COUNT] = {", h = 0", ", h Manhattan", ", h doubled"};
    return message_of("%s%s", DEMOS[spec->kind].title,
                      spec->kind == DEMO_ASTAR ? ESTIMATES[demo_priority(spec).estimate] : "");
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
