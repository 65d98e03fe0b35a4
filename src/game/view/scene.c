#include "game/scene.h"

#include <string.h>

#include "engine/levels/puzzle/sources.h"
#include "game/view/hunt.h"
#include "game/view/view.h"

Place place_of_chapter(int32_t chapter)
{
    static const Place PLACES[BOOK_CHAPTERS] = {PLACE_HEDGES, PLACE_GRAVEYARD, PLACE_CLIFF,
                                                PLACE_MARSH,  PLACE_CATACOMBS, PLACE_GRAVEYARD};
    return PLACES[chapter];
}

Place place_of(const GameSetup *setup, LevelId level)
{
    static const Place PLACES[LEVEL_COUNT] = {
        [LEVEL_COINS] = PLACE_HEDGES,    [LEVEL_FLOOD] = PLACE_MARSH,   [LEVEL_ZOMBIES] = PLACE_GRAVEYARD,
        [LEVEL_LIGHT] = PLACE_CATACOMBS, [LEVEL_DESCENT] = PLACE_CLIFF, [LEVEL_MAZE] = PLACE_HEDGES,
        [LEVEL_PUZZLE] = PLACE_GRAVEYARD};
    switch (setup->mode) {
    case MODE_BOOK: /* a replay may name any seed */
        return place_of_chapter((int32_t)((setup->seed - 1) % BOOK_PUZZLES / CHAPTER_PUZZLES));
    case MODE_DAILY_PUZZLE:
        return (Place)(setup->seed % PLACE_COUNT);
    case MODE_DEEP:
        return PLACE_CATACOMBS;
    default:
        return PLACES[level];
    }
}

void scene_free(Scene *scene)
{
    free(scene->visited);
    free(scene->camera.overview);
    if (scene->own != NULL) {
        scene->view->free_own(scene->own);
    }
    *scene = (Scene){0};
}

void scene_begin_unseen(Scene *scene, const Board *board, const State *state, Time now)
{
    scene_free(scene);
    *scene = (Scene){
        .board = board,
        .state = state,
        .began = now,
        .beat = state->tick / board_beat_ticks(board),
        .beat_at = LONG_AGO,
        .step_ms = 1000.0 * STEP_TICKS / TICKS_PER_SECOND,
        .visited = array_new(grid_area(&board->grid), 1),
        .aim = NO_CELL,
    };
    for (int32_t kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        scene->last[kind] = (Sight){LONG_AGO, state->player, state->player};
    }
}

void scene_begin(Scene *scene, const LevelView *view, const GameSetup *setup, const Board *board,
                 const State *state, Time now)
{
    const Camera before = scene->camera;
    Lesson lessons[HUNTER_KIND_COUNT];
    memcpy(lessons, scene->lessons, sizeof lessons);
    scene_begin_unseen(scene, board, state, now);
    memcpy(scene->lessons, lessons, sizeof lessons);
    scene->camera = (Camera){.has_choice = before.has_choice,
                             .chose_close = before.chose_close,
                             .overview = overview_create(&board->grid)};
    scene->view = view;
    scene->place = place_of(setup, board->level);
    if (board_is_hunted(board)) {
        watch_begin(scene);
    }
    if (view->begin != NULL) {
        view->begin(scene);
    }
}

void scene_show_hint(Scene *scene, const Hint *hint, Time now)
{
    scene->has_hint = true;
    scene->hint = *hint;
    scene->hint_turn = 0;
    scene->hint_at = now;
    scene->camera.chose_close = scene->camera.chose_close || scene->camera.is_map; /* which cannot show it */
}

void scene_visit(Scene *scene, Cell cell)
{
    if (scene->visited != NULL) {
        scene->visited[grid_index(&scene->board->grid, cell)] = 1;
    }
    if (scene->camera.overview != NULL) {
        overview_mark_walked(scene->camera.overview, &scene->board->grid, cell);
    }
}

void scene_recall(Scene *scene, const History *history)
{
    if (scene->own != NULL && scene->view->recall != NULL) {
        scene->view->recall(scene, history);
    }
}

void scene_note(Scene *scene, const Event *event, Time when)
{
    scene->last[event->kind] = (Sight){when, event->cell, event->from};
    if (event->kind == EVENT_STEPPED) {
        scene->trail[scene->steps++ % TRAIL_LENGTH] = event->from;
        scene_visit(scene, event->from);
    }
}

static bool outdates_hint(EventKind kind)
{
    return kind == EVENT_PAINTED || kind == EVENT_UNDONE || kind == EVENT_RESTARTED;
}

void scene_observe(Scene *scene, const Events *events, Time when)
{
    const LevelView *view = scene->view;
    for (int32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        scene_note(scene, event, when);
        if (event->kind == EVENT_STEPPED || event->kind == EVENT_WAITED) {
            hint_follow(scene, event->cell);
        }
        scene->has_hint =
            scene->has_hint && !outdates_hint(event->kind) && scene->state->outcome == OUTCOME_PLAYING;
        if (board_is_hunted(scene->board)) {
            watch_observe(scene, event, when);
        }
        if (view->observe != NULL) {
            view->observe(scene, event);
        }
    }
    if (scene->state->tick / board_beat_ticks(scene->board) != scene->beat) {
        scene->beat = scene->state->tick / board_beat_ticks(scene->board);
        scene->beat_at = when;
    }
}
