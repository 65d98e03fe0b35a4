#include "engine/levels/light/light.h"

#include <math.h>

#include "engine/levels/light/budget.h"
#include "render/actors.h"
#include "render/hint_view.h"
#include "render/level_view.h"
#include "render/spread.h"

enum { GROW_MS = 420, GUTTER_MS = 320 };

static void begin(Scene *scene)
{
    spread_from(scene, scene->state->player);
}

static void observe(Scene *scene, const Event *event)
{
    if (event->kind == EVENT_STEPPED) {
        spread_from(scene, event->cell);
    }
}

static void describe(const Scene *scene, const Theme *theme, Status *status)
{
    const State *state = scene->state;
    if (light_is_doomed(scene->board, state)) {
        status_set_goal(status, theme->exit, "No order of coins can win from here any more.");
    } else if (light_reaches_exit(scene->board, state)) {
        status_set_goal(status, theme->text, "The light has reached E: you have steps enough.");
    } else {
        status_set_goal(status, theme->dim, "Reach E before your steps run out. Each coin adds %d.",
                        STEPS_PER_COIN);
    }
    status_add(status, "STEPS LEFT", label_number(state->own.light.steps_left),
               state->own.light.steps_left <= LOW_STEPS ? theme->exit : theme->gold);
    status_add(status, "MOVES", label_number(state->moves), theme->text);
    status_add(status, "PAR", label_number(scene->board->par), theme->dim);
    status_add(status, "TIME", clock_label(state->tick), theme->text);
}

/* A coin's steps run out along the corridors instead of appearing at once. */
static float light_reach(Ui *ui, const Scene *scene)
{
    const float grown = fminf(ui_progress(ui, scene_time_of(scene, EVENT_COIN_TAKEN), GROW_MS), 1);
    return (float)scene->state->own.light.steps_left - STEPS_PER_COIN * (1 - ease_out(grown));
}

/* With few steps left, each one makes the flame flicker. */
static float flame(Ui *ui, const Scene *scene)
{
    if (scene->state->own.light.steps_left > LOW_STEPS) {
        return 1;
    }
    const float settled = ui_progress(ui, scene_time_of(scene, EVENT_STEPPED), GUTTER_MS);
    return 1 - 0.5F * (1 - settled) * fabsf(sinf(settled * 9));
}

static void draw_light(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const Theme *theme = ui->theme;
    const float reach = light_reach(ui, scene);
    const float strength = flame(ui, scene);
    FOR_CELLS_IN_VIEW (cell, layout) {
        const float spare = reach - (float)spread_at(scene, cell);
        if (spare >= 0) {
            const float warmth = clamp_unit(spare / FIRST_STEPS);
            draw_fill(ui->canvas, layout_rect(layout, cell),
                      colour_mix(theme->floor, theme->light, strength * (0.7F + 0.3F * warmth)));
            draw_disc(ui->canvas, layout_centre(layout, cell), layout_length(layout, 0.07F + 0.08F * warmth),
                      colour_fade(theme->gold, strength * 0.9F));
        }
    }
}

static BoardLayout draw(Ui *ui, Scene *scene, Rect room)
{
    const BoardLayout layout = layout_fit(&scene->board->grid, room);
    draw_maze(ui, &layout, &scene->board->grid);
    draw_light(ui, scene, &layout);
    if (light_reaches_exit(scene->board, scene->state)) {
        const Point exit = layout_centre(&layout, scene->board->exit);
        draw_glow(ui->canvas, exit, layout_length(&layout, 3.5F), ui->theme->gold);
        draw_star(ui->canvas, exit, layout_length(&layout, 1.25F), ui->theme->gold);
    }
    draw_exit(ui, scene, &layout);
    draw_hint(ui, scene, &layout);
    draw_actors(ui, scene, &layout);
    return layout;
}

static bool gutters(const State *before, const State *after)
{
    const int32_t left = after->own.light.steps_left;
    return left > 0 && left <= LOW_STEPS && left < before->own.light.steps_left;
}

static const HelpPage HELP = {
    "Level 4: Last Light",
    "Reach the exit before your steps run out. Each coin adds 16, and waiting is free.\n\n"
    "The light reaches exactly as far as you can still walk. You need at least four coins, and the nearest "
    "is not always the right one.\n\n"
    "Zombies patrol the corridors, and turn back only at dead ends.",
    {{PIECE_PLAYER, "You"},
     {PIECE_EXIT, "The exit"},
     {PIECE_COIN, "16 more steps"},
     {SYMBOL_LIGHT, "Within your steps"},
     {PIECE_ZOMBIE, "A zombie"},
     {SYMBOL_ARROW, "Its next step"}},
};

const LevelView LIGHT_VIEW = {
    .summary = "Every step burns the light",
    .begin = begin,
    .observe = observe,
    .free_own = spread_free,
    .help = &HELP,
    .describe = describe,
    .draw = draw,
    .gutters = gutters,
};
