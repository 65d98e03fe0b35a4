#include "game/screens.h"

#include "game/flow.h"
#include "game/view/hunt.h"
#include "game/view/view.h"

enum { AMPLE_LIGHT = 30 }; /* with less than this, the Deep grows dark */

static void describe_time_and_hint(const Play *play, const Theme *theme, Status *status)
{
    const bool has_clock = !board_is_clockless(play->scene.board);
    if (has_clock && play->held && play->game.state.tick > 0 && play->game.state.outcome == OUTCOME_PLAYING) {
        status_set_goal(status, theme->gold, "Time stands still until your next move.");
    }
    if (board_is_hunted(play->scene.board)) {
        watch_describe(&play->scene, theme, status);
    }
    if (!board_is_hunted(play->scene.board) || !scene_is_previewing(&play->scene)) {
        hint_describe(&play->scene, theme, play->game.turn_based, status);
    }
    if (play->adviser != NULL || play->lookout.wish == LOOKOUT_HINT) {
        status_set_goal(status, theme->gold, "Looking for a hint...");
    }
}

void draw_level(Screen *screen, Ui *ui, const KeyLine *keys, bool to_the_left)
{
    Play *play = &screen->app->play;
    const LevelView *view = play->scene.view;
    const Controls *controls = screen->app->parts->levels[play->scene.board->level].controls;
    const ModeScreens *mode = app_mode(screen->app);
    Status status = play_status(play, game_try(&play->game)->stage);
    view->describe(&play->scene, ui->theme, &status);
    describe_time_and_hint(play, ui->theme, &status);
    if (mode->describe != NULL) {
        mode->describe(screen, ui->theme, &status);
    }
    Rect page = ui_page(ui);
    draw_status_bar(ui, &page, &status);
    draw_key_line(ui, &page, keys);
    if (controls->draw_prompt != NULL) {
        controls->draw_prompt(screen, ui, &page);
    }
    rect_cut_right(&page, to_the_left ? page.width / 2 : 0);
    play->scene.ghost = ghost_beside(&play->ghost, game_try(&play->game));
    if (mode_of(play->game.setup.mode)->supply != NULL) {
        play->scene.lantern = clamp_unit((float)(game_light(&play->game) + 1) / AMPLE_LIGHT);
    }
    play->scene.wants_mode_room = mode->panel_points;
    play->layout = draw_scene(ui, &play->scene, rect_inset(page, 0, board_frame_width(ui)));
    if (mode->draw_panel != NULL && play->scene.mode_room.height > 0) {
        mode->draw_panel(screen, ui, play->scene.mode_room);
    }
}

Message level_title(const Screen *screen)
{
    return play_stage_name(&screen->app->play);
}

const HelpPage *level_help(const Screen *screen)
{
    const HelpPage *own = app_mode(screen->app)->help;
    const LevelView *view = app_level(screen->app)->view;
    if (night_is_later(screen->app->play.game.setup.night) && view->night_help != NULL) {
        return view->night_help;
    }
    return own != NULL ? own : view->help;
}
