#include "engine/levels/light/light.h"
#include "game/campaign.h"

#include <math.h>
#include <string.h>

#include "game/campaign/drawing.h"
#include "game/scene.h"
#include "game/view/view.h"

enum { GROW_MS = 420, GUTTER_MS = 420, DIE_MS = 800 };

/* Farther from the flame than this, lit floor is all alike, so a step repaints only a part of it. */
enum { HEAT_STEPS = 17 };

typedef struct {
    Distances now;    /* from the player */
    Distances before; /* the last step */
    Prospects prospects;
} Survey;

static void survey_from(Scene *scene, Cell cell)
{
    Survey *survey = scene->own;
    if (survey != NULL) {
        distances_free(&survey->before);
        survey->before = survey->now;
        if (!distances_measure(&survey->now, &scene->board->grid, &cell, 1)) {
            survey->now = (Distances){0};
        }
        survey->prospects = light_prospects(scene->board, scene->state);
    }
}

static void survey_free(void *own)
{
    Survey *survey = own;
    distances_free(&survey->now);
    distances_free(&survey->before);
    free(survey);
}

static void begin(Scene *scene)
{
    scene->own = calloc(1, sizeof(Survey));
    survey_from(scene, scene->state->player);
}

static void observe(Scene *scene, const Event *event)
{
    if (event->kind == EVENT_STEPPED || event->kind == EVENT_WAITED || event->kind == EVENT_UNDONE) {
        survey_from(scene, event->cell);
    }
}

static void describe(const Scene *scene, const Theme *theme, Status *status)
{
    const State *state = scene->state;
    if (light_is_doomed(scene->board, state)) {
        status_set_goal(status, theme->exit, "No order of coins can win from here any more.");
    } else if (light_reaches_exit(scene->board, state)) {
        status_set_goal(status, theme->text, "The light has reached E: you have steps enough.");
    } else if (board_is_hunted(scene->board)) {
        status_set_goal(status, theme->dim, "Reach E. A coin's number is your steps left once you take it.");
    } else {
        status_set_goal(status, theme->dim, "Reach E. A lit coin shows the steps you would leave it with.");
    }
    status_add(status, "STEPS LEFT", label_number(state->own.light.steps_left),
               state->own.light.steps_left <= LOW_STEPS ? theme->exit : theme->gold);
    status_add_walk(status, scene, theme);
}

/* 1 until the level is lost, then down to 0. */
static float life(Ui *ui, const Scene *scene)
{
    const Time lost_at = fmax(scene_time_of(scene, EVENT_LOST), scene_time_of(scene, EVENT_CAUGHT));
    return outcome_is_loss(scene->state->outcome) ? 1 - ease_out(ui_progress(ui, lost_at, DIE_MS)) : 1;
}

/* With few steps left the flame burns low, and each one makes it flicker. */
static float flame(Ui *ui, const Scene *scene, float steps)
{
    const float height = 0.35F + 0.65F * clamp_unit(steps / (2 * LOW_STEPS));
    if (scene->state->own.light.steps_left > LOW_STEPS) {
        return height;
    }
    const float settled = ui_progress(ui, scene_time_of(scene, EVENT_STEPPED), GUTTER_MS);
    return height * (1 - 0.8F * (1 - settled) * fabsf(sinf(settled * 7)));
}

/* Distances and steps both glide with the player, and a coin's steps run out along the corridors. */
static void light_up(Ui *ui, const Scene *scene, const BoardLayout *layout, Lighting *lighting)
{
    const Survey *survey = scene->own;
    const float lag = 1 - ui_progress(ui, scene_time_of(scene, EVENT_STEPPED), scene->step_ms);
    const float grown = ease_out(ui_progress(ui, scene_time_of(scene, EVENT_COIN_TAKEN), GROW_MS));
    const float steps =
        fmaxf((float)scene->state->own.light.steps_left + lag - STEPS_PER_COIN * (1 - grown), 0);
    const float first_dark = (steps + 1) * life(ui, scene);
    const float span = fminf(first_dark + 1, HEAT_STEPS);
    const float strength = flame(ui, scene, steps);
    FOR_CELLS_IN_VIEW (cell, layout) {
        const int32_t now = distances_at(&survey->now, cell);
        const float distance = (float)now + lag * (float)(distances_at(&survey->before, cell) - now);
        const float nearness = clamp_unit(1 - distance / span);
        lighting->at[cell.row][cell.column] =
            (Shine){clamp_unit(first_dark - distance), strength * nearness * (0.7F + 0.3F * nearness)};
    }
}

static void draw_coins(Ui *ui, const Scene *scene, const BoardLayout *layout, const Lighting *lighting)
{
    const Board *board = scene->board;
    const Theme *theme = ui->theme;
    for (int32_t i = 0; i < board->coin_count; i++) {
        const Cell cell = board->coins[i];
        const float lit = lighting->at[cell.row][cell.column].lit;
        if (!coin_set_has(scene->state->coins, i)) {
            const Point centre = layout_centre(layout, cell);
            draw_halo(ui, centre, layout_length(layout, 0.4F), colour_fade(theme->gold, lit));
            draw_posed(ui, PIECE_COIN,
                       (Pose){centre, layout_length(layout, 0.85F + 0.15F * lit), 0.42F * (1 - lit)});
        }
    }
}

/* On the coin itself: anywhere else it would hide a wall or a way. */
static void draw_coin_tag(Ui *ui, const BoardLayout *layout, Cell coin, int32_t steps)
{
    const Rect tag = layout_rect(layout, coin);
    const Label number = label_number(steps);
    const Font font = {round_to_pixel(layout_length(layout, steps > 99 ? 0.48F : 0.66F)), true};
    const int32_t digits = (int32_t)strlen(number.text);
    const float pitch = (float)text_width(font, "0");
    const Point centre = rect_centre(tag);
    draw_box(ui->canvas, tag, layout_length(layout, 0.42F), ui->theme->gold);
    draw_box_outline(ui->canvas, tag, layout_length(layout, 0.42F), layout_length(layout, 0.05F),
                     ui->theme->background);
    for (int32_t i = 0; i < digits; i++) {
        const Point middle = {centre.x + pitch * (float)(2 * i + 1 - digits) / 2, centre.y};
        draw_glyph_centred(ui->canvas, font, (uint32_t)number.text[i], middle, ui->theme->background);
    }
}

static void draw_tags(Ui *ui, const Scene *scene, const BoardLayout *layout, const Lighting *lighting)
{
    const Survey *survey = scene->own;
    for (int32_t i = 0; i < scene->board->coin_count; i++) {
        const Cell coin = scene->board->coins[i];
        if (survey->prospects.steps[i] > 0 && lighting->at[coin.row][coin.column].lit > 0) {
            draw_coin_tag(ui, layout, coin, survey->prospects.steps[i]);
        }
    }
}

static void draw_flare(Ui *ui, const BoardLayout *layout, Cell exit, float lit)
{
    const Point centre = layout_centre(layout, exit);
    draw_glow(ui->canvas, centre, layout_length(layout, 3 * lit), ui->theme->gold);
    draw_star(ui->canvas, centre, layout_length(layout, 1.25F * lit), colour_fade(ui->theme->flame, lit));
}

static BoardLayout draw(Ui *ui, Scene *scene, Rect room)
{
    const Board *board = scene->board;
    const BoardLayout layout = camera_layout(ui, scene, room);
    Lighting lighting = {0};
    if (scene->own != NULL) {
        light_up(ui, scene, &layout, &lighting);
    }
    draw_board_ground(ui, &layout, board, scene->place);
    draw_lantern_light(ui, &layout, &board->grid, &lighting);
    draw_flare(ui, &layout, board->exit, lighting.at[board->exit.row][board->exit.column].lit);
    draw_exit(ui, scene, &layout);
    draw_ghost(ui, scene, &layout);
    draw_hint(ui, scene, &layout);
    draw_coins(ui, scene, &layout, &lighting);
    if (scene->own != NULL) {
        draw_tags(ui, scene, &layout, &lighting);
    }
    draw_movers(ui, scene, &layout, colour_fade(ui->theme->flame, life(ui, scene)));
    return layout;
}

static Cues add_cues(Cues cues, const Board *board, const State *before, const State *after)
{
    (void)board;
    const int32_t left = after->own.light.steps_left;
    const bool gutters = left > 0 && left <= LOW_STEPS && left < before->own.light.steps_left;
    return gutters && after->outcome == OUTCOME_PLAYING ? cues | cue(SOUND_GUTTER) : cues;
}

static float danger(const Scene *scene)
{
    const State *state = scene->state;
    return light_reaches_exit(scene->board, state) ? 0
                                                   : danger_at(state->own.light.steps_left, 2 * LOW_STEPS);
}

static const HelpPage HELP = {
    "Level 4: Last Light",
    "Reach the exit before your steps run out. Each coin adds 16, and waiting is free.\n\n"
    "The light reaches exactly as far as you can still walk. A lit coin shows the steps that you would leave "
    "it "
    "with, by the best of the shortest ways. The nearest is not always the right one.\n\n"
    "Zombies turn back only at dead ends. In turn-based play, hollow ones sit this turn out.",
    {{PIECE_PLAYER, "You"},
     {PIECE_EXIT, "The exit"},
     {PIECE_COIN, "16 more steps"},
     {SYMBOL_LIGHT, "Within your steps"},
     {PIECE_ZOMBIE, "A zombie"},
     {SYMBOL_ARROW, "Its next step"}},
};

static const HelpPage NIGHT_HELP = {
    "Level 4: Last Light, among hunters",
    "Reach the exit before the light is out. Every turn burns a step, and a coin adds 16. Its number is your "
    "steps left once you take it." NIGHT_RULES,
    {{PIECE_COIN, "16 more steps"},
     {SYMBOL_LIGHT, "Within your steps"},
     {SYMBOL_PUZZLE + 'Z', "A zombie: one step"},
     NIGHT_MARKS},
};

const LevelView LIGHT_VIEW = {
    .summary = "Every step burns the light",
    .begin = begin,
    .observe = observe,
    .free_own = survey_free,
    .help = &HELP,
    .night_help = &NIGHT_HELP,
    .describe = describe,
    .draw = draw,
    .add_cues = add_cues,
    .danger = danger,
};
