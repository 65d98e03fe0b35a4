#include "game/view/view.h"
#include "engine/levels/puzzle/level.h"
#include <math.h>

#include "game/puzzles.h"
#include "game/puzzles/play/play.h"
#include "game/scene.h"
#include "render/pieces.h"

static void describe_move(const Scene *scene, const Theme *theme, Status *status)
{
    const Move move = action_move(scene->preview);
    const Turn turn = chase_foresee(scene, move);
    const Motion motion = turn_motion(&turn);
    if (turn.outcome == HUNT_GOES_ON && turn.after.pots < turn.before.pots) {
        status_set_goal(status, theme->text, "If you %s, a pot paints this pool.", move_name(move));
    } else {
        describe_preview(move, &motion, scene_hunt(scene)->kinds, theme, status);
    }
}

bool scene_is_cornered(const Scene *scene)
{
    bool cornered = true;
    for (Move move = 0; move < MOVE_COUNT; move++) {
        const HuntOutcome outcome = chase_foresee(scene, move).outcome;
        cornered = cornered && (outcome == HUNT_CAUGHT || outcome == HUNT_BLOCKED);
    }
    return cornered;
}

static void describe_goal(const Scene *scene, const Theme *theme, Status *status)
{
    const State *state = scene->state;
    const int32_t coins = scene->board->coin_count;
    const int32_t left = coins - coin_set_size(state->coins);
    if (state->outcome == OUTCOME_CAUGHT) {
        const Turn last = chase_last_turn(scene);
        const Motion motion = turn_motion(&last);
        status_set_goal(status, theme->exit, "The %s caught you. Undo, and try another way.",
                        catcher_name(&motion, scene_hunt(scene)->kinds));
    } else if (state->outcome == OUTCOME_WON) {
        status_set_goal(status, theme->player, "Solved.");
    } else if (scene_is_cornered(scene)) {
        status_set_goal(status, theme->exit, "Cornered: every move is caught. Undo.");
    } else if (left == 0) {
        status_set_goal(status, coins > 0 ? theme->text : theme->dim,
                        coins > 0 ? "The exit is open: reach E." : "Reach the exit E without being caught.");
    } else if (left == 1) {
        status_set_goal(status, theme->dim, "Take the %scoin, then reach the exit.",
                        coins > 1 ? "last " : "");
    } else {
        status_set_goal(status, theme->dim, "Take %d %scoins, then reach the exit.", left,
                        left < coins ? "more " : "");
    }
}

static void describe_hint(const Scene *scene, const Theme *theme, Status *status)
{
    if (scene->undo_advice > 0) {
        status_set_goal(status, theme->gold, "Hint: no win is left from here. Undo %d turn%s.",
                        scene->undo_advice, scene->undo_advice == 1 ? "" : "s");
    } else if (scene->hint.result == PLAN_FOUND) {
        status_set_goal(status, theme->paint, "Hint: %s.", move_name(action_move(scene->hint.first)));
    } else {
        status_set_goal(status, theme->exit, "There is no hint: the search would be too large.");
    }
}

static void describe(const Scene *scene, const Theme *theme, Status *status)
{
    (scene_is_previewing(scene) ? describe_move : describe_goal)(scene, theme, status);
    if (scene->board->own.puzzle.pots > 0) {
        const int32_t pots = scene->state->own.puzzle.position.pots;
        status_add(status, "POTS", label_number(pots), pots > 0 ? theme->paint : theme->dim);
    }
    status_add(status, "TURNS", label_number(scene->state->moves), theme->text);
    status_add(status, "PAR", label_number(scene->board->par), theme->dim);
}

static void observe(Scene *scene, const Event *event)
{
    chase_observe(scene, event);
    /* A hint gives away one turn, and no more. */
    scene->has_hint = scene->has_hint && event->kind != EVENT_STEPPED && event->kind != EVENT_WAITED;
}

/* A pool that the previewed step would paint gets a dab in each cell. */
static void dab_pool(Paintwork *paint, const Shot *shot)
{
    const Hunt *hunt = scene_hunt(shot->scene);
    const Turn next = chase_foresee(shot->scene, shot_next_move(shot));
    FOR_CELLS_IN_VIEW (cell, &shot->layout) {
        if (hunt_is_painted(hunt, &next.after, spot_of(cell)) &&
            !hunt_is_painted(hunt, &next.before, spot_of(cell))) {
            paint->cover[grid_index(&shot->scene->board->grid, cell)] = 0.45F;
        }
    }
}

typedef struct {
    Point place; /* in cells */
    float strength;
    const Shades *shades;
} Flame;

/* The Deep's dark closes in as the light runs low, though never so far that the board cannot be read. */
static void light_cell(const void *source, Cell cell, Colour corners[GRADIENT_CORNERS])
{
    const Flame *flame = source;
    const Colour dark = colour_mix(flame->shades->dark, FULL_LIGHT, 0.2F + 0.4F * flame->strength);
    const Colour lit = colour_mix(FULL_LIGHT, flame->shades->near, 0.3F + 0.3F * flame->strength);
    for (int32_t i = 0; i < GRADIENT_CORNERS; i++) {
        const Cell corner = {cell.row + i / 2, cell.column + i % 2};
        const float distance =
            hypotf((float)corner.column - flame->place.x, (float)corner.row - flame->place.y);
        corners[i] = colour_mix(lit, dark, distance / (2 + 8 * flame->strength));
    }
}

enum { ROOMY_POINTS = 52 }; /* larger cells give way to the sky */

static Deck deck_of(const Hunt *hunt)
{
    Deck deck = {.has = {[CARD_COIN] = hunt->all_coins != 0, [CARD_EXIT] = true}};
    deck.has[hunt->start.pots > 0 ? CARD_WATER : CARD_DEEP_WATER] = hunt->pool_count > 0;
    deck.has[CARD_WALL] = deck.has[CARD_FORECAST] = deck.has[CARD_DANGER] = hunt->hunter_count > 0;
    for (int32_t i = 0; i < hunt->hunter_count; i++) {
        deck.has[CARD_ZOMBIE + hunt->kinds[i]] = true;
    }
    return deck;
}

static BoardLayout draw(Ui *ui, Scene *scene, Rect room)
{
    const Deck deck = deck_of(scene_hunt(scene));
    const Cards cards = draw_cards(ui, &room, &deck, scene->place, scene->wants_mode_room);
    scene->side_panel = cards.panel;
    scene->mode_room = cards.foot;
    const BoardLayout layout =
        puzzle_layout(&scene->board->grid, leave_sky(ui, &scene->board->grid, room, ROOMY_POINTS));
    const Turn last = chase_last_turn(scene);
    const Shot shot = chase_shot(scene, &layout, &last);
    Paintwork paint = chase_paintwork(ui, scene, &last);
    dab_pool(&paint, &shot);
    draw_ground(ui, &shot.layout, &(Ground){scene->place, &scene->board->grid, .paint = paint.cover});
    if (scene->lantern > 0 && ui->theme == &STANDARD_THEME) {
        draw_ground_light(ui, &shot.layout, light_cell,
                          &(Flame){player_position(ui, scene), scene->lantern, &ui->theme->lantern});
    }
    draw_props(ui, &shot, &last);
    draw_ghost(ui, scene, &shot.layout);
    draw_turn_marks_below(ui, &shot);
    draw_cast(ui, &shot, &last);
    draw_turn_marks_above(ui, &shot);
    return shot.layout;
}

static Cues add_cues(Cues cues, const Board *board, const State *before, const State *after)
{
    if ((cues & cue(SOUND_WON)) != 0 && after->moves == board->par) {
        return (cues & ~cue(SOUND_WON)) | cue(SOUND_WON_AT_PAR);
    }
    const Hunt *hunt = &board->own.puzzle.hunt;
    const bool was_turn = (cues & (cue(SOUND_STEP) | cue(SOUND_WAIT))) != 0;
    for (int32_t i = 0; was_turn && i < hunt->hunter_count; i++) {
        const Spot spot = after->own.puzzle.position.hunters[i];
        if (spot != GONE && spot != before->own.puzzle.position.hunters[i]) {
            cues |= hunter_step_cue(hunt->kinds[i]);
        }
    }
    return cues;
}

static float danger(const Scene *scene)
{
    enum { SAFE_STEPS = 5 };
    const HuntPosition *position = &scene->state->own.puzzle.position;
    int32_t nearest = SAFE_STEPS;
    for (int32_t i = 0; i < scene->board->own.puzzle.hunt.hunter_count; i++) {
        if (position->hunters[i] != GONE) {
            nearest = min_int(nearest, cell_distance(spot_cell(position->hunters[i]), scene->state->player));
        }
    }
    return danger_at(nearest, SAFE_STEPS);
}

static const HelpPage HELP = {
    "Puzzles",
    "Take every coin, then reach the exit. Each turn you step or wait, and then the hunters move.\n\n"
    "A hunter only ever steps towards you, so a wall can hold it. A zombie takes one step: slantwise, else "
    "across, else up or down. A runner takes two, each across, else up or down.\n\n"
    "A step into water spends a pot and paints the pool, with any hunter in it. Only you can cross paint.\n\n"
    "Undo is free. Par with no hint earns three stars.",
    {{SYMBOL_PUZZLE + 'Z', "A zombie: one step"},
     {SYMBOL_PUZZLE + 'R', "A runner: two steps"},
     {SYMBOL_PUZZLE + '_', "Water: hunters wade"},
     {SYMBOL_PUZZLE + PAINT_LETTER, "Paint: a wall to hunters"},
     {SYMBOL_PUZZLE + 'E', "The exit, once it is open"},
     {SYMBOL_PUZZLE + FORECAST_LETTER, "Where it goes if you wait"},
     {SYMBOL_PUZZLE + DANGER_LETTER, "You would be caught here"}},
};

const LevelView PUZZLE_VIEW = {
    .summary = "Lead the hunters astray",
    .help = &HELP,
    .begin = chase_begin,
    .observe = observe,
    .recall = chase_recall,
    .free_own = chase_free,
    .describe = describe,
    .describe_hint = describe_hint,
    .draw = draw,
    .wish = wish_only_whole,
    .add_cues = add_cues,
    .danger = danger,
};
