#include "game/viewer.h"

#include <string.h>

#include "base/array.h"

struct Bookmark {
    Playback playback; /* with the top of its history alone */
    Sight last[EVENT_KIND_COUNT];
    Cell trail[TRAIL_LENGTH];
    int32_t steps;
    int32_t first_visited; /* the range of Bookmarks.visited that the try has reached */
    int32_t end_visited;
};

void bookmarks_free(Bookmarks *bookmarks)
{
    for (int32_t i = 0; i < bookmarks->count; i++) {
        playback_free(&bookmarks->items[i].playback);
    }
    free(bookmarks->items);
    cell_list_free(&bookmarks->visited);
    playback_free(&bookmarks->playback);
    scene_free(&bookmarks->scene);
    *bookmarks = (Bookmarks){0};
}

static int32_t undos_in_next_interval(const Playback *playback)
{
    const Try *try = playback_try(playback);
    const Entry *entries = playback->game->entries;
    const int32_t end = try->first_entry + try->entry_count;
    int32_t undos = 0;
    for (int32_t i = try->first_entry + playback->played;
         i < end && entries[i].tick < playback->history.clock + BOOKMARK_TICKS; i++) {
        undos += entries[i].action.kind == ACTION_UNDO;
    }
    return undos;
}

static bool add(Bookmarks *bookmarks, const Playback *playback, const Scene *scene, int32_t first_visited)
{
    Bookmark *items =
        array_reserve(bookmarks->items, &bookmarks->capacity, bookmarks->count + 1, sizeof *items);
    if (items == NULL) {
        return false;
    }
    bookmarks->items = items;
    Bookmark *mark = &items[bookmarks->count++];
    *mark = (Bookmark){.playback = *playback,
                       .steps = scene->steps,
                       .first_visited = first_visited,
                       .end_visited = bookmarks->visited.count};
    memcpy(mark->last, scene->last, sizeof mark->last);
    memcpy(mark->trail, scene->trail, sizeof mark->trail);
    mark->playback.history = (History){0};
    return history_copy_top(&mark->playback.history, &playback->history, scene->board,
                            undos_in_next_interval(playback) + TRAIL_LENGTH);
}

static bool note(Bookmarks *bookmarks, Scene *scene, const Events *events)
{
    for (int32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->kind == EVENT_STEPPED &&
            scene->visited[grid_index(&scene->board->grid, event->from)] == 0 &&
            !cell_list_push(&bookmarks->visited, event->from)) {
            return false;
        }
        scene_note(scene, event, LONG_AGO);
    }
    return true;
}

static bool begin_try(Bookmarks *bookmarks, const Game *game)
{
    Playback *playback = &bookmarks->playback;
    playback_begin(playback, game, bookmarks->try_index);
    scene_begin_unseen(&bookmarks->scene, playback_try(playback)->board, &playback->state, LONG_AGO);
    bookmarks->first_visited = bookmarks->visited.count;
    bookmarks->due = BOOKMARK_TICKS;
    return bookmarks->scene.visited != NULL;
}

/* False when memory runs out. */
static bool mark_tick(Bookmarks *bookmarks, const Game *game)
{
    Playback *playback = &bookmarks->playback;
    const bool is_long = game->tries[bookmarks->try_index].score.ticks >= BOOKMARK_TICKS;
    if (is_long && bookmarks->due == 0) {
        return begin_try(bookmarks, game);
    }
    Events events;
    if (!is_long || !playback_step(playback, &events)) {
        playback_free(playback);
        scene_free(&bookmarks->scene);
        bookmarks->try_index++;
        bookmarks->due = 0;
        return true;
    }
    if (!note(bookmarks, &bookmarks->scene, &events)) {
        return false;
    }
    if (playback->history.clock != bookmarks->due) {
        return true;
    }
    bookmarks->due += BOOKMARK_TICKS;
    return add(bookmarks, playback, &bookmarks->scene, bookmarks->first_visited);
}

bool bookmarks_step(Bookmarks *bookmarks, const Game *game)
{
    for (int32_t i = 0; i < PLAYBACK_STEP_TICKS && bookmarks->try_index < game->try_count; i++) {
        if (!mark_tick(bookmarks, game)) {
            bookmarks_free(bookmarks);
            bookmarks->try_index = game->try_count;
        }
    }
    return bookmarks->try_index < game->try_count;
}

/* The last one of a try that is no later than the tick, or NULL. */
static const Bookmark *find(const Bookmarks *bookmarks, int32_t try_index, int32_t tick)
{
    int32_t low = 0;
    for (int32_t high = bookmarks->count; low < high;) {
        const int32_t middle = low + (high - low) / 2;
        const Playback *there = &bookmarks->items[middle].playback;
        if (there->try_index < try_index || (there->try_index == try_index && there->history.clock <= tick)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 && bookmarks->items[low - 1].playback.try_index == try_index ? &bookmarks->items[low - 1]
                                                                                : NULL;
}

static bool take_history(Playback *playback, const Bookmark *mark)
{
    const History *kept = &mark->playback.history;
    return history_copy_top(&playback->history, kept, playback_try(playback)->board, kept->depth);
}

void bookmarks_open(const Bookmarks *bookmarks, int32_t tick, Playback *playback, Scene *scene,
                    const LevelView *view, Time now)
{
    const Board *board = playback_try(playback)->board;
    const Bookmark *mark = find(bookmarks, playback->try_index, tick);
    if (mark == NULL || !take_history(playback, mark)) {
        scene_begin(scene, view, &playback->game->setup, board, &playback->state, now);
        return;
    }
    Playback marked = mark->playback;
    marked.history = playback->history;
    marked.game = playback->game; /* which may have moved since */
    *playback = marked;
    scene_begin(scene, view, &playback->game->setup, board, &playback->state, now);
    memcpy(scene->last, mark->last, sizeof scene->last);
    memcpy(scene->trail, mark->trail, sizeof scene->trail);
    scene->steps = mark->steps;
    for (int32_t i = mark->first_visited; i < mark->end_visited; i++) {
        scene_visit(scene, bookmarks->visited.cells[i]);
    }
    scene_recall(scene, &playback->history);
}

void bookmarks_pass(const Bookmarks *bookmarks, Playback *playback, Scene *scene)
{
    const int32_t tick = playback->history.clock;
    const Bookmark *mark = tick % BOOKMARK_TICKS == 0 ? find(bookmarks, playback->try_index, tick) : NULL;
    if (mark != NULL && take_history(playback, mark)) {
        scene_recall(scene, &playback->history);
    }
}
