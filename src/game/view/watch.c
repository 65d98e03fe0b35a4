#include "game/view/hunt.h"

#include <math.h>

#include "engine/chase.h"
#include "engine/levels/puzzle/level.h"

/* A kind of hunter is known once it has been awake for so many turns, and all have gone back to sleep. */
enum { LESSON_TURNS = 12 };

static Motion standing_still(const Scene *scene, Outcome outcome)
{
    Motion motion = {.outcome = outcome == OUTCOME_WON      ? HUNT_WON
                                : outcome == OUTCOME_CAUGHT ? HUNT_CAUGHT
                                                            : HUNT_GOES_ON};
    for (int32_t i = 0; i < MAX_HUNTERS; i++) {
        const bool exists = i < scene->board->hunter_count;
        motion.before[i] = motion.after[i] = exists ? scene->state->hunters[i] : NO_CELL;
        motion.sleeps[i] = !exists || !hunter_is_awake(scene->state, i);
    }
    motion.before[THE_PLAYER] = motion.after[THE_PLAYER] = scene->state->player;
    return motion;
}

static Motion foresee(const Scene *scene, Move move)
{
    const TurnPreview turn = chase_preview(scene->board, scene->state, move_action(move));
    Motion motion = standing_still(scene, turn.outcome);
    motion.outcome = turn.allowed ? motion.outcome : HUNT_BLOCKED;
    motion.after[THE_PLAYER] = turn.player;
    for (int32_t i = 0; i < scene->board->hunter_count; i++) {
        motion.after[i] = turn.hunters[i].cell;
        motion.sleeps[i] = !turn.hunters[i].awake;
        motion.counts[i] = turn.hunters[i].count;
        for (int32_t step = 0; step < motion.counts[i]; step++) {
            motion.steps[i][step] = turn.hunters[i].steps[step];
        }
    }
    return motion;
}

static void look_ahead(Scene *scene)
{
    for (Move move = 0; move < MOVE_COUNT; move++) {
        scene->watch.foreseen[move] = foresee(scene, move);
    }
}

void watch_begin(Scene *scene)
{
    scene->watch.last = standing_still(scene, scene->state->outcome);
    scene->watch.turn_at = scene->watch.slept_at = LONG_AGO;
    look_ahead(scene);
}

static int32_t count_awake(const Scene *scene, HunterKind kind)
{
    int32_t count = 0;
    for (int32_t i = 0; i < scene->board->hunter_count; i++) {
        count += scene->board->hunters[i].kind == kind && !scene->watch.last.sleeps[i];
    }
    return count;
}

bool watch_is_alert(const Scene *scene)
{
    return count_awake(scene, HUNTER_ZOMBIE) + count_awake(scene, HUNTER_RUNNER) > 0;
}

void watch_observe(Scene *scene, const Event *event, Time when)
{
    NightWatch *watch = &scene->watch;
    const bool was_alert = watch_is_alert(scene);
    if (event->kind == EVENT_STEPPED || event->kind == EVENT_WAITED) {
        watch->last = watch->foreseen[action_move(action_towards(event->from, event->cell))];
        watch->pace = when - watch->turn_at;
        watch->turn_at = when;
        look_ahead(scene);
        for (HunterKind kind = 0; kind < HUNTER_KIND_COUNT; kind++) {
            Lesson *lesson = &scene->lessons[kind];
            lesson->turns += count_awake(scene, kind) > 0;
            lesson->is_learnt |= lesson->turns >= LESSON_TURNS && !watch_is_alert(scene);
        }
    } else if (event->kind == EVENT_UNDONE || event->kind == EVENT_RESTARTED) {
        watch_begin(scene);
    }
    watch->slept_at = was_alert && !watch_is_alert(scene) ? when : watch->slept_at;
}

Shot watch_shot(const Scene *scene, const BoardLayout *layout, float figure)
{
    const NightWatch *watch = &scene->watch;
    Shot shot = {scene,
                 *layout,
                 figure,
                 scene->board->hunter_count,
                 .last = watch->last,
                 .schedule = schedule_turn(&watch->last, watch->turn_at, PLAYER_STEP_MS, watch->pace)};
    for (int32_t i = 0; i < shot.hunter_count; i++) {
        shot.kinds[i] = scene->board->hunters[i].kind;
    }
    for (Move move = 0; move < MOVE_COUNT; move++) {
        shot.foreseen[move] = watch->foreseen[move];
    }
    return shot;
}

void draw_waking_squares(Ui *ui, const Shot *shot)
{
    enum { FADING_CELLS = 6 };
    const BoardLayout *layout = &shot->layout;
    const int32_t reach = WAKING_RANGE * layout->side;
    const Cell player = shot->last.after[THE_PLAYER];
    for (int32_t i = 0; i < shot->hunter_count; i++) {
        const Cell cell = shot->last.after[i];
        const Colour colour = hunter_colour(ui->theme, shot->kinds[i]);
        const Rect square = rect_inset(layout_rect(layout, cell), -reach, -reach);
        const int32_t away = cell_range(cell, player);
        const float farness = clamp_unit((float)(away - WAKING_RANGE - 2) / FADING_CELLS);
        /* Round one that is awake it only tells how far there is to go, and must not hide the marks. */
        const float strength = shot->last.sleeps[i] ? 1 - 0.4F * farness : 0.5F;
        draw_waking_square(ui, rect_intersect(square, layout->rect), layout->side, colour, strength);
        if (!shot->last.sleeps[i]) {
            draw_halo(ui, shot_centre(shot, cell), shot->figure, colour_fade(colour, 0.7F));
        }
    }
}

Deck watch_deck(const Scene *scene)
{
    Deck deck = {0};
    for (HunterKind kind = 0; kind < HUNTER_KIND_COUNT; kind++) {
        deck.has[CARD_ZOMBIE + kind] = count_awake(scene, kind) > 0 && !scene->lessons[kind].is_learnt;
    }
    deck.has[CARD_WALL] = deck.has[CARD_FORECAST] = deck.has[CARD_DANGER] = deck.has[CARD_SQUARE] =
        deck.has[CARD_ZOMBIE] || deck.has[CARD_RUNNER];
    return deck;
}

void watch_describe(const Scene *scene, const Theme *theme, Status *status)
{
    const Shot shot = watch_shot(scene, &(BoardLayout){0}, 0);
    const int32_t runners = count_awake(scene, HUNTER_RUNNER);
    const int32_t awake = runners + count_awake(scene, HUNTER_ZOMBIE);
    if (scene->state->outcome == OUTCOME_CAUGHT) {
        status_set_goal(status, theme->exit, "The %s caught you.", catcher_name(&shot.last, shot.kinds));
    } else if (outcome_is_loss(scene->state->outcome)) {
        status_set_goal(status, theme->exit, "The light went out.");
    } else if (scene_is_previewing(scene)) {
        const Move move = action_move(scene->preview);
        describe_preview(move, &shot.foreseen[move], shot.kinds, theme, status);
    } else if (awake > 1) {
        status_set_goal(status, theme->text, "%d hunters are awake. They move when you do.", awake);
    } else if (awake == 1) {
        status_set_goal(status, theme->text, "A %s is awake. It moves when you do.",
                        runners > 0 ? "runner" : "zombie");
    }
}
