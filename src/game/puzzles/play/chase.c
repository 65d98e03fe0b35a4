#include "game/puzzles/play/play.h"

#include "engine/levels/puzzle/level.h"

enum { PAINT_MS_PER_CELL = 55, PAINT_MAX_MS = 330, CELL_COVER_MS = 130 };

/* Stands for the move that leads to the first position of a line. */
#define NO_MOVE MOVE_COUNT

typedef struct {
    HuntPosition position;
    Move reached_by;
} Link;

/* The links mirror the history's stack: a restart is one more, since it can be undone. */
typedef struct {
    Link *links;
    int32_t count;
    int32_t capacity;
    Time turn_at;
    Time since_turn_before;
    Time paint_delays[PUZZLE_MAX_ROWS][PUZZLE_MAX_COLUMNS]; /* in the pool that was painted last */
} Chase;

static HuntPosition position_of(const Scene *scene)
{
    return scene->state->own.puzzle.position;
}

static Turn turn_from(const Hunt *hunt, HuntPosition position, Move move)
{
    Turn turn = {.before = position, .after = position};
    turn.outcome = hunt_turn(hunt, &turn.after, move, &turn.steps);
    return turn;
}

Turn chase_foresee(const Scene *scene, Move move)
{
    return turn_from(scene_hunt(scene), position_of(scene), move);
}

/* If memory runs out the line is forgotten, which costs only the trail and the animation. */
static void add_link(Chase *chase, HuntPosition position, Move move)
{
    Link *links = array_reserve(chase->links, &chase->capacity, chase->count + 1, sizeof *links);
    if (links == NULL) {
        chase->count = 0;
        return;
    }
    chase->links = links;
    links[chase->count] = (Link){position, chase->count > 0 ? move : NO_MOVE};
    chase->count++;
}

void chase_begin(Scene *scene)
{
    Chase *chase = calloc(1, sizeof *chase);
    scene->own = chase;
    if (chase != NULL) {
        chase->turn_at = LONG_AGO;
        add_link(chase, position_of(scene), NO_MOVE);
    }
}

void chase_recall(Scene *scene, const History *history)
{
    Chase *chase = scene->own;
    chase->count = 0;
    Cell from = scene->state->player;
    for (int32_t place = 0; place <= history->depth; place++) {
        State state = *scene->state;
        if (place < history->depth) {
            history_recall(history, scene->board, place, &state);
        }
        const bool follows = place > 0 && state.moves > 0;
        add_link(chase, state.own.puzzle.position,
                 follows ? action_move(action_towards(from, state.player)) : NO_MOVE);
        from = state.player;
    }
}

void chase_free(void *own)
{
    free(((Chase *)own)->links);
    free(own);
}

/* Paint runs through the pool from the cell stepped on, and faster through a large one. */
static void time_paint(Chase *chase, const Scene *scene, Cell source)
{
    const Hunt *hunt = scene_hunt(scene);
    uint8_t tiles[PUZZLE_MAX_ROWS * PUZZLE_MAX_COLUMNS];
    const Grid pool = {scene->board->grid.rows, scene->board->grid.columns, tiles};
    for (int32_t i = 0; i < grid_area(&pool); i++) {
        const bool within = hunt->ground[spot_of(grid_cell(&pool, i))] == hunt->ground[spot_of(source)];
        tiles[i] = within ? TILE_FLOOR : TILE_WALL;
    }
    Distances distances = {0};
    if (distances_measure(&distances, &pool, &source, 1)) {
        int32_t farthest = 1;
        for (int32_t i = 0; i < grid_area(&pool); i++) {
            const int32_t distance = distances_at(&distances, grid_cell(&pool, i));
            farthest = distance == UNREACHED ? farthest : max_int(farthest, distance);
        }
        const Time pace = (Time)min_int(PAINT_MS_PER_CELL * farthest, PAINT_MAX_MS) / farthest;
        for (int32_t i = 0; i < grid_area(&pool); i++) {
            const Cell cell = grid_cell(&pool, i);
            chase->paint_delays[cell.row][cell.column] = pace * distances_at(&distances, cell);
        }
    }
    distances_free(&distances);
}

void chase_observe(Scene *scene, const Event *event)
{
    Chase *chase = scene->own;
    if (chase == NULL) {
        return;
    }
    if (event->kind == EVENT_STEPPED || event->kind == EVENT_WAITED) {
        add_link(chase, position_of(scene), action_move(action_towards(event->from, event->cell)));
        chase->since_turn_before = scene_time_of(scene, event->kind) - chase->turn_at;
        chase->turn_at = scene_time_of(scene, event->kind);
    } else if (event->kind == EVENT_PAINTED) {
        time_paint(chase, scene, event->cell);
    } else if (event->kind == EVENT_RESTARTED || event->kind == EVENT_UNDONE) {
        chase->turn_at = LONG_AGO;
        chase->count -= event->kind == EVENT_UNDONE && chase->count > 0;
        /* A scene that began in the middle of a try may be undone past its own beginning. */
        if (event->kind == EVENT_RESTARTED || chase->count == 0) {
            add_link(chase, position_of(scene), NO_MOVE);
        }
    }
}

Turn chase_last_turn(const Scene *scene)
{
    const Chase *chase = scene->own;
    if (chase == NULL || chase->count == 0 || chase->links[chase->count - 1].reached_by == NO_MOVE) {
        return (Turn){.before = position_of(scene),
                      .after = position_of(scene),
                      .outcome = scene->state->own.puzzle.outcome};
    }
    const Link *link = &chase->links[chase->count - 1];
    return turn_from(scene_hunt(scene), link[-1].position, link->reached_by);
}

Cell chase_footprint(const Scene *scene, int32_t turns_ago)
{
    const Chase *chase = scene->own;
    if (chase == NULL || turns_ago > scene->state->moves || turns_ago >= chase->count) {
        return NO_CELL;
    }
    return spot_cell(chase->links[chase->count - 1 - turns_ago].position.player);
}

static Time paint_reaches(const Chase *chase, Cell cell)
{
    return chase != NULL ? chase->turn_at + chase->paint_delays[cell.row][cell.column] : LONG_AGO;
}

Motion turn_motion(const Turn *turn)
{
    Motion motion = {.outcome = turn->outcome};
    for (int32_t i = 0; i < MAX_HUNTERS; i++) {
        const bool exists = i < PUZZLE_MAX_HUNTERS;
        motion.before[i] = spot_cell(exists ? turn->before.hunters[i] : GONE);
        motion.after[i] = spot_cell(exists ? turn->after.hunters[i] : GONE);
        motion.counts[i] = exists ? turn->steps.counts[i] : 0;
        for (int32_t step = 0; step < motion.counts[i]; step++) {
            motion.steps[i][step] = spot_cell(turn->steps.spots[i][step]);
        }
    }
    motion.before[THE_PLAYER] = spot_cell(turn->before.player);
    motion.after[THE_PLAYER] = spot_cell(turn->after.player);
    return motion;
}

Shot chase_shot(const Scene *scene, const BoardLayout *layout, const Turn *last)
{
    const Chase *chase = scene->own;
    Shot shot = {scene, *layout, (float)layout->side, scene_hunt(scene)->hunter_count,
                 .last = turn_motion(last)};
    shot.schedule = schedule_turn(&shot.last, chase != NULL ? chase->turn_at : LONG_AGO,
                                  last->after.painted != last->before.painted ? PAINT_MAX_MS : PLAYER_STEP_MS,
                                  chase != NULL ? chase->since_turn_before : 0);
    for (int32_t i = 0; i < shot.hunter_count; i++) {
        shot.kinds[i] = scene_hunt(scene)->kinds[i];
        if (turn_removes(last, i)) {
            shot.schedule.hunters[i] = paint_reaches(chase, shot.last.before[i]);
        }
    }
    for (Move move = 0; move < MOVE_COUNT; move++) {
        const Turn next = chase_foresee(scene, move);
        shot.foreseen[move] = turn_motion(&next);
    }
    return shot;
}

Paintwork chase_paintwork(Ui *ui, const Scene *scene, const Turn *last)
{
    const Grid *grid = &scene->board->grid;
    Paintwork paint = {0};
    for (int32_t i = 0; i < grid_area(grid); i++) {
        const Cell cell = grid_cell(grid, i);
        if (hunt_is_painted(scene_hunt(scene), &last->before, spot_of(cell))) {
            paint.cover[i] = 1;
        } else if (hunt_is_painted(scene_hunt(scene), &last->after, spot_of(cell))) {
            paint.cover[i] = ui_progress(ui, paint_reaches(scene->own, cell), CELL_COVER_MS);
        }
    }
    return paint;
}
