#include "game/puzzles.h"

#include "game/app.h"
#include "game/puzzles/pages.h"
#include "game/puzzles/play/play.h"

static bool must_undo(const Play *play)
{
    const Outcome outcome = play->game.state.outcome;
    return outcome == OUTCOME_CAUGHT || (outcome == OUTCOME_PLAYING && scene_is_cornered(&play->scene));
}

/* No line beats par, so this many turns remain at best. The solver would know better, but that is a hint. */
static int32_t least_needed(const Play *play)
{
    const Game *game = &play->game;
    const int32_t turns_kept = game->state.moves - must_undo(play);
    return game->state.outcome == OUTCOME_WON ? 0 : max_int(game_board(game)->par - turns_kept, 1);
}

static bool falls_short(const Play *play)
{
    return game_light(&play->game) < least_needed(play);
}

static bool can_restart(const Game *game)
{
    return game_light(game) >= game_board(game)->par || game->state.outcome == OUTCOME_WON;
}

static Colour light_colour(const Play *play, const Theme *theme)
{
    return falls_short(play) ? theme->exit : theme->gold;
}

void deep_describe(const Screen *screen, const Theme *theme, Status *status)
{
    const Play *play = &screen->app->play;
    status_add(status, "LIGHT", label_number(game_light(&play->game)), light_colour(play, theme));
    if (falls_short(play)) {
        status_set_goal(status, theme->exit, "Too little light: even at best, this needs %d.",
                        least_needed(play));
    }
}

static Message describe_need(const Play *play)
{
    if (must_undo(play)) {
        return message_of("undo, then %d at best", least_needed(play));
    }
    return can_restart(&play->game) || falls_short(play) ? message_of("needs %d at best", least_needed(play))
                                                         : message_of("too low to restart");
}

/* Full as the floor begins. The notch is at what it needs at best. */
static void draw_gauge(Ui *ui, Rect bar, const Play *play)
{
    const Game *game = &play->game;
    const int32_t full = game_try(game)->light;
    const Rect left = {bar.x, bar.y, bar.width * game_light(game) / full, bar.height};
    const Rect notch = {bar.x + bar.width * least_needed(play) / full, bar.y, ui_px(ui, 2), bar.height};
    draw_box(ui->canvas, bar, 3 * ui->scale, ui->theme->line);
    draw_box(ui->canvas, left, 3 * ui->scale, light_colour(play, ui->theme));
    draw_fill(ui->canvas, rect_inset(notch, -ui_px(ui, 1), 0), ui->theme->panel);
    draw_fill(ui->canvas, rect_inset(notch, 0, -ui_px(ui, 3)), ui->theme->text);
}

void deep_draw_panel(Screen *screen, Ui *ui, Rect room)
{
    const Theme *theme = ui->theme;
    const Play *play = &screen->app->play;
    const Game *game = &play->game;
    const Colour colour = light_colour(play, theme);
    room = rect_centred_in(room, room.width, min_int(room.height, ui_px(ui, 84)));
    draw_lantern(ui, rect_cut_left(&room, ui_px(ui, 56)),
                 (float)game_light(game) / (float)game_try(game)->light, colour);
    rect_cut_left(&room, ui_px(ui, 12));
    const int32_t line = room.height / 5;
    draw_text(ui, rect_cut_top(&room, 2 * line), ALIGN_LEFT, ui_bold(ui, 20), colour,
              label_of("%d light", game_light(game)).text);
    draw_gauge(ui, rect_inset(rect_cut_top(&room, line), 0, line / 5), play);
    draw_text(ui, room, ALIGN_LEFT, ui_font(ui, 13), can_restart(game) ? theme->dim : colour,
              describe_need(play).text);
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
    if (falls_short(&pause->app->play)) {
        menu_set_detail(menu_add(&pause->menu, 'G', "Give up", choose_give_up), "ends the run");
    }
}
