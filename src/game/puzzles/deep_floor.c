#include "game/puzzles.h"

#include "game/app.h"
#include "game/puzzles/pages.h"

/* No line beats par, so this many turns remain at best. The solver would know better, but that is a hint. */
static int32_t least_needed(const Game *game)
{
    return game->state.outcome == OUTCOME_WON ? 0 : max_int(game_board(game)->par - game->state.moves, 1);
}

static bool falls_short(const Game *game)
{
    return game_light(game) < least_needed(game);
}

static bool can_restart(const Game *game)
{
    return game_light(game) >= game_board(game)->par || game->state.outcome == OUTCOME_WON;
}

static Colour light_colour(const Game *game, const Theme *theme)
{
    return falls_short(game) ? theme->exit : theme->gold;
}

void deep_describe(const Screen *play, const Theme *theme, Status *status)
{
    const Game *game = &play->app->play.game;
    status_add(status, "LIGHT", label_number(game_light(game)), light_colour(game, theme));
    if (falls_short(game)) {
        status_set_goal(status, theme->exit, "Too little light: even at best, this needs %d.",
                        least_needed(game));
    }
}

/* Full as the floor begins. The notch is at what it needs at best. */
static void draw_gauge(Ui *ui, Rect bar, const Game *game)
{
    const int32_t full = game_try(game)->light;
    const Rect left = {bar.x, bar.y, bar.width * game_light(game) / full, bar.height};
    const Rect notch = {bar.x + bar.width * least_needed(game) / full, bar.y, ui_px(ui, 2), bar.height};
    draw_box(ui->canvas, bar, 3 * ui->scale, ui->theme->line);
    draw_box(ui->canvas, left, 3 * ui->scale, light_colour(game, ui->theme));
    draw_fill(ui->canvas, rect_inset(notch, -ui_px(ui, 1), 0), ui->theme->panel);
    draw_fill(ui->canvas, rect_inset(notch, 0, -ui_px(ui, 3)), ui->theme->text);
}

void deep_draw_panel(Screen *play, Ui *ui, Rect room)
{
    const Theme *theme = ui->theme;
    const Game *game = &play->app->play.game;
    const Colour colour = light_colour(game, theme);
    room = rect_centred_in(room, room.width, min_int(room.height, ui_px(ui, 84)));
    draw_lantern(ui, rect_cut_left(&room, ui_px(ui, 56)),
                 (float)game_light(game) / (float)game_try(game)->light, colour);
    rect_cut_left(&room, ui_px(ui, 12));
    const int32_t line = room.height / 5;
    draw_text(ui, rect_cut_top(&room, 2 * line), ALIGN_LEFT, ui_bold(ui, 20), colour,
              label_of("%d light", game_light(game)).text);
    draw_gauge(ui, rect_inset(rect_cut_top(&room, line), 0, line / 5), game);
    const Message note = can_restart(game) || falls_short(game)
                             ? message_of("needs %d at best", least_needed(game))
                             : message_of("too low to restart");
    draw_text(ui, room, ALIGN_LEFT, ui_font(ui, 13), can_restart(game) ? theme->dim : colour, note.text);
}

/* Waiting burns light and never wins, so the record needs no word for giving up. */
static void choose_give_up(Screen *pause)
{
    Game *game = &pause->app->play.game;
    Events events;
    while (game_tick(game,
                     game->state.outcome == OUTCOME_PLAYING ? action_wait() : (Action){.kind = ACTION_UNDO},
                     &events)) {
    }
    if (game_is_lost(game)) {
        deep_show_end(pause);
    }
}

void deep_add_to_pause(Screen *pause)
{
    if (falls_short(&pause->app->play.game)) {
        menu_set_detail(menu_add(&pause->menu, 'G', "Give up", choose_give_up), "ends the run");
    }
}
