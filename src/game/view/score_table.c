#include "game/view/view.h"

#include <stdio.h>

enum { ROW_POINTS = 34, PADDING_POINTS = 10, FIGURES = 5, ROW_STAGGER_MS = 150, COLUMN_CHARACTERS = 6 };

/* More stages than this are summed up without a row each. */
enum { MOST_ROWS = CAMPAIGN_STAGES };

static int32_t row_count(const Game *game)
{
    const int32_t won = game_totals(game).stages_won;
    return 1 + (won <= MOST_ROWS ? won : 0) + (won > 1);
}

int32_t score_table_points(const Game *game)
{
    return row_count(game) * ROW_POINTS + 2 * PADDING_POINTS;
}

/* From the second night on the clock counts only turns, so the last figure, the time, is left out. */
static int32_t figure_count(const Game *game)
{
    return FIGURES - night_is_later(game->setup.night);
}

/* Returns the room that is left for the stars. */
static Rect draw_row(Ui *ui, Rect row, Font font, Colour colour, const char *name,
                     const Label figures[FIGURES], int32_t count)
{
    const int32_t width = row.width / (count + 4);
    font = font_to_fit(font, COLUMN_CHARACTERS, width);
    const Rect stars = rect_cut_right(&row, width * 3 / 2);
    for (int32_t i = count - 1; i >= 0; i--) {
        draw_text(ui, rect_inset(rect_cut_right(&row, width), ui_px(ui, 3), 0), ALIGN_RIGHT, font, colour,
                  figures[i].text);
    }
    draw_text(ui, row, ALIGN_LEFT, font, colour, name);
    return stars;
}

static void draw_stage(Ui *ui, Rect row, const Game *game, const Try *win, Time since)
{
    int64_t ticks = 0;
    int32_t hints = 0;
    for (int32_t i = 0; i < game->try_count; i++) {
        ticks += game->tries[i].stage == win->stage ? game->tries[i].score.ticks : 0;
        hints += game->tries[i].stage == win->stage ? game->tries[i].score.hints : 0;
    }
    const Label figures[FIGURES] = {label_number(win->score.moves), label_number(win->board->par),
                                    label_number(game_tries_at(game, win->stage)), label_number(hints),
                                    clock_label(ticks)};
    Rect stars = draw_row(ui, row, ui_font(ui, 17), ui->theme->text, win->board->rules->name, figures,
                          figure_count(game));
    const int32_t size = min_int(ui_px(ui, 24), stars.height);
    stars = rect_cut_right(&stars, stars_width(size));
    draw_stars(ui, rect_centred_in(stars, stars.width, size), win->score.stars,
               since + win->stage * ROW_STAGGER_MS);
}

static void draw_totals(Ui *ui, Rect row, const Game *game)
{
    const Totals totals = game_totals(game);
    const Label figures[FIGURES] = {label_number(totals.moves), label_number(totals.par),
                                    label_number(game->try_count), label_number(totals.hints),
                                    clock_label(totals.ticks)};
    draw_fill(ui->canvas, (Rect){row.x, row.y, row.width, ui_px(ui, 1)}, ui->theme->line);
    char stars[32];
    snprintf(stars, sizeof stars, "%d of %d", totals.stars, 3 * totals.stages_won);
    draw_text(ui, draw_row(ui, row, ui_bold(ui, 17), ui->theme->text, "Total", figures, figure_count(game)),
              ALIGN_RIGHT, ui_bold(ui, 17), ui->theme->gold, stars);
}

void draw_score_table(Ui *ui, Rect room, const Game *game, Time since)
{
    static const Label CAPTIONS[FIGURES] = {{"MOVES"}, {"PAR"}, {"TRIES"}, {"HINTS"}, {"TIME"}};
    draw_panel(ui, room);
    room = rect_inset(room, ui_px(ui, 22), ui_px(ui, PADDING_POINTS));
    const int32_t height = room.height / row_count(game);
    const Rect stars = draw_row(ui, rect_cut_top(&room, height), ui_font(ui, 12), ui->theme->dim, "",
                                CAPTIONS, figure_count(game));
    draw_text(ui, stars, ALIGN_RIGHT, ui_font(ui, 12), ui->theme->dim, "STARS");
    const int32_t won = game_totals(game).stages_won;
    for (int32_t stage = 0; stage < game_stage_count(game) && won <= MOST_ROWS; stage++) {
        if (game_last_win(game, stage) != NULL) {
            draw_stage(ui, rect_cut_top(&room, height), game, game_last_win(game, stage), since);
        }
    }
    if (won > 1) {
        draw_totals(ui, room, game);
    }
}
