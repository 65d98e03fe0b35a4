/* An answer is right when the check finds no fault in it and its length is what was asked for. A wrong one is
 * read again under each of the slips that students often make, such as giving the column first. If one of
 * those readings is right the reason says so, but the answer stays wrong. */
#include "toolkit/marking.h"

#include "base/array.h"
#include "maze/bfs.h"
#include "maze/descent.h"
#include "maze/search.h"
#include "toolkit/coursework.h"

#define IN_MOVES "its length is counted in moves, but a length counts cells, both ends included"

typedef struct {
    bool swapped;
    bool from_one;
    bool backwards;
    bool lacks_start;
    bool lacks_goal;
    const char *words;
} Slip;

static const Slip AS_WRITTEN = {.words = ""};

static const Slip SLIPS[] = {
    {.swapped = true, .words = "it would be right with row and column swapped"},
    {.lacks_start = true, .words = "it leaves out the start: " IN_MOVES},
    {.lacks_goal = true, .words = "it leaves out the goal: " IN_MOVES},
    {.from_one = true, .words = "it would be right if positions were counted from 1, but they count from 0"},
    {.backwards = true, .words = "it would be right in reverse order"},
    {.lacks_start = true, .lacks_goal = true, .words = "it would be right with both its ends added"},
    {.swapped = true,
     .from_one = true,
     .words = "it would be right with row and column swapped, if positions were counted from 1"},
    {.swapped = true,
     .lacks_start = true,
     .words = "it has row and column swapped, and leaves out the start: " IN_MOVES},
};

/* -1 when memory runs out. */
static int32_t shortest_length(const Maze *maze, bool descends)
{
    if (descends) {
        Cell cells[GRID_MAX_SIDE];
        return descent_solve(&(Descent){maze->grid, maze->start, maze->goals.cells[0]}, cells);
    }
    CellList path;
    const int32_t length = shortest_solution(&path, maze) ? maze_length_in_places(maze, path.count) : -1;
    cell_list_free(&path);
    return length;
}

bool marker_begin(Marker *marker, const Maze *maze, Assignment assignment)
{
    *marker =
        (Marker){.assignment = assignment, .shortest = shortest_length(maze, assignment.rules.descends)};
    CellList path = {0};
    const bool solved =
        marker->shortest >= 0 && (!assignment.cheapest_only || cheapest_solution(&path, maze));
    marker->cheapest = maze_path_cost(maze, &path);
    cell_list_free(&path);
    return solved && path_check_begin(&marker->check, maze, assignment.rules);
}

void marker_free(Marker *marker)
{
    path_check_free(&marker->check);
}

static Cell place_meant(const CellList *places, const Slip *slip, int32_t index)
{
    const Cell written = places->cells[slip->backwards ? places->count - 1 - index : index];
    const Cell place = {written.row - slip->from_one, written.column - slip->from_one};
    return cell_swapped_if(place, slip->swapped);
}

/* Tries the eight cells around the last, since the check knows which of them are moves. */
static bool step_to_goal(PathCheck *check, Message *reason)
{
    const int32_t length = check->length;
    const Cell last = check->path[length - 1];
    for (int32_t row = last.row - 1; row <= last.row + 1; row++) {
        for (int32_t column = last.column - 1; column <= last.column + 1; column++) {
            if (path_check_step(check, (Cell){row, column}, reason) && path_check_end(check, reason)) {
                return true;
            }
            path_check_back_to(check, length);
        }
    }
    return false;
}

static bool is_solution(Marker *marker, const CellList *places, const Slip *slip, Message *reason)
{
    PathCheck *check = &marker->check;
    path_check_back_to(check, 0);
    if (slip->lacks_start) {
        path_check_step(check, maze_place_of(check->maze, check->maze->start), reason);
    }
    for (int32_t i = 0; i < places->count; i++) {
        if (!path_check_step(check, place_meant(places, slip, i), reason)) {
            return false;
        }
    }
    return slip->lacks_goal ? step_to_goal(check, reason) : path_check_end(check, reason);
}

/* These two are of the solution that the check holds. */
static int32_t cost_held(const PathCheck *check)
{
    int32_t cost = 0;
    for (int32_t i = 1; i < check->length; i++) {
        cost += maze_cost(check->maze, maze_square_of(check->maze, check->path[i]));
    }
    return cost;
}

static bool is_short_enough(const Marker *marker, Message *reason)
{
    const int32_t length = marker->check.length;
    const int32_t allowed = marker->assignment.max_length;
    if (length > allowed) {
        *reason = message_of("too long: length %d, but at most %d is allowed%s", length, allowed,
                             length - 1 == allowed ? "; " IN_MOVES : "");
        return false;
    }
    if (marker->assignment.shortest_only && length > marker->shortest) {
        *reason = message_of("not shortest: length %d, but the shortest is %d", length, marker->shortest);
        return false;
    }
    if (marker->assignment.cheapest_only && cost_held(&marker->check) > marker->cheapest) {
        *reason = message_of("not cheapest: cost %d, but the cheapest is %d", cost_held(&marker->check),
                             marker->cheapest);
        return false;
    }
    return true;
}

static Message with_any_slip(Marker *marker, const CellList *places, const Message *fault)
{
    Message unused;
    for (int32_t i = 0; i < COUNT_OF(SLIPS); i++) {
        if (is_solution(marker, places, &SLIPS[i], &unused) && is_short_enough(marker, &unused)) {
            return message_of("%s; %s", fault->text, SLIPS[i].words);
        }
    }
    return *fault;
}

static bool is_right(Marker *marker, const Answer *answer, Message *reason)
{
    const int32_t length = answer->places.count;
    if (length == 0) {
        *reason = message_of("it claims that there is no path, but one has length %d", marker->shortest);
        return marker->shortest == 0 || marker->shortest > marker->assignment.max_length;
    }
    if (!is_solution(marker, &answer->places, &AS_WRITTEN, reason) || !is_short_enough(marker, reason)) {
        *reason = with_any_slip(marker, &answer->places, reason);
        return false;
    }
    *reason = message_of("it states length %d, but its path has length %d%s", answer->stated_length, length,
                         answer->stated_length == length - 1 ? "; " IN_MOVES : "");
    return answer->stated_length == NO_STATED_LENGTH || answer->stated_length == length;
}

Mark marker_mark(Marker *marker, const Answer *answer)
{
    Mark mark = {.length = answer->places.count, .shortest = marker->shortest};
    Message reason;
    mark.right = is_right(marker, answer, &reason);
    if (!mark.right) {
        mark.reason = reason;
    }
    mark.cost = mark.right ? marker->cheapest : 0;
    return mark;
}

Mark marker_mark_text(Marker *marker, const char *text, int32_t first_line)
{
    Answer answer;
    Failure failure;
    const Maze *maze = marker->check.maze;
    const AnswerSource source = {marker->assignment.rules, maze_place_of(maze, maze->start),
                                 .first_line = first_line};
    if (!answer_parse(&answer, text, &source, &failure)) {
        return (Mark){
            .unreadable = true, .shortest = marker->shortest, .reason = message_of("%s", failure.message)};
    }
    const Mark mark = marker_mark(marker, &answer);
    cell_list_free(&answer.places);
    return mark;
}

int32_t markers_shortest(const Marker *markers, int32_t count)
{
    int32_t sum = 0;
    for (int32_t i = 0; i < count; i++) {
        sum += markers[i].shortest;
    }
    return sum;
}

Mark markers_mark_set(Marker *markers, int32_t count, char *text)
{
    SetPart parts[MAX_PRINTED_MAZES];
    Failure failure;
    Mark total = {.shortest = markers_shortest(markers, count)};
    if (!descent_split_set(text, parts, count, &failure)) {
        total.unreadable = true;
        total.reason = message_of("%s", failure.message);
        return total;
    }
    int32_t right = 0;
    for (int32_t i = 0; i < count; i++) {
        const Mark mark = parts[i].text != NULL ? marker_mark_text(&markers[i], parts[i].text, parts[i].line)
                                                : (Mark){.reason = message_of("there is no answer")};
        if (count == 1) {
            return mark;
        }
        if (!mark.right && right == i) {
            total.reason = message_of("Maze%d: %s", i + 1, mark.reason.text);
        }
        right += mark.right;
        total.length += mark.length;
    }
    total.right = right == count;
    if (!total.right) {
        total.reason = message_of("%s (%d of %d right)", total.reason.text, right, count);
    }
    return total;
}
