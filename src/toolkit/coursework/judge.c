/* A path is a solution when it begins at the start, each step is a move onto floor that it has not been on,
 * and it ends at a goal. Searching the path for a repeat at each step would take quadratic time, so each
 * square has a mark that says whether it is on the path. Taking a step back wipes its mark, so a new path
 * costs its own length and never the maze's size. */
#include "toolkit/coursework.h"

#include "base/array.h"

enum { MARK_ON_PATH = 1, MARK_GOAL = 2 };

typedef enum {
    FAULT_NONE,
    FAULT_WRONG_START,
    FAULT_OFF_MAZE,
    FAULT_WALL,
    FAULT_NOT_A_MOVE,
    FAULT_THROUGH_WALL,
    FAULT_REPEAT
} PathFault;

static uint8_t *marks_at(const PathCheck *check, Cell place)
{
    return &check->marks[grid_index(&check->maze->grid, maze_square_of(check->maze, place))];
}

bool path_check_begin(PathCheck *check, const Maze *maze, PathRules rules)
{
    const int32_t longest = rules.descends ? maze->grid.rows : grid_area(&maze->grid);
    *check = (PathCheck){.maze = maze,
                         .rules = rules,
                         .path = array_new(longest, sizeof(Cell)),
                         .marks = array_new(grid_area(&maze->grid), sizeof(uint8_t))};
    if (check->path == NULL || check->marks == NULL) {
        path_check_free(check);
        return false;
    }
    for (int32_t i = 0; i < maze->goals.count; i++) {
        check->marks[grid_index(&maze->grid, maze->goals.cells[i])] = MARK_GOAL;
    }
    return true;
}

void path_check_free(PathCheck *check)
{
    free(check->path);
    free(check->marks);
    *check = (PathCheck){0};
}

static Message place_in_words(const PathCheck *check, Cell place)
{
    if (abs(place.row) >= PLACE_FAR_OFF || abs(place.column) >= PLACE_FAR_OFF) {
        return message_of("with a huge number");
    }
    const Cell written = cell_swapped_if(place, check->rules.xy);
    return message_of("(%d, %d)", written.row, written.column);
}

static Cell far_corner(const Maze *maze)
{
    return (Cell){maze_place_rows(maze) - 1, maze_place_columns(maze) - 1};
}

static bool is_move(const PathCheck *check, Cell from, Cell to)
{
    return check->rules.descends ? to.row == from.row + 1 && abs(to.column - from.column) <= 1
                                 : cell_distance(from, to) == 1;
}

static PathFault find_fault(const PathCheck *check, Cell place)
{
    const Maze *maze = check->maze;
    if (check->length == 0) {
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
    const Cell last = check->path[check->length - 1];
    if (!is_move(check, last, place)) {
        return cell_equal(last, place) ? FAULT_REPEAT : FAULT_NOT_A_MOVE;
    }
    if (maze->in_rooms && !grid_is_floor(&maze->grid, cell_step(square, direction_between(place, last)))) {
        return FAULT_THROUGH_WALL;
    }
    return (*marks_at(check, place) & MARK_ON_PATH) != 0 ? FAULT_REPEAT : FAULT_NONE;
}

static Message fault_in_words(const PathCheck *check, PathFault fault, Cell place)
{
    const Maze *maze = check->maze;
    const bool descends = check->rules.descends;
    if (fault == FAULT_WRONG_START) {
        return message_of("is not the %s, %s", descends ? "source" : "start",
                          place_in_words(check, maze_place_of(maze, maze->start)).text);
    }
    const Message last = place_in_words(check, check->path[check->length - 1]);
    switch (fault) {
    case FAULT_OFF_MAZE:
        return message_of("is off the maze, which runs from (0, 0) to %s",
                          place_in_words(check, far_corner(maze)).text);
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
        return message_of("repeats cell %d", cells_find(check->path, check->length, place) + 1);
    }
}

bool path_check_step(PathCheck *check, Cell place, Message *reason)
{
    const PathFault fault = find_fault(check, place);
    if (fault == FAULT_NONE) {
        *marks_at(check, place) |= MARK_ON_PATH;
        check->path[check->length++] = place;
    } else {
        *reason = message_of("cell %d, %s, %s", check->length + 1, place_in_words(check, place).text,
                             fault_in_words(check, fault, place).text);
    }
    return fault == FAULT_NONE;
}

void path_check_back_to(PathCheck *check, int32_t length)
{
    while (check->length > length) {
        *marks_at(check, check->path[--check->length]) &= MARK_GOAL;
    }
}

bool path_check_end(const PathCheck *check, Message *reason)
{
    const Maze *maze = check->maze;
    if (check->length == 0) {
        *reason = message_of("the path has no cells");
        return false;
    }
    const Cell last = check->path[check->length - 1];
    if ((*marks_at(check, last) & MARK_GOAL) != 0) {
        return true;
    }
    const Message goal =
        maze->goals.count > 1
            ? message_of("any of the %d goals", maze->goals.count)
            : message_of("the %s, %s", check->rules.descends ? "destination" : "goal",
                         place_in_words(check, maze_place_of(maze, maze->goals.cells[0])).text);
    *reason = message_of("it ends at %s, not at %s", place_in_words(check, last).text, goal.text);
    return false;
}
