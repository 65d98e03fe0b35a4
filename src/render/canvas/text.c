#include "render/ui.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "engine/action.h"

enum { SMALLEST_SIZE = 9, ELLIPSIS = 0x2026, LINE_CAPACITY = 1024 };

int32_t text_width(Font font, const char *text)
{
    return utf8_length(text) * font_advance(font);
}

Font font_to_fit(Font font, int32_t characters, int32_t width)
{
    while (font.size > SMALLEST_SIZE && characters * font_advance(font) > width) {
        font.size--;
    }
    return font;
}

static void log_run(const Ui *ui, TextRun run, const char *text)
{
    if (ui->log != NULL && ui->log->count < COUNT_OF(ui->log->runs) && *text != '\0') {
        utf8_copy_printable(run.text, sizeof run.text, text);
        ui->log->runs[ui->log->count++] = run;
    }
}

Rect draw_text(Ui *ui, Rect room, Align align, Font font, Colour colour, const char *text)
{
    const int32_t length = utf8_length(text);
    font = font_to_fit(font, length, room.width);
    const int32_t advance = max_int(font_advance(font), 1);
    const int32_t shown = clamp_int(room.width / advance, 0, length);
    const int32_t left = room.x + (room.width - shown * advance) * (int32_t)align / 2;
    const int32_t baseline = room.y + (room.height + font_cap_height(font)) / 2;
    const Rect rect = {left, room.y + (room.height - font.size) / 2, shown * advance, font.size};
    log_run(ui, (TextRun){rect, room, ui->canvas->clip, ui->layer, font.size, shown < length, false, ""},
            text);
    if (ui_only_lays_out(ui)) {
        return rect;
    }
    for (int32_t i = 0; i < shown; i++) {
        const uint32_t character = utf8_next(&text);
        const bool cut_here = shown < length && i == shown - 1;
        draw_glyph(ui->canvas, font, cut_here ? ELLIPSIS : character, left + i * advance, baseline, colour);
    }
    return rect;
}

void draw_text_and_advance(Ui *ui, Rect *room, Font font, Colour colour, const char *text, int32_t gap)
{
    rect_cut_left(room, draw_text(ui, *room, ALIGN_LEFT, font, colour, text).width + gap);
}

/* Returns the size in bytes of the line that begins at `*text`, and moves on to the next. */
static int32_t take_line(const char **text, int32_t max_characters)
{
    const char *start = *text;
    const char *end = utf8_skip(start, max_int(max_characters, 1));
    const char *newline = memchr(start, '\n', (size_t)(end - start));
    const char *cut = newline != NULL ? newline : end;
    while (cut > start && *cut != '\0' && *cut != ' ' && *cut != '\n') {
        cut--;
    }
    cut = cut == start && *cut != '\n' ? end : cut; /* one word fills the line */
    *text = *cut == ' ' || *cut == '\n' ? cut + 1 : cut;
    return (int32_t)(cut - start);
}

int32_t paragraph_height(Font font, int32_t width, const char *text)
{
    int32_t lines = 0;
    for (; *text != '\0'; lines++) {
        take_line(&text, width / font_advance(font));
    }
    return lines * font_line_height(font);
}

void draw_paragraph(Ui *ui, Rect room, Align align, Font font, Colour colour, const char *text)
{
    while (font.size > SMALLEST_SIZE && paragraph_height(font, room.width, text) > room.height) {
        font.size--;
    }
    while (*text != '\0') {
        const char *start = text;
        const int32_t size = take_line(&text, room.width / font_advance(font));
        const bool last_that_fits = room.height < 2 * font_line_height(font);
        char line[LINE_CAPACITY];
        snprintf(line, sizeof line, "%.*s", size, start);
        draw_text(ui, rect_cut_top(&room, font_line_height(font)), align, font, colour,
                  last_that_fits ? start : line);
        if (last_that_fits) {
            break;
        }
    }
}
