#include "lab/views/views.h"

#include "base/text.h"
#include "render/widgets.h"

enum { ITEM_POINTS = 28, CAPTION_POINTS = 17, GAP_POINTS = 5, CODE_PADDING_POINTS = 5 };

int32_t structure_height(const Ui *ui)
{
    return ui_px(ui, ITEM_POINTS) + ui_px(ui, CAPTION_POINTS);
}

static Font item_font(const Ui *ui)
{
    return ui_bold(ui, 16);
}

static Font caption_font(const Ui *ui)
{
    return ui_font(ui, 12);
}

/* A run of the structure's items, by their places in the whole structure. */
typedef struct {
    int32_t first;
    int32_t end;
} Span;

static const StructureItem *item_at(const Structure *structure, int32_t place)
{
    return &structure->items[place - structure->first];
}

static Message caption_of(const Structure *structure, int32_t place)
{
    const StructureItem *item = item_at(structure, place);
    const char *role = place == structure->next ? "next" : item->is_new ? "new" : "";
    return message_of("%s%s%s", role, *role != '\0' && item->note.text[0] != '\0' ? " " : "",
                      item->note.text);
}

/* With the gap after it. */
static int32_t item_width(const Ui *ui, const Structure *structure, int32_t place)
{
    return max_int(text_width(item_font(ui), item_at(structure, place)->text.text) + ui_px(ui, 14),
                   text_width(caption_font(ui), caption_of(structure, place).text) + ui_px(ui, 4)) +
           ui_px(ui, GAP_POINTS);
}

static int32_t more_width(const Ui *ui, int32_t hidden)
{
    const int32_t widest = max_int(text_width(caption_font(ui), label_of("+%d", hidden).text),
                                   text_width(caption_font(ui), "more"));
    return hidden > 0 ? widest + ui_px(ui, GAP_POINTS) : 0;
}

static int32_t span_width(const Ui *ui, const Structure *structure, Span span)
{
    int32_t width = more_width(ui, span.first) + more_width(ui, structure->count - span.end);
    for (int32_t place = span.first; place < span.end; place++) {
        width += item_width(ui, structure, place);
    }
    return width;
}

/* The item that is taken next, or a priority queue's least, or else the last that is new, or else the last.
 */
static int32_t working_place(const Structure *structure, Span known)
{
    if (structure->next >= known.first && structure->next < known.end) {
        return structure->next;
    }
    if (structure->kind == STRUCTURE_PRIORITY_QUEUE) {
        return known.first;
    }
    for (int32_t place = known.end - 1; place >= known.first; place--) {
        if (item_at(structure, place)->is_new) {
            return place;
        }
    }
    return known.end - 1;
}

/* Drops the items furthest from the working end until the rest fit. */
static Span span_that_fits(const Ui *ui, const Structure *structure, int32_t width)
{
    Span span = {structure->first, structure->first + structure->shown};
    const int32_t working = working_place(structure, span);
    while (span.end - span.first > 1 && span_width(ui, structure, span) > width) {
        if (working - span.first > span.end - 1 - working) {
            span.first++;
        } else {
            span.end--;
        }
    }
    return span;
}

static void draw_more(Ui *ui, Rect *row, int32_t hidden)
{
    Rect room = rect_cut_left(row, more_width(ui, hidden));
    if (hidden > 0) {
        const int32_t line = ui_px(ui, ITEM_POINTS) / 2;
        draw_text(ui, rect_cut_top(&room, line), ALIGN_LEFT, caption_font(ui), ui->theme->text,
                  label_of("+%d", hidden).text);
        draw_text(ui, rect_cut_top(&room, line), ALIGN_LEFT, caption_font(ui), ui->theme->dim, "more");
    }
}

static void draw_item(Ui *ui, Rect room, const Structure *structure, int32_t place)
{
    const Theme *theme = ui->theme;
    const StructureItem *item = item_at(structure, place);
    const bool is_next = place == structure->next;
    rect_cut_right(&room, ui_px(ui, GAP_POINTS));
    const Rect box = rect_cut_top(&room, ui_px(ui, ITEM_POINTS));
    const float radius = 6 * ui->scale;
    draw_box(ui->canvas, box, radius,
             item->is_new ? theme->gold : colour_mix(theme->panel, theme->states.waiting, 0.2F));
    draw_box_outline(ui->canvas, box, radius, (float)ui_px(ui, is_next ? 3 : 1),
                     is_next ? theme->text : theme->gold);
    draw_text(ui, box, ALIGN_CENTRE, item_font(ui), item->is_new ? theme->background : theme->text,
              item->text.text);
    draw_text(ui, room, ALIGN_CENTRE, caption_font(ui), is_next ? theme->text : theme->dim,
              caption_of(structure, place).text);
}

/* Under the name: which way the row is to be read. */
static const char *order_of(const Structure *structure)
{
    static const char *const ORDERS[] = {
        [STRUCTURE_STACK] = "top →", [STRUCTURE_QUEUE] = "← front", [STRUCTURE_PRIORITY_QUEUE] = "← least",
        [STRUCTURE_PATH] = "end →",  [STRUCTURE_LIST] = "",         [STRUCTURE_FOREST] = ""};
    return ORDERS[structure->kind];
}

void draw_structure(Ui *ui, Rect room, const Structure *structure)
{
    if (structure->name == NULL) {
        return;
    }
    const Font font = font_to_fit(item_font(ui), utf8_length(structure->name), room.width / 4);
    Rect name = rect_cut_left(
        &room, max_int(text_width(font, structure->name), text_width(caption_font(ui), order_of(structure))));
    draw_text(ui, rect_cut_top(&name, ui_px(ui, ITEM_POINTS)), ALIGN_LEFT, font, ui->theme->text,
              structure->name);
    draw_text(ui, name, ALIGN_LEFT, caption_font(ui), ui->theme->dim, order_of(structure));
    rect_cut_left(&room, ui_px(ui, 10));
    if (structure->count == 0) {
        draw_text(ui, rect_cut_top(&room, ui_px(ui, ITEM_POINTS)), ALIGN_LEFT, ui_font(ui, 16),
                  ui->theme->dim, "empty");
        return;
    }
    const Span span = span_that_fits(ui, structure, room.width);
    const int32_t after = more_width(ui, structure->count - span.end);
    draw_more(ui, &room, span.first);
    for (int32_t place = span.first; place < span.end; place++) {
        draw_item(ui, rect_cut_left(&room, min_int(item_width(ui, structure, place), room.width - after)),
                  structure, place);
    }
    draw_more(ui, &room, structure->count - span.end);
}

int32_t code_line_count(const DemoInfo *info)
{
    int32_t count = 0;
    while (count < COUNT_OF(info->code) && info->code[count] != NULL) {
        count++;
    }
    return count;
}

/* One size for all lines, so that their indents line up. */
static Font code_font(const Ui *ui, const DemoInfo *info, int32_t width)
{
    int32_t longest = 0;
    for (int32_t line = 0; line < code_line_count(info); line++) {
        longest = max_int(longest, utf8_length(info->code[line]));
    }
    return font_to_fit(ui_font(ui, 18), longest, width - 4 * ui_px(ui, CODE_PADDING_POINTS));
}

int32_t code_height(const Ui *ui, const DemoInfo *info, int32_t width, int32_t lines)
{
    return lines * font_line_height(code_font(ui, info, width)) + 2 * ui_px(ui, CODE_PADDING_POINTS);
}

void draw_code(Ui *ui, Rect room, const DemoInfo *info, int32_t lit)
{
    const Theme *theme = ui->theme;
    const Font font = code_font(ui, info, room.width);
    const int32_t padding = ui_px(ui, CODE_PADDING_POINTS);
    const int32_t shown =
        min_int((room.height - 2 * padding) / font_line_height(font), code_line_count(info));
    room.height = code_height(ui, info, room.width, shown);
    draw_panel(ui, room);
    room = rect_inset(room, padding, padding);
    const int32_t first = clamp_int(lit - shown / 2, 0, code_line_count(info) - shown);
    for (int32_t line = first; line < first + shown; line++) {
        const Rect row = rect_cut_top(&room, font_line_height(font));
        if (line == lit) {
            draw_box(ui->canvas, row, 5 * ui->scale, colour_mix(theme->panel, theme->states.waiting, 0.25F));
            draw_box_outline(ui->canvas, row, 5 * ui->scale, (float)ui_px(ui, 1), theme->gold);
        }
        draw_text(ui, rect_inset(row, padding, 0), ALIGN_LEFT, (Font){font.size, line == lit}, theme->text,
                  info->code[line]);
    }
}
