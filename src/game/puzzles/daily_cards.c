#include "game/puzzles/pages.h"
#include "game/scene.h"

#include "engine/level.h"
#include "engine/levels/puzzle/sources.h"
#include "engine/mode.h"
#include "render/pieces.h"

/* Returns the room that is left in the middle. */
static Rect draw_frame(Ui *ui, Rect rect, const DailyCard *card)
{
    const int32_t margin = ui_px(ui, rect.height > ui_px(ui, 400) ? 18 : 10);
    draw_card(ui, rect, card->selected);
    Rect room = rect_inset(rect, margin, margin);
    draw_card_heading(ui, rect_cut_top(&room, ui_px(ui, 26)), card->row, card->selected);
    draw_text(ui, rect_cut_top(&room, ui_px(ui, 14) + margin), ALIGN_LEFT, ui_font(ui, 14), ui->theme->dim,
              card->subtitle.text);
    draw_text(ui, rect_cut_bottom(&room, ui_px(ui, 24)), ALIGN_LEFT, (Font){ui_px(ui, 15), card->played},
              card->played ? ui->theme->text : ui->theme->dim, card->state.text);
    return room;
}

static void draw_tier(Ui *ui, Rect room, int32_t tier)
{
    draw_text_and_advance(ui, &room, ui_font(ui, 13), ui->theme->dim, label_of("Tier %d", tier).text,
                          ui_px(ui, 8));
    for (int32_t i = 1; i <= PUZZLE_TIERS; i++) {
        const int32_t height = ui_px(ui, 2 + 2 * i);
        const Rect bar = {rect_cut_left(&room, ui_px(ui, 7)).x,
                          room.y + room.height / 2 + ui_px(ui, 7) - height, ui_px(ui, 5), height};
        draw_box(ui->canvas, bar, ui->scale, i <= tier ? ui->theme->zombie : ui->theme->line);
    }
}

void draw_daily_puzzle_card(Ui *ui, Rect rect, const DailyCard *card, const Puzzle *puzzle, Day day,
                            int32_t stars)
{
    Rect room = draw_frame(ui, rect, card);
    Rect line = rect_cut_bottom(&room, ui_px(ui, 24));
    if (stars > 0) {
        draw_stars(ui, rect_cut_right(&line, stars_width(line.height)), stars, LONG_AGO);
    }
    draw_tier(ui, line, puzzle_tier_of_day(day));
    if (puzzle != NULL) {
        const GameSetup setup = {.mode = MODE_DAILY_PUZZLE, .seed = day_number(day)};
        draw_puzzle(ui, puzzle, place_of(&setup, LEVEL_PUZZLE), rect_inset(room, 0, ui_px(ui, 6)));
    } else {
        draw_text(ui, room, ALIGN_CENTRE, ui_font(ui, 14), ui->theme->dim, "Making it…");
    }
}

void draw_daily_campaign_card(Ui *ui, Rect rect, const DailyCard *card, int32_t levels_won)
{
    static const Piece EMBLEMS[CAMPAIGN_STAGES] = {PIECE_COIN, PIECE_PLAYER, PIECE_ZOMBIE, PIECE_EXIT};
    Rect room = draw_frame(ui, rect, card);
    const int32_t step = min_int(room.height / CAMPAIGN_STAGES, ui_px(ui, 72));
    room = rect_centred_in(room, room.width, step * CAMPAIGN_STAGES);
    for (int32_t stage = 0; stage < CAMPAIGN_STAGES; stage++) {
        Rect row = rect_cut_top(&room, step);
        const int32_t side = step * 5 / 9;
        const Point centre = rect_centre(rect_cut_left(&row, side));
        const bool won = stage < levels_won;
        if (stage + 1 < CAMPAIGN_STAGES) {
            draw_line(ui->canvas, centre, (Point){centre.x, centre.y + (float)step}, 3 * ui->scale,
                      won ? ui->theme->player : ui->theme->line);
        }
        draw_piece(ui, EMBLEMS[stage], centre, (float)side);
        rect_cut_left(&row, ui_px(ui, 10));
        draw_text_and_advance(ui, &row, ui_font(ui, 15), ui->theme->text,
                              level_rules(mode_of(MODE_CAMPAIGN)->stages[stage])->name, ui_px(ui, 6));
        draw_text(ui, row, ALIGN_RIGHT, ui_font(ui, 13), ui->theme->player, won ? "won" : "");
    }
}
