#include "lab/views/views.h"

#include "base/text.h"
#include "render/widgets.h"

enum { GAP_POINTS = 6, LINE_POINTS = 22, COLUMN_POINTS = 520, TOTALS_POINTS = 56, LEAST_BOARD_PERCENT = 42 };

/* The heights of what is said about a board, each with the gap above it. A part that gave way has 0. */
typedef struct {
    int32_t code;
    int32_t sentence;
    int32_t gauges;
    int32_t legend;
} Notes;

/* All of `height` if there is that much to spare, or else nothing. */
static int32_t grant(int32_t *spare, int32_t height)
{
    const int32_t granted = height <= *spare ? height : 0;
    *spare -= granted;
    return granted;
}

/* Grants the parts their room in the order of their worth. */
static Notes share_out(Notes wanted, int32_t least_code, int32_t spare)
{
    Notes notes = {.code = grant(&spare, min_int(least_code, wanted.code))};
    notes.sentence = grant(&spare, wanted.sentence);
    notes.code += notes.code > 0 ? grant(&spare, min_int(wanted.code - notes.code, spare)) : 0;
    notes.gauges = grant(&spare, wanted.gauges);
    notes.legend = grant(&spare, wanted.legend);
    return notes;
}

static int32_t gauge_count(const Commentary *commentary)
{
    int32_t count = 0;
    while (count < COUNT_OF(commentary->gauges) && commentary->gauges[count].name != NULL) {
        count++;
    }
    return count;
}

static int32_t legend_count(const DemoInfo *info)
{
    int32_t count = 0;
    while (count < COUNT_OF(info->legend) && info->legend[count].meaning != NULL) {
        count++;
    }
    return count;
}

static Label figure_of(int64_t value)
{
    return value < 0 ? label_of("none") : label_number(value);
}

/* In rows of `across`. */
static void draw_gauges(Ui *ui, Rect room, const Commentary *commentary, int32_t across)
{
    const int32_t count = gauge_count(commentary);
    const int32_t gap = ui_px(ui, 20);
    const int32_t width = (room.width + gap) / across;
    const int32_t height = room.height / max_int((count + across - 1) / across, 1);
    for (int32_t i = 0; i < count && height > 0; i++) {
        const Gauge *gauge = &commentary->gauges[i];
        const Label figure = figure_of(gauge->value);
        Rect line = {room.x + i % across * width, room.y + i / across * height, width - gap, height};
        const Font font =
            font_to_fit(ui_font(ui, 15), utf8_length(gauge->name) + utf8_length(figure.text) + 2, line.width);
        draw_text_and_advance(ui, &line, font, ui->theme->dim, gauge->name, font_advance(font));
        draw_text(ui, line, ALIGN_RIGHT, (Font){font.size * 6 / 5, true}, ui->theme->text, figure.text);
    }
}

static void draw_legend(Ui *ui, Rect room, const DemoInfo *info)
{
    const int32_t side = ui_px(ui, 16);
    for (int32_t i = 0; i < legend_count(info) && room.height > 0; i++) {
        Rect line = rect_cut_top(&room, ui_px(ui, LINE_POINTS));
        draw_ink(ui, rect_centred_in(rect_cut_left(&line, side), side, side), info->legend[i].ink);
        rect_cut_left(&line, ui_px(ui, 10));
        draw_text(ui, line, ALIGN_LEFT, ui_font(ui, 14), ui->theme->dim, info->legend[i].meaning);
    }
}

static void draw_words(Ui *ui, Rect *room, const Pane *pane, Notes notes, Font font)
{
    Rect code = rect_cut_top(room, notes.code);
    Rect sentence = rect_cut_top(room, notes.sentence);
    if (notes.code > 0) {
        rect_cut_top(&code, ui_px(ui, GAP_POINTS));
        DemoInfo info = *pane_info(pane);
        for (int32_t i = 0; i < MAX_CODE_LINES; i++) {
            info.code[i] =
                pane->commentary.rewritten[i] != NULL ? pane->commentary.rewritten[i] : info.code[i];
        }
        draw_code(ui, code, &info, pane->commentary.line);
    }
    if (notes.sentence > 0) {
        rect_cut_top(&sentence, ui_px(ui, GAP_POINTS));
        draw_paragraph(ui, sentence, ALIGN_LEFT, font, ui->theme->text, pane->commentary.sentence.text);
    }
}

static int32_t code_room(const Ui *ui, const Pane *pane, int32_t width, int32_t lines)
{
    const DemoInfo *info = pane_info(pane);
    return code_height(ui, info, width, min_int(lines, code_line_count(info))) + ui_px(ui, GAP_POINTS);
}

/* The same at every step, so that nothing jumps. A long sentence shrinks to fit. */
static int32_t sentence_room(const Ui *ui, Font font, int32_t lines)
{
    return lines * font_line_height(font) + ui_px(ui, GAP_POINTS);
}

static BoardLayout draw_board(Ui *ui, Rect room, const Pane *pane, Mosaic *mosaic)
{
    draw_structure(ui, rect_cut_bottom(&room, structure_height(ui)), &pane->commentary.structure);
    rect_cut_bottom(&room, ui_px(ui, GAP_POINTS));
    const BoardLayout board = draw_picture(ui, &pane->picture, mosaic, room);
    draw_shortenings(ui, &pane->picture, &board);
    return board;
}

static BoardLayout draw_alone(Ui *ui, Rect room, const Pane *pane, Mosaic *mosaic)
{
    enum { SENTENCE_LINES = 4, GAUGE_POINTS = 28 };
    Rect column = rect_cut_right(&room, min_int(ui_px(ui, COLUMN_POINTS), room.width * 9 / 20));
    rect_cut_right(&room, ui_px(ui, 16));
    const BoardLayout board = draw_board(ui, room, pane, mosaic);
    const Font font = font_to_fit(ui_font(ui, 19), 30, column.width);
    const Notes wanted = {code_room(ui, pane, column.width, INT32_MAX),
                          sentence_room(ui, font, SENTENCE_LINES),
                          gauge_count(&pane->commentary) * font.size * GAUGE_POINTS / 19,
                          legend_count(pane_info(pane)) * ui_px(ui, LINE_POINTS)};
    const Notes notes = share_out(wanted, code_room(ui, pane, column.width, 1), column.height);
    draw_words(ui, &column, pane, notes, font);
    draw_legend(ui, rect_cut_bottom(&column, notes.legend), pane_info(pane));
    draw_gauges(ui, rect_cut_top(&column, notes.gauges), &pane->commentary, 1);
    return board;
}

/* A total reads left pane against right, as "31 < 45". */
static void draw_pane_total(Ui *ui, Rect room, const Total *total)
{
    draw_text(ui, rect_cut_top(&room, room.height * 2 / 5), ALIGN_CENTRE, ui_font(ui, 14), ui->theme->dim,
              total->name);
    const Label figures[MAX_PANES] = {figure_of(total->values[0]), figure_of(total->values[1])};
    const char *sign = total->values[0] < 0 || total->values[1] < 0 ? "/"
                       : total->values[0] == total->values[1]       ? "="
                       : total->values[0] < total->values[1]        ? "<"
                                                                    : ">";
    draw_text(ui, room, ALIGN_CENTRE, ui_bold(ui, 20), ui->theme->text,
              message_of("%s %s %s", figures[0].text, sign, figures[1].text).text);
}

static void draw_totals(Ui *ui, Rect room, const Lecture *lecture)
{
    Total totals[MAX_TOTALS];
    const int32_t count = lecture_totals(lecture, totals);
    rect_cut_top(&room, ui_px(ui, GAP_POINTS));
    draw_panel(ui, room);
    draw_box_outline(ui->canvas, room, 10 * ui->scale, (float)ui_px(ui, 2), ui->theme->gold);
    room = rect_inset(room, ui_px(ui, 4), ui_px(ui, 4));
    const int32_t width = room.width / count;
    for (int32_t i = 0; i < count; i++) {
        draw_pane_total(ui, rect_inset(rect_cut_left(&room, width), ui_px(ui, 4), 0), &totals[i]);
    }
}

static void draw_pane_title(Ui *ui, Rect room, const Pane *pane)
{
    if (pane->stepper->demo.finished) {
        const Message ended = message_of("ended at %s", label_number(pane->painted).text);
        const Font font = font_to_fit(ui_font(ui, 14), utf8_length(ended.text) + 1, room.width * 2 / 5);
        draw_text(ui, rect_cut_right(&room, text_width(font, ended.text) + font_advance(font)), ALIGN_RIGHT,
                  font, ui->theme->gold, ended.text);
    }
    draw_text(ui, room, ALIGN_LEFT, ui_bold(ui, 17), ui->theme->text,
              demo_title(&pane->stepper->demo.spec).text);
}

/* Both panes get the same rooms, so that their boards are of one size. At the end the totals take the place
 * of the pseudocode and the gauges. */
static void draw_side_by_side(Ui *ui, Rect room, const Lecture *lecture, LectureView *view)
{
    enum { SENTENCE_LINES = 2, GAUGES_ACROSS = 2 };
    const Pane *panes = lecture->panes;
    const bool ended = lecture_is_finished(lecture);
    const int32_t least_board = room.height * LEAST_BOARD_PERCENT / 100;
    if (ended) {
        draw_totals(ui, rect_cut_bottom(&room, ui_px(ui, TOTALS_POINTS + GAP_POINTS)), lecture);
    }
    const int32_t width = (room.width - ui_px(ui, 24)) / MAX_PANES;
    const int32_t line = ui_px(ui, LINE_POINTS);
    const Font font = ui_font(ui, 16);
    const int32_t code =
        max_int(code_room(ui, &panes[0], width, INT32_MAX), code_room(ui, &panes[1], width, INT32_MAX));
    const Notes notes =
        share_out((Notes){ended ? 0 : code, sentence_room(ui, font, SENTENCE_LINES),
                          ended ? 0 : GAUGES_ACROSS * line, 0},
                  max_int(code_room(ui, &panes[0], width, 1), code_room(ui, &panes[1], width, 1)),
                  room.height - line - least_board - structure_height(ui));
    for (int32_t side = 0; side < MAX_PANES; side++) {
        Rect board = (side == 0 ? rect_cut_left : rect_cut_right)(&room, width);
        Rect words = rect_cut_bottom(&board, notes.code + notes.sentence + notes.gauges);
        draw_pane_title(ui, rect_cut_top(&board, line), &panes[side]);
        view->boards[side] = draw_board(ui, board, &panes[side], &view->mosaics[side]);
        draw_words(ui, &words, &panes[side], notes, font);
        draw_gauges(ui, words, &panes[side].commentary, GAUGES_ACROSS);
    }
}

void draw_lecture(Ui *ui, Rect room, const Lecture *lecture, LectureView *view)
{
    if (lecture->panes[0].painted < 0 || lecture->panes[lecture->count - 1].painted < 0) {
        return;
    }
    if (lecture->count == 1) {
        view->boards[0] = draw_alone(ui, room, &lecture->panes[0], &view->mosaics[0]);
    } else {
        draw_side_by_side(ui, room, lecture, view);
    }
}

void lecture_view_free(LectureView *view)
{
    for (int32_t side = 0; side < MAX_PANES; side++) {
        free(view->mosaics[side].colours);
    }
}
