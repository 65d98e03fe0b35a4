#include "game/view/view.h"

#include <stdio.h>

static int32_t x_of(Rect track, int64_t position, int64_t length)
{
    return track.x + (int32_t)(track.width * position / (length > 0 ? length : 1));
}

/* A try that was not won is thinner as well as red or grey. */
static void draw_tries(Ui *ui, Rect track, const Game *game)
{
    const int64_t length = playback_length(game);
    int64_t start = 0;
    for (int32_t i = 0; i < game->try_count; i++) {
        const Score *score = &game->tries[i].score;
        const int32_t left = x_of(track, start, length);
        const int32_t width = max_int(x_of(track, start + score->ticks, length) - left - ui_px(ui, 2), 1);
        const int32_t height = ui_px(ui, score->outcome == OUTCOME_WON ? 8 : 4);
        const Colour unwon = outcome_is_loss(score->outcome) ? ui->theme->exit : ui->theme->wall;
        draw_box(ui->canvas, (Rect){left, track.y + (track.height - height) / 2, width, height},
                 3 * ui->scale, score->outcome == OUTCOME_WON ? ui->theme->green : unwon);
        start += score->ticks + 1;
    }
}

Rect draw_timeline(Ui *ui, Rect *page, const Playback *playback, const char *pace)
{
    enum { PACE_CHARACTERS = 8 };
    const Font font = ui_font(ui, 14);
    const int64_t position = playback_position(playback);
    const int64_t length = playback_length(playback->game);
    char clock[64];
    snprintf(clock, sizeof clock, "%s / %s", clock_label(position).text, clock_label(length).text);
    Rect track = rect_cut_bottom(page, ui_px(ui, 26));
    draw_text(ui, rect_cut_left(&track, PACE_CHARACTERS * font_advance(font)), ALIGN_LEFT,
              (Font){font.size, true}, ui->theme->gold, pace);
    draw_text(ui,
              rect_cut_right(&track, 2 * text_width(font, clock_label(length).text) + 5 * font_advance(font)),
              ALIGN_RIGHT, font, ui->theme->text, clock);
    draw_tries(ui, track, playback->game);
    const Point knob = {(float)x_of(track, position, length), rect_centre(track).y};
    draw_disc(ui->canvas, knob, 9 * ui->scale, ui->theme->background);
    draw_disc(ui->canvas, knob, 7 * ui->scale, ui->theme->gold);
    return track;
}
