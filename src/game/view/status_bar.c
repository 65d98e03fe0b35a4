#include "game/scene.h"
#include "game/view/view.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* In a page narrower than this, the goal has a line of its own. */
enum { WIDE_POINTS = 1150 };

static void puzzle_name(const Game *game, int32_t stage, bool in_full, char *name, size_t capacity)
{
    const GameSetup *setup = &game->setup;
    const char *title = setup->title[0] != '\0' ? setup->title : game_mode(game)->name;
    const char *prefix = in_full ? "Puzzle: " : "";
    if (game_stage_count(game) > 1) {
        snprintf(name, capacity, "%s%s, floor %d", prefix, game_mode(game)->name, stage + 1);
    } else if (title == NULL || strcmp(title, "Puzzle") == 0) {
        snprintf(name, capacity, "Puzzle");
    } else if (game_mode(game)->seed_names == SEED_NAMES_BOOK_PUZZLE) {
        snprintf(name, capacity, in_full ? "Puzzle %d: %s" : "%d  %s", (int32_t)setup->seed, title);
    } else {
        snprintf(name, capacity, "%s%s", prefix, title);
    }
}

void stage_name(const Game *game, int32_t stage, bool in_full, char *name, size_t capacity)
{
    const char *level = level_rules(game_stage_level(game, stage))->name;
    if (game_mode(game)->of_puzzles) {
        puzzle_name(game, stage, in_full, name, capacity);
    } else if (game_mode(game)->numbers_levels) {
        snprintf(name, capacity, in_full ? "Level %d: %s" : "%d  %s", stage + 1, level);
    } else if (game_stage_count(game) > 1) {
        snprintf(name, capacity, "%s %d of %d", level, stage + 1, game_stage_count(game));
    } else {
        snprintf(name, capacity, "%s", game->setup.title[0] != '\0' ? game->setup.title : level);
    }
}

Status stage_status(const Game *game, int32_t stage, int32_t try_count)
{
    Status status = {.stage = stage,
                     .stage_count = game_stage_count(game),
                     .night = game->setup.night,
                     .stage_noun = game_mode(game)->result_noun,
                     .zombies_earned = game->setup.zombie_count == NOT_SET,
                     .zombies_capped = game_zombies_capped(game)};
    for (int32_t i = 0; i < try_count; i++) {
        status.stages_won |= game->tries[i].score.outcome == OUTCOME_WON ? 1U << game->tries[i].stage : 0;
    }
    stage_name(game, stage, false, status.title, sizeof status.title);
    return status;
}

void status_add(Status *status, const char *caption, Label value, Colour colour)
{
    if (status->stat_count < COUNT_OF(status->stats)) {
        status->stats[status->stat_count++] = (Stat){caption, value, colour};
    }
}

void status_add_walk(Status *status, const Scene *scene, const Theme *theme)
{
    status_add(status, "MOVES", label_number(scene->state->moves), theme->text);
    status_add(status, "PAR", label_number(scene->board->par), theme->dim);
    if (!board_is_clockless(scene->board)) {
        status_add(status, "TIME", clock_label(scene->state->tick), theme->text);
    }
}

void status_set_goal(Status *status, Colour colour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(status->goal, sizeof status->goal, format, arguments);
    va_end(arguments);
    status->goal_colour = colour;
}

static void draw_stats(Ui *ui, Rect *captions, Rect *values, const Status *status)
{
    const Font small = ui_font(ui, 12);
    const Font large = ui_bold(ui, 22);
    for (int32_t i = status->stat_count - 1; i >= 0; i--) {
        const Stat *stat = &status->stats[i];
        const int32_t width =
            max_int(text_width(small, stat->caption), text_width(large, stat->value.text)) + ui_px(ui, 24);
        draw_text(ui, rect_cut_right(captions, width), ALIGN_RIGHT, small, ui->theme->dim, stat->caption);
        draw_text(ui, rect_cut_right(values, width), ALIGN_RIGHT, large, stat->colour, stat->value.text);
    }
}

static void draw_stages(Ui *ui, Rect *room, const Status *status)
{
    const int32_t pitch = ui_px(ui, status->stage_count > CAMPAIGN_STAGES ? 13 : 22);
    for (int32_t stage = 0; stage < status->stage_count && status->stage_count > 1; stage++) {
        Colour colour = (status->stages_won >> stage & 1U) != 0 ? ui->theme->player : ui->theme->line;
        colour = stage == status->stage ? ui->theme->text : colour;
        const Rect slot = rect_cut_left(room, pitch);
        Rect pip = rect_centred_in(slot, pitch, ui_px(ui, stage == status->stage ? 7 : 5));
        rect_cut_right(&pip, ui_px(ui, 4));
        draw_box(ui->canvas, pip, 3 * ui->scale, colour);
    }
    rect_cut_left(room, ui_px(ui, 10));
}

static void draw_result(Ui *ui, Rect room, const Status *status)
{
    const Score *score = &status->result->score;
    char text[96];
    /* A star would otherwise be missing for no reason in sight. */
    const char *tag = forfeit_tag(score->forfeit);
    snprintf(text, sizeof text, "%s %d%s %d move%s, par %d%s%s", status->stage_noun,
             status->result->stage + 1, tag != NULL ? ":" : " won in", score->moves,
             score->moves == 1 ? "" : "s", status->result->board->par, tag != NULL ? ", " : "",
             tag != NULL ? tag : "");
    if (status->race.text[0] != '\0') {
        snprintf(text, sizeof text, "%s %d: %s", status->stage_noun, status->result->stage + 1,
                 status->race.text);
    }
    const Font font = ui_bold(ui, 15);
    const int32_t padding = ui_px(ui, 12);
    const int32_t star = room.height - ui_px(ui, 6);
    Rect pill = rect_cut_left(&room, text_width(font, text) + stars_width(star) + 3 * padding);
    draw_box(ui->canvas, pill, (float)pill.height,
             colour_mix(ui->theme->background, ui->theme->player, 0.16F));
    draw_box_outline(ui->canvas, pill, (float)pill.height, (float)ui_px(ui, 1), ui->theme->player);
    pill = rect_inset(pill, padding, ui_px(ui, 3));
    draw_stars(ui, rect_cut_right(&pill, stars_width(star)), score->stars, status->result_since);
    draw_text(ui, pill, ALIGN_LEFT, font, ui->theme->player, text);
}

static void draw_race(Ui *ui, Rect room, const char *standing)
{
    draw_piece(ui, PIECE_GHOST, rect_centre(rect_cut_left(&room, ui_px(ui, 18))), 15 * ui->scale);
    rect_cut_left(&room, ui_px(ui, 8));
    draw_text(ui, room, ALIGN_LEFT, ui_bold(ui, 15), ui->theme->text, standing);
}

static void draw_night(Ui *ui, Rect *room, int32_t night)
{
    const Theme *theme = ui->theme;
    draw_moon(ui->canvas, rect_centre(rect_cut_left(room, ui_px(ui, 22))), 7 * ui->scale, night, theme->text,
              theme->line);
    rect_cut_left(room, ui_px(ui, 4));
    draw_text_and_advance(ui, room, ui_font(ui, 14), theme->dim, label_of("Night %d", night).text,
                          ui_px(ui, 20));
}

void draw_status_bar(Ui *ui, Rect *page, const Status *status)
{
    const bool wide = page->width >= ui_px(ui, WIDE_POINTS);
    rect_cut_top(page, ui_px(ui, 6));
    Rect upper = rect_cut_top(page, ui_px(ui, 26));
    Rect lower = rect_cut_top(page, ui_px(ui, 28));
    draw_stats(ui, &upper, &lower, status);
    draw_stages(ui, &upper, status);
    if (night_is_later(status->night) && status->result == NULL) { /* which needs the room */
        draw_night(ui, &upper, status->night);
    }
    if (status->result != NULL) {
        draw_result(ui, upper, status);
    } else if (status->race.text[0] != '\0') {
        draw_race(ui, upper, status->race.text);
    }
    const Rect name =
        draw_text(ui, (Rect){lower.x, lower.y, wide ? lower.width / 2 : lower.width, lower.height},
                  ALIGN_LEFT, ui_bold(ui, 22), ui->theme->text, status->title);
    rect_cut_left(&lower, name.width + ui_px(ui, 24));
    const Rect goal = wide ? lower : rect_cut_top(page, ui_px(ui, 20));
    draw_text(ui, goal, ALIGN_LEFT, ui_font(ui, 15), status->goal_colour, status->goal);
    rect_cut_top(page, ui_px(ui, 6));
}

void draw_place(Ui *ui, Place place, int32_t night, Rect room, Rect board)
{
    const Rect bar = {0, 0, ui->canvas->bitmap.width, room.y - ui_px(ui, 10)};
    const Scenery scenery = scenery_around(ui, place, max_int(night, THIN_MOON), bar, board);
    draw_scenery(ui, &scenery);
}
