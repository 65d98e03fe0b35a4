#include "maze/carve.h"
#include "base/array.h"
#include "lab/demos/demo.h"

/* Two rooms each way, inside a border. */
enum { SMALLEST_SIDE = 5 };

CarveSpec demo_carve_spec(const DemoSpec *spec)
{
    const Grid *grid = &spec->maze->grid;
    return (CarveSpec){max_int(grid->rows, SMALLEST_SIDE),
                       max_int(grid->columns, SMALLEST_SIDE),
                       true,
                       demo_info(spec->kind)->algorithm,
                       0,
                       .seed = spec->seed};
}

static bool begin_forest(Demo *demo)
{
    const int32_t area = grid_area(&demo->carver.grid);
    demo->numbers = array_new(area, sizeof *demo->numbers);
    demo->parents = array_new(area, sizeof *demo->parents);
    if (demo->numbers == NULL || demo->parents == NULL) {
        return false;
    }
    for (int32_t i = 0; i < area; i++) {
        demo->parents[i] = -1;
    }
    return true;
}

static bool begin(Demo *demo)
{
    const CarveSpec spec = demo_carve_spec(&demo->spec);
    return carve_begin(&demo->carver, &spec) && (spec.algorithm != CARVE_KRUSKAL || begin_forest(demo));
}

static bool step(Demo *demo)
{
    const Carver *carver = &demo->carver;
    const bool takes_one = carver->spec.algorithm == CARVE_PRIM && carver->pending_count > 0;
    const int32_t kept = carver->pending_count - takes_one;
    const bool stepped = carve_step(&demo->carver, &demo->carved);
    demo->added = max_int(carver->pending_count - kept, 0);
    demo->visited += stepped && (demo->carved.kind == CARVE_STARTED || demo->carved.kind == CARVE_JOINED);
    return stepped;
}

static void end(Demo *demo)
{
    carve_free(&demo->carver);
}

/* Kruskal's list of walls is longer than the rooms, but only its count ever changes. */
static void list_parts(const Demo *demo, DemoPart parts[MAX_DEMO_PARTS])
{
    const Carver *carver = &demo->carver;
    const size_t rooms = (size_t)room_count(carver);
    parts[0] = (DemoPart){carver->grid.tiles, (size_t)grid_area(&carver->grid)};
    parts[1] = (DemoPart){carver->pending, rooms * sizeof *carver->pending};
    parts[2] = (DemoPart){carver->sets.links, rooms * sizeof *carver->sets.links};
    parts[3] = (DemoPart){carver->is_pending, rooms * sizeof *carver->is_pending};
}

/* A room, and the open squares that lead right and down from it. */
static void paint_room(const Carver *carver, int32_t room, Ink ink, Picture *picture)
{
    const Cell square = room_square(carver, room);
    picture_ink(picture, square, ink);
    for (Direction direction = DIRECTION_RIGHT; direction <= DIRECTION_DOWN; direction++) {
        Cell door = cell_step(square, direction);
        for (int32_t thickness = 0; thickness < 2 && grid_is_floor(&carver->grid, door); thickness++) {
            picture_ink(picture, door, ink);
            door = cell_step(door, direction);
        }
    }
}

static bool paint_sets(const Carver *carver, Picture *picture)
{
    uint8_t *inks = set_inks_choose(&(SetMap){&carver->sets, carver->down.rooms, carver->across.rooms, NULL});
    if (inks == NULL) {
        return false;
    }
    for (int32_t room = 0; room < room_count(carver); room++) {
        paint_room(carver, room, (Ink)inks[room], picture);
    }
    free(inks);
    picture_shade_walls(picture);
    return true;
}

/* An arrow from each room to its parent, and in each root the size of its set, once that is more than one. */
static void paint_forest(Demo *demo, Picture *picture)
{
    const Carver *carver = &demo->carver;
    for (int32_t room = 0; room < room_count(carver); room++) {
        const int32_t link = carver->sets.links[room];
        const int32_t index = grid_index(&carver->grid, room_square(carver, room));
        demo->parents[index] = link < 0 ? -1 : grid_index(&carver->grid, room_square(carver, link));
        demo->numbers[index] = link < -1 ? -link : 0;
    }
    picture->parents = demo->parents;
    picture->numbers = demo->numbers;
}

static void paint_chain(const Carver *carver, Picture *picture)
{
    Cell cell = NO_CELL;
    for (int32_t i = 0; i < carver->pending_count; i++) {
        const Cell room = room_square(carver, carver->pending[i]);
        for (cell = i == 0 ? room : cell; !cell_equal(cell, room);
             cell = cell_step(cell, direction_between(cell, room))) {
            picture_ink(picture, cell, INK_STACKED);
        }
        picture_ink(picture, room, INK_STACKED);
        cell_list_push(&picture->line, room);
    }
}

static bool paint(Demo *demo, Picture *picture)
{
    Carver *carver = &demo->carver;
    if (!picture_begin(picture, &carver->grid)) {
        return false;
    }
    const CarveStep *last = &demo->carved;
    picture->focus = last->to;
    if (carver->spec.algorithm == CARVE_KRUSKAL) {
        if (!demo->finished && !paint_sets(carver, picture)) {
            return false;
        }
        if (!demo->finished) {
            paint_forest(demo, picture);
        }
        picture->focus = cell_step(last->from, direction_between(last->from, last->to));
    } else if (carver->spec.algorithm == CARVE_PRIM) {
        for (int32_t i = 0; i < carver->pending_count; i++) {
            picture_ink(picture, room_square(carver, carver->pending[i]), INK_WAITING);
        }
    } else {
        paint_chain(carver, picture);
    }
    return true;
}

static const char *joining(CarveAlgorithm algorithm)
{
    static const char *const WORDS[] = {
        [CARVE_BACKTRACKER] = "the room is new, so dig through and push it on the stack",
        [CARVE_KRUSKAL] = "they are in different sets, so open the wall and merge the sets",
        [CARVE_PRIM] = "join this random room of the frontier, and add its closed neighbours to the frontier",
        [CARVE_WILSON] = "the walk has met the maze, so open it, from its end",
    };
    return WORDS[algorithm];
}

static const char *doing(const Demo *demo)
{
    const bool stays = cell_equal(demo->carved.from, demo->carved.to);
    switch (demo->carved.kind) {
    case CARVE_STARTED:
        return "open the first room";
    case CARVE_RETREATED:
        return stays ? "the first room has no new neighbour either, so the stack empties"
                     : "no neighbour is new, so pop the stack and go back";
    case CARVE_REFUSED:
        return "they are in one set already, so the wall stays: opening it would make a loop";
    case CARVE_WALKED:
        if (!stays && grid_is_floor(&demo->carver.grid, demo->carved.to)) {
            return "walk on at random, and meet the maze";
        }
        return stays ? "begin a walk in the next closed room" : "walk on at random, opening nothing yet";
    case CARVE_ERASED:
        return "the walk has run into itself, so erase the loop";
    default:
        return joining(demo->carver.spec.algorithm);
    }
}

/* Every carver's pseudocode sets out in its first line and loops in its second. */
enum { LINE_FIRST_ROOM, LINE_WHILE };

static int32_t line_of(const Demo *demo)
{
    enum { DIG = 3, POP };
    enum { LEAVE = 3, MERGE };
    enum { GROW = 3, WIDEN };
    enum { SET_OUT = 2, MEET, WANDER, ERASE, OPEN_WALK };
    const CarveStep *last = &demo->carved;
    if (demo->finished || last->kind == CARVE_STARTED) {
        return demo->finished ? LINE_WHILE : LINE_FIRST_ROOM;
    }
    const bool joined = last->kind == CARVE_JOINED;
    switch (demo->carver.spec.algorithm) {
    case CARVE_BACKTRACKER:
        return joined ? DIG : POP;
    case CARVE_KRUSKAL:
        return joined ? MERGE : LEAVE;
    case CARVE_PRIM:
        return demo->added > 0 ? WIDEN : GROW;
    default:
        break;
    }
    if (last->kind != CARVE_WALKED) {
        return joined ? OPEN_WALK : ERASE;
    }
    if (cell_equal(last->from, last->to)) {
        return SET_OUT;
    }
    return grid_is_floor(&demo->carver.grid, last->to) ? MEET : WANDER;
}

/* Kruskal's takes its walls from the end of `pending`, so that end is the front. */
static void list_walls(const Carver *carver, Structure *walls)
{
    structure_begin(walls, "walls", STRUCTURE_QUEUE, carver->pending_count);
    for (int32_t i = 0; i < walls->shown; i++) {
        const int32_t wall = carver->pending[carver->pending_count - 1 - i];
        const Cell before = room_square(carver, room_before_wall(wall));
        const Cell behind = room_square(carver, room_behind_wall(carver, wall));
        walls->items[i].text = structure_cell_text(cell_step(before, direction_between(before, behind)));
    }
    walls->next = carver->sets.set_count > 1 ? walls->next : NO_ITEM;
}

static void list_rooms(const Demo *demo, const char *name, StructureKind kind, Structure *rooms)
{
    const Carver *carver = &demo->carver;
    structure_begin(rooms, name, kind, carver->pending_count);
    for (int32_t i = 0; i < rooms->shown; i++) {
        rooms->items[i].text = structure_cell_text(room_square(carver, carver->pending[rooms->first + i]));
        rooms->items[i].is_new = i >= rooms->shown - demo->added;
    }
}

static void list_pending(const Demo *demo, Structure *structure)
{
    switch (demo->carver.spec.algorithm) {
    case CARVE_BACKTRACKER:
        list_rooms(demo, "stack", STRUCTURE_STACK, structure);
        break;
    case CARVE_KRUSKAL:
        list_walls(&demo->carver, structure);
        break;
    case CARVE_PRIM:
        list_rooms(demo, "frontier", STRUCTURE_LIST, structure);
        break;
    default:
        list_rooms(demo, "walk", STRUCTURE_PATH, structure);
    }
}

static void comment(const Demo *demo, const Picture *picture, Commentary *commentary)
{
    static const char *const PENDING[] = {[CARVE_BACKTRACKER] = "Stack size",
                                          [CARVE_KRUSKAL] = "Walls to try",
                                          [CARVE_PRIM] = "Frontier size",
                                          [CARVE_WILSON] = "Walk length"};
    (void)picture;
    const Carver *carver = &demo->carver;
    const Cell from = demo->carved.from;
    const Cell to = demo->carved.to;
    if (demo->finished) {
        commentary->sentence =
            message_of("All %d rooms are joined, with exactly one way between any two.", room_count(carver));
    } else if (cell_equal(from, to)) {
        commentary->sentence = message_of("At (%d, %d): %s.", to.row, to.column, doing(demo));
    } else {
        commentary->sentence = message_of("From (%d, %d) to (%d, %d): %s.", from.row, from.column, to.row,
                                          to.column, doing(demo));
    }
    commentary->line = line_of(demo);
    list_pending(demo, &commentary->structure);
    const bool has_sets = carver->spec.algorithm == CARVE_KRUSKAL;
    commentary->gauges[0] = (Gauge){has_sets ? "Walls opened" : "Rooms visited", demo->visited};
    commentary->gauges[1] = (Gauge){PENDING[carver->spec.algorithm], carver->pending_count};
    commentary->gauges[2] = has_sets ? (Gauge){"Sets", carver->sets.set_count}
                                     : (Gauge){"Rooms left", room_count(carver) - demo->visited};
}

const DemoMethod CARVE_DEMO = {begin, step, end, list_parts, paint, comment};
