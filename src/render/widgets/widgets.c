#include "render/widgets.h"

#include <math.h>
#include <stdio.h>

#include "base/text.h"

enum { STARS = 3, STAR_POP_MS = 220, STAR_STAGGER_MS = 130 };

void draw_panel(Ui *ui, Rect rect)
{
    draw_box(ui->canvas, rect, 10 * ui->scale, ui->theme->panel);
    draw_box_outline(ui->canvas, rect, 10 * ui->scale, (float)ui_px(ui, 1), ui->theme->line);
}

void draw_veil(Ui *ui, float opacity)
{
    draw_fill(ui->canvas, canvas_area(ui->canvas), colour_fade(ui->theme->background, opacity));
    ui->layer++;
}

int32_t stars_width(int32_t height)
{
    return STARS * height;
}

void draw_stars(Ui *ui, Rect room, int32_t earned, Time since)
{
    const float radius = 0.47F * (float)room.height;
    for (int32_t i = 0; i < STARS; i++) {
        const Point centre = rect_centre(rect_cut_left(&room, room.height));
        const float pop = i < earned ? ui_progress(ui, since + i * STAR_STAGGER_MS, STAR_POP_MS) : 0;
        draw_disc(ui->canvas, centre, radius * 0.28F, ui->theme->wall);
        if (pop > 0) {
            draw_star(ui->canvas, centre, radius * (pop + 1.6F * pop * (1 - pop)), ui->theme->gold);
        }
    }
}

void draw_heading(Ui *ui, Rect *page, const char *title, const char *subtitle)
{
    draw_text(ui, rect_cut_top(page, ui_px(ui, 44)), ALIGN_CENTRE, ui_bold(ui, 26), ui->theme->text, title);
    if (subtitle != NULL) {
        draw_text(ui, rect_cut_top(page, ui_px(ui, 24)), ALIGN_CENTRE, ui_font(ui, 15), ui->theme->dim,
                  subtitle);
    }
    rect_cut_top(page, ui_px(ui, 12));
}

void draw_toast(Ui *ui, const char *message, Colour colour, int32_t lift)
{
    const Font font = ui_font(ui, 14);
    const int32_t padding = ui_px(ui, 10);
    Rect page = ui_page(ui);
    rect_cut_bottom(&page, ui_px(ui, 46) + lift);
    const int32_t width = min_int(text_width(font, message), page.width - 4 * padding);
    const int32_t height = paragraph_height(font, width, message);
    const Rect text = rect_centred_in(rect_cut_bottom(&page, height + 2 * padding), width, height);
    const Rect box = rect_inset(text, -2 * padding, -padding);
    ui->layer++;
    draw_panel(ui, box);
    draw_box_outline(ui->canvas, box, 10 * ui->scale, (float)ui_px(ui, 1), colour);
    draw_paragraph(ui, text, ALIGN_CENTRE, font, ui->theme->text, message);
}

void key_line_add(KeyLine *line, const char *keys, const char *label)
{
    if (line->count < COUNT_OF(line->hints) && *keys != '\0') {
        KeyHint *hint = &line->hints[line->count++];
        utf8_copy_printable(hint->keys, sizeof hint->keys, keys);
        hint->label = label;
    }
}

void key_line_add_button(KeyLine *line, const char *keys, const char *label, int32_t command)
{
    const int32_t place = line->count;
    key_line_add(line, keys, label);
    if (line->count > place) {
        line->hints[place].is_button = true;
        line->hints[place].command = command;
    }
}

void draw_key_name(Ui *ui, Rect room, Align align, Font font, Colour colour, const char *keys)
{
    const int32_t run = ui->log != NULL ? ui->log->count : 0;
    draw_text(ui, room, align, font, colour, keys);
    if (ui->log != NULL && run < ui->log->count) {
        ui->log->runs[run].names_keys = true;
    }
}

void draw_key_cap(Ui *ui, Rect *room, Font font, const char *keys, Colour colour)
{
    const Rect strip = rect_cut_left(room, text_width(font, keys) + 2 * font_advance(font));
    const Rect cap = rect_centred_in(strip, strip.width, font.size * 7 / 4);
    draw_box(ui->canvas, cap, 0.35F * (float)font.size, ui->theme->line);
    draw_key_name(ui, cap, ALIGN_CENTRE, font, colour, keys);
}

/* A blank stands for a key that a finger has no need to know. */
static Message button_text(const KeyHint *hint)
{
    const bool has_sign = hint->keys[0] != ' ';
    return message_of("%s%s%s", has_sign ? hint->keys : "", has_sign && hint->label[0] != '\0' ? " " : "",
                      hint->label);
}

/* For fingers the buttons share the whole strip, and what cannot be tapped is left out. */
static void draw_buttons(Ui *ui, Rect strip, const KeyLine *line)
{
    enum { CHARACTERS_AROUND = 4, WIDEST_POINTS = 16 };
    int32_t lengths[MAX_KEY_HINTS];
    int32_t characters = 0;
    for (int32_t i = 0; i < line->count; i++) {
        lengths[i] =
            line->hints[i].is_button ? utf8_length(button_text(&line->hints[i]).text) + CHARACTERS_AROUND : 0;
        characters += lengths[i];
    }
    const Font small = ui_font(ui, 13);
    const int32_t note = text_width(small, line->note);
    if (characters * font_advance(small) + note <= strip.width) {
        draw_text(ui, rect_cut_right(&strip, note), ALIGN_RIGHT, small, ui->theme->dim, line->note);
    }
    const int32_t width = min_int(strip.width, characters * ui_px(ui, WIDEST_POINTS));
    const Font font = font_to_fit(ui_font(ui, 15), characters, width);
    KeyButtons *buttons = &ui->key_buttons;
    for (int32_t i = 0; i < line->count; i++) {
        const KeyHint *hint = &line->hints[i];
        if (hint->is_button) {
            const Rect rect = rect_cut_left(&strip, width * lengths[i] / characters);
            const Rect card = rect_inset(rect, ui_px(ui, 3), ui_px(ui, 3));
            draw_card(ui, card, hint->command == ui->held_button);
            draw_text(ui, card, ALIGN_CENTRE, font, ui->theme->text, button_text(hint).text);
            buttons->rects[buttons->count] = rect;
            buttons->commands[buttons->count++] = hint->command;
        }
    }
}

void draw_key_line(Ui *ui, Rect *page, const KeyLine *line)
{
    enum { CHARACTERS_AROUND_HINT = 5 };
    Rect strip = rect_cut_bottom(page, ui_px(ui, 42));
    KeyButtons *buttons = &ui->key_buttons;
    buttons->count = 0;
    if (ui->is_touched) {
        draw_buttons(ui, strip, line);
        return;
    }
    int32_t characters = utf8_length(line->note);
    for (int32_t i = 0; i < line->count; i++) {
        characters +=
            utf8_length(line->hints[i].keys) + utf8_length(line->hints[i].label) + CHARACTERS_AROUND_HINT;
    }
    const Font font = font_to_fit(ui_font(ui, 13), characters, strip.width);
    draw_text(ui, rect_cut_right(&strip, text_width(font, line->note)), ALIGN_RIGHT, font, ui->theme->dim,
              line->note);
    for (int32_t i = 0; i < line->count; i++) {
        const KeyHint *hint = &line->hints[i];
        const int32_t length =
            utf8_length(hint->keys) + utf8_length(hint->label) + CHARACTERS_AROUND_HINT - 1;
        const Rect rect = {strip.x, strip.y, length * font_advance(font), strip.height};
        const bool lit = hint->is_button && rect_holds(rect, ui->pointer);
        if (hint->is_button) {
            buttons->rects[buttons->count] = rect;
            buttons->commands[buttons->count++] = hint->command;
        }
        draw_key_cap(ui, &strip, font, hint->keys, lit ? ui->theme->gold : ui->theme->text);
        rect_cut_left(&strip, font_advance(font));
        draw_text_and_advance(ui, &strip, font, lit ? ui->theme->gold : ui->theme->dim, hint->label,
                              2 * font_advance(font));
    }
}

int32_t menu_row_height(const Ui *ui)
{
    return ui_px(ui, 38);
}

void draw_menu_row(Ui *ui, Rect rect, const MenuRow *row, bool selected)
{
    const Theme *theme = ui->theme;
    if (selected) {
        const Rect box = rect_inset(rect, 0, ui_px(ui, 1));
        draw_box(ui->canvas, box, 8 * ui->scale, colour_mix(theme->panel, theme->gold, 0.1F));
        draw_box_outline(ui->canvas, box, 8 * ui->scale, (float)ui_px(ui, 2), theme->gold);
    }
    Rect room = rect_inset(rect, ui_px(ui, MENU_ROW_MARGIN), 0);
    if (row->key[0] != '\0') {
        draw_key_cap(ui, &room, ui_font(ui, 13), row->key, selected ? theme->gold : theme->text);
        rect_cut_left(&room, ui_px(ui, 12));
    }
    const Font font = {ui_px(ui, 17), selected};
    draw_text_and_advance(ui, &room, font, selected ? theme->gold : theme->text, row->label, ui_px(ui, 16));
    if (row->is_value) {
        draw_text(ui, room, ALIGN_RIGHT, ui_bold(ui, MENU_VALUE_POINTS), selected ? theme->gold : theme->text,
                  row->detail);
    } else {
        draw_text(ui, room, ALIGN_RIGHT, ui_font(ui, 14), selected ? theme->text : theme->dim, row->detail);
    }
}

static bool prompt_is_one_line(const Ui *ui, int32_t width)
{
    return width >= ui_px(ui, 1180);
}

int32_t prompt_height(const Ui *ui, int32_t width)
{
    return ui_px(ui, prompt_is_one_line(ui, width) ? 46 : 62);
}

/* A text longer than its room scrolls, so that the caret stays in sight. */
static void draw_answer(Ui *ui, Rect *room, Font font, const PromptView *prompt)
{
    const int32_t advance = font_advance(font);
    const int32_t fits = max_int(room->width / advance - 1, 1);
    const int32_t first = max_int(prompt->caret - fits, 0);
    const char *start = utf8_skip(prompt->text, first);
    char shown[1024];
    snprintf(shown, sizeof shown, "%.*s", (int)(utf8_skip(start, fits) - start), start);
    const Rect line = rect_inset(*room, 0, (room->height - font.size * 5 / 4) / 2);
    if (prompt->selected) {
        draw_fill(ui->canvas, (Rect){line.x, line.y, text_width(font, shown), line.height}, ui->theme->line);
    }
    draw_fill(ui->canvas,
              (Rect){line.x + (prompt->caret - first) * advance, line.y, ui_px(ui, 2), line.height},
              ui->theme->gold);
    draw_text_and_advance(ui, room, (Font){font.size, true}, ui->theme->gold, shown, 2 * advance);
}

void draw_prompt(Ui *ui, Rect rect, const PromptView *prompt)
{
    enum { SHAKE_MS = 260, ANSWER_CHARACTERS = 8, NOTE_POINTS = 330 };
    const Theme *theme = ui->theme;
    const float shake = ui_progress(ui, prompt->refused_at, SHAKE_MS);
    rect.x += round_to_pixel(sinf(shake * 19) * (1 - shake) * 6 * ui->scale);
    draw_panel(ui, rect);
    if (prompt->note_is_error) {
        draw_box_outline(ui->canvas, rect, 10 * ui->scale, (float)ui_px(ui, 2), theme->exit);
    }
    Rect room = rect_inset(rect, ui_px(ui, 16), ui_px(ui, 6));
    const bool one_line = prompt_is_one_line(ui, rect.width);
    Rect note =
        one_line ? rect_cut_right(&room, ui_px(ui, NOTE_POINTS)) : rect_cut_bottom(&room, ui_px(ui, 22));
    const Font font =
        font_to_fit(ui_font(ui, 17), utf8_length(prompt->question) + ANSWER_CHARACTERS, room.width);
    draw_text_and_advance(ui, &room, font, theme->text, prompt->question, font_advance(font));
    draw_answer(ui, &room, font, prompt);
    if (one_line) {
        note = (Rect){room.x, note.y, rect_right(note) - room.x, note.height};
    }
    draw_text(ui, note, one_line ? ALIGN_RIGHT : ALIGN_LEFT, ui_font(ui, 14),
              prompt->note_is_error ? theme->exit : theme->dim, prompt->note);
}
