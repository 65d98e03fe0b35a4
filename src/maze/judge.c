/* A path is a solution when it begins at the start, each step is a move onto floor that it has not been on,
 * and it ends at a goal. Searching the path for a repeat at each step would take quadratic time, so each
 * square has a mark that says whether it is on the path. Taking a step back wipes its mark, so a new path
 * costs its own length and never the maze's size. */
#include "maze/judge.h"

#include "base/array.h"

enum { MARK_ON_PATH = 1, MARK_GOAL = 2 };

static uint8_t *marks_at(const Judge *judge, Cell place)
{
    return &judge->marks[grid_index(&judge->maze->grid, maze_square_of(judge->maze, place))];
}

bool judge_begin(Judge *judge, const Maze *maze, JudgeRules rules)
{
    const int32_t longest = rules.descends ? maze->grid.rows : grid_area(&maze->grid);
    *judge = (Judge){.maze = maze,
                     .rules = rules,
                     .path = array_new(longest, sizeof(Cell)),
                     .marks = array_new(grid_area(&maze->grid), sizeof(uint8_t))};
    if (judge->path == NULL || judge->marks == NULL) {
        judge_free(judge);
        return false;
    }
    for (int32_t i = 0; i < maze->goals.count; i++) {
        judge->marks[grid_index(&maze->grid, maze->goals.cells[i])] = MARK_GOAL;
    }
    return true;
}

void judge_free(Judge *judge)
{
    free(judge->path);
    free(judge->marks);
    *judge = (Judge){0};
}

static Message place_in_words(const Judge *judge, Cell place)
{
    if (abs(place.row) >= PLACE_FAR_OFF || abs(place.column) >= PLACE_FAR_OFF) {
        return message_of("with a huge number");
    }
    const Cell written = cell_swapped_if(place, judge->rules.xy);
    return message_of("(%d, %d)", written.row, written.column);
}

static Cell far_corner(const Maze *maze)
{
    return (Cell){maze_place_rows(maze) - 1, maze_place_columns(maze) - 1};
}

static bool is_move(const Judge *judge, Cell from, Cell to)
{
    return judge->rules.descends ? to.row == from.row + 1 && abs(to.column - from.column) <= 1
                                 : cell_distance(from, to) == 1;
}

static PathFault find_fault(const Judge *judge, Cell place)
{
    const Maze *maze = judge->maze;
    if (judge->length == 0) {
        return cell_equal(place, maze_place_of(maze, maze->start)) ? FAULT_NONE : FAULT_WRONG_START;
    }
    const Cell corner = far_corner(maze);
    if (!cell_exists(place) || place.row > corner.row || place.column > corner.column) {
        return FAULT_OFF_MAZE;
    }
    const Cell square = maze_square_of(maze, place);
    if (!grid_is_floor(&maze->grid, square)) {
        return FAULT_WALL;
    }
    const Cell last = judge->path[judge->length - 1];
    if (!is_move(judge, last, place)) {
        return cell_equal(last, place) ? FAULT_REPEAT : FAULT_NOT_A_MOVE;
    }
    if (maze->in_rooms && !grid_is_floor(&maze->grid, cell_step(square, direction_between(place, last)))) {
        return FAULT_THROUGH_WALL;
    }
    return (*marks_at(judge, place) & MARK_ON_PATH) != 0 ? FAULT_REPEAT : FAULT_NONE;
}

static Message fault_in_words(const Judge *judge, PathFault fault, Cell place)
{
    const Maze *maze = judge->maze;
    const bool descends = judge->rules.descends;
    if (fault == FAULT_WRONG_START) {
        return message_of("is not the %s, %s", descends ? "source" : "start",
                          place_in_words(judge, maze_place_of(maze, maze->start)).text);
    }
    const Message last = place_in_words(judge, judge->path[judge->length - 1]);
    switch (fault) {
    case FAULT_OFF_MAZE:
        return message_of("is off the maze, which runs from (0, 0) to %s",
                          place_in_words(judge, far_corner(maze)).text);
    case FAULT_WALL:
        return descends ? message_of("is %s, not green",
                                     grid_tile(&maze->grid, place) == TILE_WALL ? "red" : "yellow")
                        : message_of("is a wall");
    case FAULT_NOT_A_MOVE:
        return message_of("is not %s %s", descends ? "one of the three cells below" : "a neighbour of",
                          last.text);
    case FAULT_THROUGH_WALL:
        return message_of("is reached through a wall from %s", last.text);
    default:
        return message_of("repeats cell %d", cells_find(judge->path, judge->length, place) + 1);
    }
}

PathFault judge_step(Judge *judge, Cell place, Message *reason)
{
    const PathFault fault = find_fault(judge, place);
    if (fault == FAULT_NONE) {
        *marks_at(judge, place) |= MARK_ON_PATH;
        judge->path[judge->length++] = place;
    } else {
        *reason = message_of("cell %d, %s, %s", judge->length + 1, place_in_words(judge, place).text,
                             fault_in_words(judge, fault, place).text);
    }
    return fault;
}

void judge_back_to(Judge *judge, int32_t length)
{
    while (judge->length > length) {
        *marks_at(judge, judge->path[--judge->length]) &= MARK_GOAL;
    }
}

PathFault judge_end(const Judge *judge, Message *reason)
{
    const Maze *maze = judge->maze;
    if (judge->length == 0) {
        *reason = message_of("the path has no cells");
        return FAULT_NO_GOAL;
    }
    const Cell last = judge->path[judge->length - 1];
    if ((*marks_at(judge, last) & MARK_GOAL) != 0) {
        return FAULT_NONE;
    }
    const Message goal =
        maze->goals.count > 1
            ? message_of("any of the %d goals", maze->goals.count)
            : message_of("the %s, %s", judge->rules.descends ? "destination" : "goal",
                         place_in_words(judge, maze_place_of(maze, maze->goals.cells[0])).text);
    *reason = message_of("it ends at %s, not at %s", place_in_words(judge, last).text, goal.text);
    return FAULT_NO_GOAL;
}
