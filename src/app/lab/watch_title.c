#include "app/lab/watch_title.h"

#include "app/lab/page.h"

static Message subject_of(const Lab *lab, const Lecture *lecture)
{
    const DemoInfo *info = pane_info(&lecture->panes[0]);
    const Grid *shown = &lecture->panes[0].picture.inks;
    if (info == demo_info(DEMO_FOLLOW) && lab->trace_path.text[0] != '\0') {
        return message_of("%s on %s", path_base_name(lab->trace_path.text), lab->name);
    }
    const bool on_maze = info->has_field && lecture->panes[0].stepper->demo.spec.field.is_maze;
    return info->has_seed && !on_maze
               ? message_of("%s, %dx%d", info->makes_maze ? "A new maze" : "A random field", shown->rows,
                            shown->columns)
               : lab_maze_name(lab);
}

/* Cuts its room from the right, if it fits there whole. */
static void draw_aside(Ui *ui, Rect *room, const char *text)
{
    const int32_t width = text_width(ui_font(ui, 14), text) + ui_px(ui, 20);
    if (width <= room->width) {
        draw_text(ui, rect_cut_right(room, width), ALIGN_CENTRE, ui_font(ui, 14), ui->theme->dim, text);
    }
}

void draw_watch_title(Ui *ui, Rect room, const Lab *lab, const Lecture *lecture, const Tempo *tempo)
{
    const Message step = message_of("Step %s", label_number(lecture_step(lecture)).text);
    const Font font = font_to_fit(ui_bold(ui, 22), 44, room.width);
    draw_text(ui, rect_cut_right(&room, text_width(font, step.text) + font_advance(font)), ALIGN_RIGHT, font,
              ui->theme->gold, step.text);
    draw_text_and_advance(ui, &room, font, ui->theme->dim, "Lab", font_advance(font));
    draw_text_and_advance(ui, &room, font, ui->theme->text,
                          lecture->count == 1 ? pane_info(&lecture->panes[0])->title : "Side by side", 0);
    draw_aside(ui, &room,
               tempo_is_working(tempo, lecture)
                   ? "working…"
                   : label_of("%d a second", tempo_steps_per_second(tempo)).text);
    draw_aside(ui, &room, subject_of(lab, lecture).text);
}
