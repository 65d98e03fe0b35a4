#include "lab/demos/demo.h"

#include "base/array.h"

static const struct {
    int32_t rows;
    int32_t columns;
    int32_t descent_side;
} SIZES[FIELD_SIZES] = {{6, 9, 6}, {9, 14, 8}, {14, 20, 10}, {19, 27, 13}, {60, 60, 16}};

bool field_takes_maze(const Maze *maze)
{
    return max_int(maze->grid.rows, maze->grid.columns) <= FIELD_MAX_SIDE;
}

void field_clear(FieldSpec *field)
{
    field->has_origin = false;
    field->edit_count = 0;
}

void field_choose_board(DemoSpec *spec, int32_t change)
{
    FieldSpec *field = &spec->field;
    const int32_t boards = FIELD_SIZES + field_takes_maze(spec->maze);
    const int32_t board = ((field->is_maze ? FIELD_SIZES : field->size) + change + boards) % boards;
    field->is_maze = board == FIELD_SIZES;
    field->size = board % FIELD_SIZES;
    field_clear(field);
}

bool field_edit(DemoSpec *spec, const Demo *demo, Cell cell, Failure *failure)
{
    const Maze *board = &demo->field;
    if (board->goals.count > 0 &&
        (cell_equal(cell, board->start) || cell_equal(cell, board->goals.cells[0]))) {
        return FAIL(failure, "The source and the destination stay green");
    }
    if (spec->field.edit_count == MAX_FIELD_EDITS) {
        return FAIL(failure, "A board takes at most %d changes", MAX_FIELD_EDITS);
    }
    spec->field.edits[spec->field.edit_count++] = grid_index(&board->grid, cell);
    return true;
}

bool field_lay(Demo *demo, int32_t permille, Random *random)
{
    const FieldSpec *field = &demo->spec.field;
    Grid *grid = &demo->field.grid;
    if (field->is_maze) {
        demo->field.start = demo->spec.maze->start;
        return grid_copy(grid, &demo->spec.maze->grid);
    }
    if (!grid_create(grid, SIZES[field->size].rows, SIZES[field->size].columns, TILE_FLOOR)) {
        return false;
    }
    grid_scatter_walls(grid, permille, random);
    return true;
}

bool field_lay_descent(Demo *demo)
{
    const DemoSpec *spec = &demo->spec;
    Descent descent;
    if (spec->field.is_maze) {
        descent = (Descent){.source = spec->maze->start, .destination = spec->maze->goals.cells[0]};
    }
    if (!(spec->field.is_maze
              ? grid_copy(&descent.grid, &spec->maze->grid)
              : descent_make_single(&descent, SIZES[spec->field.size].descent_side, spec->seed))) {
        return false;
    }
    demo->field.grid = descent.grid;
    demo->field.start = descent.source;
    return cell_list_push(&demo->field.goals, descent.destination);
}

void field_apply_edits(Demo *demo, int32_t tile_count)
{
    const FieldSpec *field = &demo->spec.field;
    for (int32_t i = 0; i < field->edit_count; i++) {
        uint8_t *tile = &demo->field.grid.tiles[field->edits[i]];
        *tile = (uint8_t)((*tile + 1) % tile_count);
    }
}
