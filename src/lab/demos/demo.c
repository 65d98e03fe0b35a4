#include "lab/demos/demo.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"

bool demo_begin(Demo *demo, const DemoSpec *spec)
{
    memset(demo, 0, sizeof *demo); /* an initialiser would zero only the first member of each union */
    demo->spec = *spec;
    if (!demo_info(spec->kind)->method->begin(demo)) {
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
    demo->finished =
        (demo->spec.follows_visits && !visits_agree(demo)) || !demo_info(demo->spec.kind)->method->step(demo);
    demo->steps++;
    return true;
}

void demo_free(Demo *demo)
{
    demo_info(demo->spec.kind)->method->end(demo);
    maze_free(&demo->field);
    free(demo->numbers);
    free(demo->parents);
}

static void add_cost(const Maze *maze, const CellList *line, Commentary *commentary)
{
    const bool is_solution = line->count > 0 && (maze_is_goal(maze, line->cells[0]) ||
                                                 maze_is_goal(maze, line->cells[line->count - 1]));
    commentary->cost = is_solution ? maze_path_cost(maze, line) : -1;
    if (maze->costs != NULL) {
        commentary_add_gauge(commentary, (Gauge){"Path cost", commentary->cost});
    }
}

bool demo_show(Demo *demo, Picture *picture, Commentary *commentary)
{
    const DemoInfo *info = demo_info(demo->spec.kind);
    if (!info->method->paint(demo, picture)) {
        return false;
    }
    *commentary = (Commentary){.line = NO_LINE};
    info->method->comment(demo, picture, commentary);
    if (info->solves_maze) {
        add_cost(demo->spec.maze, &picture->line, commentary);
    }
    if (demo->steps == 0) {
        commentary->sentence = message_of("%s", info->opening);
        commentary->line = NO_LINE;
    }
    if (demo->steps == 0 || (demo->finished && demo->spec.kind != DEMO_FOLLOW)) {
        picture->focus = NO_CELL;
    }
    if (demo->spec.follows_visits) {
        visits_comment(demo, picture, commentary);
    }
    if (demo->spec.remark != NULL && (demo->steps == 0 || demo->finished)) {
        commentary->sentence = message_of("%s %s", commentary->sentence.text, demo->spec.remark);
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

void structure_begin(Structure *structure, const char *name, StructureKind kind, int32_t count)
{
    const bool is_queue = kind == STRUCTURE_QUEUE || kind == STRUCTURE_PRIORITY_QUEUE;
    const int32_t shown = min_int(count, STRUCTURE_WINDOW);
    *structure = (Structure){.name = name, .kind = kind, .count = count, .shown = shown, .next = NO_ITEM};
    structure->first = is_queue || kind == STRUCTURE_FOREST ? 0 : count - shown;
    if (count > 0 && (is_queue || kind == STRUCTURE_STACK)) {
        structure->next = is_queue ? 0 : count - 1;
    }
}

Label structure_cell_text(Cell cell)
{
    return label_of("%d,%d", cell.row, cell.column);
}
