#include "game/puzzles/pages.h"

static const char *const WEEKDAYS[WEEK_DAYS] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                "Friday", "Saturday", "Sunday"};
static const char *const MONTHS[] = {"January", "February", "March",     "April",   "May",      "June",
                                     "July",    "August",   "September", "October", "November", "December"};

Month month_of(Day day, Day today)
{
    Date date = day_date(day);
    Month month = {.first = day - date.day + 1, .today = today};
    for (date.day = 1; date_exists(date); date.day++) {
        month.length++;
    }
    return month;
}

Rect month_place(const Month *month, int32_t index)
{
    const int32_t cell = day_weekday(month->first) + index;
    return (Rect){cell % WEEK_DAYS, cell / WEEK_DAYS, 1, 1};
}

Message day_in_words(Day day)
{
    const Date date = day_date(day);
    return message_of("%s %d %s", WEEKDAYS[day_weekday(day)], date.day, MONTHS[date.month - 1]);
}

Label month_in_words(const Month *month)
{
    const Date date = day_date(month->first);
    return label_of("%s %d", MONTHS[date.month - 1], date.year);
}

static void draw_day(Ui *ui, Rect cell, const Month *month, int32_t index, bool selected)
{
    const Theme *theme = ui->theme;
    const CalendarDay *day = &month->days[index];
    const int32_t gap = ui_px(ui, cell.height > ui_px(ui, 50) ? 4 : 2);
    const Rect face = rect_inset(cell, gap, gap);
    if (month->first + index > month->today) {
        draw_text(ui, face, ALIGN_CENTRE, ui_font(ui, 13), theme->wall, label_number(index + 1).text);
        return;
    }
    /* The days of a streak are chained together. */
    if (day->on_time && index + 1 < month->length && day[1].on_time && month_place(month, index + 1).x > 0) {
        const Rect link = {rect_right(face), face.y, 2 * gap, face.height};
        draw_fill(ui->canvas, rect_centred_in(link, link.width, ui_px(ui, 5)), theme->player);
    }
    draw_puzzle_tile(ui, face,
                     &(PuzzleTile){.number = index + 1,
                                   .stars = day->stars,
                                   .begun = day->begun,
                                   .selected = selected,
                                   .tint = day->on_time ? theme->player : theme->wall});
    if (month->first + index == month->today && !selected) {
        draw_box_outline(ui->canvas, face, 7 * ui->scale, (float)ui_px(ui, 2), theme->text);
    }
}

void draw_month(Ui *ui, Rect room, const Month *month, int32_t selected, Rect cells[LONGEST_MONTH])
{
    const int32_t width = room.width / WEEK_DAYS;
    room = rect_centred_in(room, width * WEEK_DAYS, room.height);
    Rect names = rect_cut_top(&room, ui_px(ui, 22));
    for (int32_t i = 0; i < WEEK_DAYS; i++) {
        draw_text(ui, rect_cut_left(&names, width), ALIGN_CENTRE, ui_font(ui, 12), ui->theme->dim,
                  label_of("%.3s", WEEKDAYS[i]).text);
    }
    const int32_t height = room.height / (month_place(month, month->length - 1).y + 1);
    for (int32_t i = 0; i < month->length; i++) {
        const Rect place = month_place(month, i);
        cells[i] = (Rect){room.x + place.x * width, room.y + place.y * height, width, height};
        draw_day(ui, cells[i], month, i, i == selected);
    }
}
