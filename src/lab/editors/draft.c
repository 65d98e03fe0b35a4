#include "lab/editors/draft.h"

#include "base/array.h"
#include "maze/search.h"

void draft_free(Draft *draft)
{
    maze_free(&draft->maze);
    free(draft->changes);
    *draft = (Draft){0};
}

void draft_replace(Draft *draft, Maze *maze)
{
    draft_free(draft);
    draft->maze = *maze;
    draft->stroke_is_new = true;
    *maze = (Maze){0};
}

bool maze_make_blank(Maze *maze, int32_t rows, int32_t columns)
{
    *maze = (Maze){.start = {0, 0}};
    if (!grid_create(&maze->grid, rows, columns, TILE_FLOOR) ||
        !cell_list_push(&maze->goals, (Cell){rows - 1, columns - 1})) {
        maze_free(maze);
        return false;
    }
    return true;
}

static void apply(Maze *maze, Change *change)
{
    if (change->kind == CHANGE_TILE) {
        grid_set(&maze->grid, change->cell,
                 grid_is_floor(&maze->grid, change->cell) ? TILE_WALL : TILE_FLOOR);
        return;
    }
    if (change->kind == CHANGE_COST) {
        const int32_t was = maze_cost(maze, change->cell);
        maze_set_cost(maze, change->cell, change->cost); /* draft_set_cost has made the room */
        change->cost = was;
        return;
    }
    Cell *end = change->kind == CHANGE_START ? &maze->start : &maze->goals.cells[change->goal];
    const Cell was = *end;
    *end = change->cell;
    change->cell = was;
}

static bool make_change(Draft *draft, Change change, Failure *failure)
{
    Change *changes = array_reserve(draft->changes, &draft->capacity, draft->done + 1, sizeof *changes);
    if (changes == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    draft->changes = changes;
    draft->saved = draft->saved > draft->done ? -1 : draft->saved;
    change.begins_stroke = draft->stroke_is_new;
    draft->stroke_is_new = false;
    apply(&draft->maze, &change);
    changes[draft->done++] = change;
    draft->count = draft->done;
    return true;
}

static bool is_an_end(const Maze *maze, Cell cell)
{
    return cell_equal(cell, maze->start) || cells_find(maze->goals.cells, maze->goals.count, cell) >= 0;
}

bool draft_set_cost(Draft *draft, Cell cell, int32_t cost, Failure *failure)
{
    Maze *maze = &draft->maze;
    if (maze_cost(maze, cell) == cost) {
        return true;
    }
    if (maze->in_rooms) {
        return FAIL(failure, "line art has no costs");
    }
    if (is_an_end(maze, cell) || !grid_is_floor(&maze->grid, cell)) {
        return FAIL(failure, "costs lie on floor, and not on the start or a goal");
    }
    return (maze_reserve_costs(maze) || FAIL_NO_MEMORY(failure)) &&
           make_change(draft, (Change){.kind = CHANGE_COST, .cell = cell, .cost = cost}, failure);
}

bool draft_set_tile(Draft *draft, Cell cell, Tile tile, Failure *failure)
{
    const Maze *maze = &draft->maze;
    if (grid_tile(&maze->grid, cell) == tile) {
        return true;
    }
    if (is_an_end(maze, cell)) {
        return FAIL(failure, "a wall cannot stand on the start or a goal");
    }
    if (maze->in_rooms && !square_is_between_rooms(&maze->grid, cell)) {
        return FAIL(failure, "in line art, only the walls between rooms can change");
    }
    return draft_set_cost(draft, cell, 1, failure) &&
           make_change(draft, (Change){.kind = CHANGE_TILE, .cell = cell}, failure);
}

bool draft_move_end(Draft *draft, ChangeKind end, int32_t goal, Cell cell, Failure *failure)
{
    const Maze *maze = &draft->maze;
    if (is_an_end(maze, cell)) {
        return cell_equal(cell, end == CHANGE_START ? maze->start : maze->goals.cells[goal]) ||
               FAIL(failure, "the start and the goals need cells of their own");
    }
    if (!cell_equal(maze_square_of(maze, maze_place_of(maze, cell)), cell)) {
        return FAIL(failure, "in line art, the start and the goals stand in rooms");
    }
    return draft_set_tile(draft, cell, TILE_FLOOR, failure) && draft_set_cost(draft, cell, 1, failure) &&
           make_change(draft, (Change){.kind = end, .goal = goal, .cell = cell}, failure);
}

bool draft_undo(Draft *draft)
{
    const int32_t before = draft->done;
    draft->stroke_is_new = true;
    while (draft->done > 0 && (draft->done == before || !draft->changes[draft->done].begins_stroke)) {
        apply(&draft->maze, &draft->changes[--draft->done]);
    }
    return draft->done != before;
}

bool draft_redo(Draft *draft)
{
    const int32_t before = draft->done;
    draft->stroke_is_new = true;
    while (draft->done < draft->count &&
           (draft->done == before || !draft->changes[draft->done].begins_stroke)) {
        apply(&draft->maze, &draft->changes[draft->done++]);
    }
    return draft->done != before;
}

bool draft_paint(const Draft *draft, Picture *picture, DraftFacts *facts)
{
    const Maze *maze = &draft->maze;
    Regions regions;
    if (!picture_begin(picture, &maze->grid) || !regions_find(&regions, &maze->grid, REGIONS_OF_FLOOR)) {
        return false;
    }
    const int32_t home = regions_at(&regions, maze->start);
    for (int32_t i = 0; i < grid_area(&maze->grid); i++) {
        if (regions.numbers[i] != NO_REGION && regions.numbers[i] != home) {
            picture->inks.tiles[i] = (uint8_t)(INK_CUT_OFF + ink_of_set(regions.numbers[i]) - INK_SET);
        }
    }
    facts->regions = regions.count;
    regions_free(&regions);
    picture->ends = maze;
    cell_list_free(&picture->line);
    bool solved = shortest_solution(&picture->line, maze);
    facts->shortest = maze_length_in_places(maze, picture->line.count);
    facts->cheapest = 0;
    if (solved && maze_costly_squares(maze) > 0) {
        cell_list_free(&picture->line);
        solved = cheapest_solution(&picture->line, maze);
        facts->cheapest = maze_path_cost(maze, &picture->line);
    }
    return solved;
}
