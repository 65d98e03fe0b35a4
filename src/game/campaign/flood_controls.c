/* Level 2's prompt. The text is the only record of the aim: the arrows rewrite it. */
#include "engine/levels/flood/flood.h"
#include "game/campaign.h"

#include <stdio.h>

#include "game/flow.h"

static bool read_target(const Screen *screen, Cell *cell, Failure *failure)
{
    const Game *game = &screen->app->play.game;
    if (!coordinate_read(screen->prompt.text, &game_board(game)->grid, cell, failure)) {
        return false;
    }
    char name[COORDINATE_CAPACITY];
    coordinate_write(*cell, name);
    return !flood_is_painted(game_board(game), &game->state, *cell) ||
           FAIL(failure, "%s is already painted", name);
}

static void aim_at(Screen *screen, Cell cell)
{
    char text[COORDINATE_CAPACITY];
    coordinate_write(cell, text);
    prompt_offer(&screen->prompt, text);
}

/* With nothing typed, the aim sets out from the last fill, or at first from the player. */
static void move_aim(Screen *screen, Direction direction, int32_t cells)
{
    const Scene *scene = &screen->app->play.scene;
    const Cell last = scene->last[EVENT_PAINTED].cell;
    Cell cell = {scene->aim.row >= 0 ? scene->aim.row : last.row,
                 scene->aim.column >= 0 ? scene->aim.column : last.column};
    for (int32_t i = 0; i < cells && grid_contains(&scene->board->grid, cell_step(cell, direction)); i++) {
        cell = cell_step(cell, direction);
    }
    aim_at(screen, cell);
}

static void fill(Screen *screen)
{
    Cell cell;
    Failure failure;
    if (!read_target(screen, &cell, &failure)) {
        prompt_refuse(&screen->prompt, &failure, screen->shell->now);
        return;
    }
    /* Played at once, so that the next coordinate is judged against the new paint however fast it comes. */
    play_now(&screen->app->play, action_fill(cell), screen->shell->now);
    prompt_open(&screen->prompt, PROMPT_LETTERS);
}

/* Pointing aims, unless that would wipe out something half typed. A click fills. A finger may miss a
 * cell, so it aims with one tap and fills with another. */
static bool follow_mouse(Screen *screen, const Input *input)
{
    const Cell cell = layout_cell_at(&screen->app->play.layout, input->point);
    const bool half_typed = screen->prompt.text[0] != '\0' && !screen->prompt.selected;
    if (!grid_contains(&game_board(&screen->app->play.game)->grid, cell) ||
        (input->kind == INPUT_POINT && half_typed)) {
        return false;
    }
    const bool is_sure = !screen->shell->touch.in_use || cell_equal(cell, screen->app->play.scene.aim);
    aim_at(screen, cell);
    if (input->kind == INPUT_CLICK && is_sure) {
        fill(screen);
    }
    return true;
}

/* Once no win is left, the key that fills begins again, unless a coordinate has been typed for it. */
static bool offers_retry(const Screen *screen)
{
    const Game *game = &screen->app->play.game;
    return (screen->prompt.text[0] == '\0' || screen->prompt.selected) &&
           level_is_doomed(game_board(game), &game->state);
}

static bool follow_key(Screen *screen, const Input *input)
{
    enum { LEAP = 5 };
    if (command_is_direction(input->command)) {
        move_aim(screen, (Direction)input->command, input->shift ? LEAP : 1);
    } else if (input_is(input, COMMAND_CONFIRM) && offers_retry(screen)) {
        flow_retry(screen->app, screen->app->play.stage);
    } else if (input_is(input, COMMAND_CONFIRM)) {
        fill(screen);
    } else {
        return prompt_edit(&screen->prompt, input, screen->shell->now);
    }
    return true;
}

static bool input(Screen *screen, const Input *input)
{
    const bool points = input->kind == INPUT_POINT || input->kind == INPUT_CLICK;
    const bool taken =
        points ? follow_mouse(screen, input) : input->kind == INPUT_PRESS && follow_key(screen, input);
    Failure failure;
    read_target(screen, &screen->app->play.scene.aim, &failure);
    return taken;
}

static void take_hint(Screen *screen)
{
    Scene *scene = &screen->app->play.scene;
    if (scene->hint.result == PLAN_FOUND) {
        scene->aim = scene->hint.first.cell;
        aim_at(screen, scene->aim);
    }
}

static void add_keys(const Screen *screen, KeyLine *keys)
{
    key_line_add(keys, screen->shell->pad.in_use ? "" : "A-Z", "type");
    screen_add_directions(screen, keys, "LUDR", "aim");
    const char *fills = shell_is_keyless(screen->shell) ? "fill" : "or click to fill";
    screen_add_key(screen, keys, COMMAND_CONFIRM, offers_retry(screen) ? "try again" : fills);
}

static Message describe_aim(const Screen *screen)
{
    const Board *board = game_board(&screen->app->play.game);
    Cell cell;
    Failure failure;
    if (offers_retry(screen)) {
        return message_of("%s tries again", screen_key_label(screen, COMMAND_CONFIRM).text);
    }
    if (read_target(screen, &cell, &failure)) {
        char name[COORDINATE_CAPACITY];
        coordinate_write(cell, name);
        const int32_t size = board->own.flood.regions.sizes[regions_at(&board->own.flood.regions, cell)];
        return message_of("row %c, column %s: fills %d cell%s", name[0], name + 1, size,
                          size == 1 ? "" : "s");
    }
    if (cell.row >= 0 && coordinate_is_unfinished(screen->prompt.text, &board->grid)) {
        return message_of("row %c: now the column", 'A' + cell.row);
    }
    const bool awaits_tap = screen->shell->touch.in_use && screen->prompt.text[0] == '\0';
    return message_of("%s", awaits_tap ? "tap a cell to aim, and again to fill" : failure.message);
}

/* A jar, which is `full` from 0 to 1. An empty one is a dim outline, so that colour is not all that tells. */
static void draw_pot(Ui *ui, Rect slot, float full)
{
    const Theme *theme = ui->theme;
    const Rect jar = rect_centred_in(slot, slot.width * 4 / 5, slot.width * 9 / 10);
    const int32_t glass = max_int(slot.width / 14, 1);
    const Colour rim = colour_mix(theme->wall, theme->text, full);
    const float round = 0.3F * (float)jar.width;
    draw_glow(ui->canvas, rect_centre(jar), (float)slot.width, colour_fade(theme->paint, 0.3F * full));
    Rect above = jar;
    const Rect clip =
        canvas_clip(ui->canvas, rect_cut_bottom(&above, round_to_pixel(0.76F * full * (float)jar.height)));
    draw_box(ui->canvas, jar, round, theme->paint);
    canvas_clip(ui->canvas, clip);
    draw_box_outline(ui->canvas, jar, round, (float)glass, rim);
    draw_box(ui->canvas, (Rect){jar.x + 2 * glass, jar.y - 2 * glass - 1, jar.width - 4 * glass, 3 * glass},
             (float)glass, rim);
}

/* On a shelf at the right of the prompt. The pot of the last fill drains as its paint spreads. */
static void draw_pots(Ui *ui, const Scene *scene, Rect *strip)
{
    enum { DRAIN_MS = 450, POT_POINTS = 28, MARGIN_POINTS = 12 };
    const int32_t pots = scene->board->own.flood.pots;
    const int32_t left = flood_pots_left(scene->board, scene->state);
    const int32_t pitch = min_int(ui_px(ui, POT_POINTS), strip->width / 4 / pots);
    Rect shelf = rect_cut_right(strip, pots * pitch + 2 * ui_px(ui, MARGIN_POINTS));
    rect_cut_right(strip, ui_px(ui, 8));
    draw_panel(ui, shelf);
    shelf = rect_inset(shelf, ui_px(ui, MARGIN_POINTS), ui_px(ui, 4));
    draw_text(ui, rect_cut_bottom(&shelf, ui_px(ui, 20)), ALIGN_CENTRE, ui_bold(ui, 13), ui->theme->paint,
              label_of("%d pot%s", left, left == 1 ? "" : "s").text);
    shelf.y += ui_px(ui, 2);
    const float drained = ui_progress(ui, scene_time_of(scene, EVENT_PAINTED), DRAIN_MS);
    for (int32_t i = 0; i < pots; i++) {
        draw_pot(ui, rect_cut_left(&shelf, pitch), i < left ? 1 : i == left ? 1 - drained : 0);
    }
}

static void draw_flood_prompt(Screen *screen, Ui *ui, Rect *page)
{
    char question[96];
    snprintf(question, sizeof question, "MOVES: %d. Enter coordinates for flood fill (Ex: AC or ACC)>",
             screen->app->play.game.state.moves);
    const Message note = describe_aim(screen);
    const PromptView view = prompt_view(&screen->prompt, question, note.text);
    const Scene *scene = &screen->app->play.scene;
    const bool has_pots = scene->board->own.flood.pots > 0;
    /* The pots take the height of a narrow prompt in any window. */
    Rect strip = rect_cut_bottom(page, prompt_height(ui, has_pots ? 0 : page->width));
    if (has_pots) {
        draw_pots(ui, scene, &strip);
    }
    draw_prompt(ui, strip, &view);
}

const Controls FLOOD_CONTROLS = {.types = true,
                                 .input = input,
                                 .take_hint = take_hint,
                                 .add_keys = add_keys,
                                 .draw_prompt = draw_flood_prompt};
