/* Descent, row by row and with a queue of partial paths. */

#include "base/array.h"
#include "lab/demos/demo.h"

enum { COLOURS = 3 };

static bool lay_board(Demo *demo)
{
    if (!field_lay_descent(demo)) {
        return false;
    }
    field_apply_edits(demo, COLOURS);
    return true;
}

static bool paint_board(const Demo *demo, Picture *picture)
{
    const Grid *grid = &demo->field.grid;
    if (!picture_begin(picture, grid)) {
        return false;
    }
    picture_ink_descent(picture, grid);
    picture->ends = &demo->field;
    return true;
}

enum { ROWS_SOURCE, ROWS_EACH_ROW, ROWS_EACH_CELL, ROWS_REACH, ROWS_STOP, ROWS_READ_BACK };

static bool begin_rows(Demo *demo)
{
    const Maze *field = &demo->field;
    if (!lay_board(demo) ||
        !descent_search_begin(&demo->descent, &(Descent){field->grid, field->start, field->goals.cells[0]})) {
        return false;
    }
    demo->descent.grid = &field->grid; /* the same tiles, in a place that lasts */
    demo->visited = 1;
    return true;
}

static bool step_rows(Demo *demo)
{
    const bool stepped = descent_search_step(&demo->descent);
    demo->visited += stepped ? demo->descent.row_count : 0;
    return stepped;
}

static void end_rows(Demo *demo)
{
    descent_search_free(&demo->descent);
}

static void list_parts_of_rows(const Demo *demo, DemoPart parts[MAX_DEMO_PARTS])
{
    parts[0] = (DemoPart){demo->descent.reached, (size_t)grid_area(&demo->field.grid)};
}

static bool paint_rows(Demo *demo, Picture *picture)
{
    if (!paint_board(demo, picture)) {
        return false;
    }
    for (int32_t i = 0; i < grid_area(&picture->inks); i++) {
        picture->inks.tiles[i] = demo->descent.reached[i] != 0 ? INK_REACHED : picture->inks.tiles[i];
    }
    Cell path[FIELD_MAX_SIDE];
    picture_set_line(picture, &(CellList){path, demo->finished ? descent_path(&demo->descent, path) : 0, 0});
    return true;
}

static void list_row(const Demo *demo, Structure *row)
{
    const DescentSearch *search = &demo->descent;
    structure_begin(row, "reached", STRUCTURE_LIST, search->row_count);
    int32_t at = -row->first;
    for (Cell cell = {search->row, 0}; cell.column < search->grid->columns; cell.column++) {
        if (descent_is_reached(search, cell) && at++ >= 0) {
            row->items[at - 1] =
                (StructureItem){structure_cell_text(cell), .is_new = demo->steps > 0 && !demo->finished};
        }
    }
}

static void comment_on_rows(const Demo *demo, const Picture *picture, Commentary *commentary)
{
    const DescentSearch *search = &demo->descent;
    list_row(demo, &commentary->structure);
    if (!demo->finished) {
        commentary->sentence = message_of("In row %d, %d green cell%s below a reached one.", search->row,
                                          search->row_count, search->row_count == 1 ? " lies" : "s lie");
        commentary->line = search->row_count > 0 ? ROWS_REACH : ROWS_EACH_CELL;
    } else if (picture->line.count > 0) {
        commentary->sentence =
            message_of("The destination is reached: going up by the leftmost reached cell gives the path.");
        commentary->line = ROWS_READ_BACK;
    } else {
        commentary->sentence = message_of("The destination was not reached, so there is no path.");
        commentary->line = search->row_count == 0 ? ROWS_STOP : ROWS_READ_BACK;
    }
    const int32_t length = search->row - search->source.row + 1;
    commentary->gauges[0] = (Gauge){"Cells visited", demo->visited};
    commentary->gauges[1] = (Gauge){"In this row", search->row_count};
    commentary->gauges[2] = (Gauge){"Path length", demo->finished && picture->line.count == 0 ? -1 : length};
}

const DemoMethod DESCENT_DEMO = {begin_rows,         step_rows,  end_rows,
                                 list_parts_of_rows, paint_rows, comment_on_rows};

enum { PATHS_WHILE, PATHS_TAKE, PATHS_ARRIVE, PATHS_LOOK, PATHS_ADD, PATHS_GIVE_UP };

static bool begin_paths(Demo *demo)
{
    const Maze *field = &demo->field;
    return lay_board(demo) && descent_queue_begin(&demo->paths, &field->grid, field->start,
                                                  field->goals.cells[0], DEMO_MAX_PATHS);
}

static bool step_paths(Demo *demo)
{
    return descent_queue_step(&demo->paths);
}

static void end_paths(Demo *demo)
{
    descent_queue_free(&demo->paths);
}

/* A path never changes once it is made, so winding back `tail` is enough. */
static void list_parts_of_paths(const Demo *demo, DemoPart parts[MAX_DEMO_PARTS])
{
    parts[0] = (DemoPart){demo->paths.paths, sizeof *demo->paths.paths};
}

static bool paint_paths(Demo *demo, Picture *picture)
{
    const DescentQueue *queue = &demo->paths;
    if (!paint_board(demo, picture)) {
        return false;
    }
    for (int32_t i = 0; i < queue->tail; i++) {
        picture_ink(picture, queue->paths[i].end, i < queue->head ? INK_REACHED : INK_WAITING);
    }
    if (queue->head > 0 && (!demo->finished || queue->state == DESCENT_QUEUE_ARRIVED)) {
        Cell path[FIELD_MAX_SIDE];
        picture_set_line(picture, &(CellList){path, descent_queue_path(queue, queue->head - 1, path), 0});
        picture->focus = queue->paths[queue->head - 1].end;
    }
    return true;
}

/* Its column in each row; of a long path, in the last rows. */
static Label name_path(const DescentQueue *queue, int32_t path)
{
    enum { MOST_ROWS = 5 };
    Cell cells[FIELD_MAX_SIDE];
    const int32_t length = descent_queue_path(queue, path, cells);
    const int32_t first = length > MOST_ROWS ? length - MOST_ROWS + 1 : 0;
    Label name = label_of("%s%d", first > 0 ? "…" : "", cells[first].column);
    for (int32_t i = first + 1; i < length; i++) {
        name = label_of("%s-%d", name.text, cells[i].column);
    }
    return name;
}

static void say_how_paths_went(const DescentQueue *queue, Commentary *commentary)
{
    static const char *const ADDED[] = {"no green cell lies below it", "one longer path joins the back",
                                        "two longer paths join the back", "three longer paths join the back"};
    switch (queue->state) {
    case DESCENT_QUEUE_ARRIVED:
        commentary->sentence = message_of("This path ends at the destination. It is the first to, and the "
                                          "one that the search row by row finds.");
        commentary->line = PATHS_ARRIVE;
        break;
    case DESCENT_QUEUE_EMPTY:
        commentary->sentence = message_of("The queue is empty, so there is no path.");
        commentary->line = PATHS_WHILE;
        break;
    case DESCENT_QUEUE_FULL:
        commentary->sentence =
            message_of("Given up after %d paths, with no answer: the queue can triple with "
                       "each row. Row by row needs no limit.",
                       queue->capacity);
        commentary->line = PATHS_GIVE_UP;
        break;
    default:
        commentary->sentence =
            message_of("Take the path through columns %s: %s.",
                       name_path(queue, max_int(queue->head - 1, 0)).text, ADDED[queue->added]);
        commentary->line = queue->added > 0 ? PATHS_ADD : PATHS_LOOK;
    }
}

static void comment_on_paths(const Demo *demo, const Picture *picture, Commentary *commentary)
{
    const DescentQueue *queue = &demo->paths;
    Structure *shown = &commentary->structure;
    structure_begin(shown, "queue", STRUCTURE_QUEUE, queue->tail - queue->head);
    for (int32_t i = 0; i < shown->shown; i++) {
        shown->items[i] =
            (StructureItem){name_path(queue, queue->head + i), .is_new = i >= shown->count - queue->added};
    }
    say_how_paths_went(queue, commentary);
    commentary->gauges[0] = (Gauge){"Paths made", queue->tail};
    commentary->gauges[1] = (Gauge){"Queue size", shown->count};
    commentary->gauges[2] = (Gauge){"Path length", picture->line.count > 0 ? picture->line.count : -1};
    commentary->gauges[3] = (Gauge){"Limit on paths", queue->capacity};
}

const DemoMethod DESCENT_QUEUE_DEMO = {begin_paths,         step_paths,  end_paths,
                                       list_parts_of_paths, paint_paths, comment_on_paths};
