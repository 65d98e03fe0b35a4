#include "ui/menu.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

MenuItem *menu_add(Menu *menu, char key, const char *label, MenuAction choose)
{
    menu->count = min_int(menu->count + 1, MAX_MENU_ITEMS);
    MenuItem *item = &menu->items[menu->count - 1];
    *item = (MenuItem){.row.key = {key}, .letter = key, .choose = choose};
    utf8_copy_printable(item->row.label, sizeof item->row.label, label);
    return item;
}

MenuItem *menu_add_value(Menu *menu, char key, const char *label, MenuValueAction choose, int32_t value)
{
    MenuItem *item = menu_add(menu, key, label, NULL);
    item->choose_value = choose;
    item->value = value;
    return item;
}

void menu_clear(Menu *menu)
{
    menu->count = menu->selected = menu->first_shown = 0;
}

void menu_set_detail(MenuItem *item, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item->row.detail, sizeof item->row.detail, format, arguments);
    va_end(arguments);
}

static int32_t item_with_key(const Menu *menu, const Input *input)
{
    const bool steers = input->keypad == KEYPAD_PLAIN ||
                        (input->keypad == KEYPAD_NONE && commands_include(UP_AND_DOWN, input->command));
    const char letter = (char)(steers ? 0 : input_letter(input));
    for (int32_t i = 0; i < menu->count && letter != 0 && !input->repeat && !input->control; i++) {
        if (menu->items[i].row.key[0] == letter) {
            return i;
        }
    }
    return -1;
}

static MenuResult move_to(Menu *menu, int32_t item)
{
    const bool moves = item != menu->selected;
    menu->selected = item;
    return moves ? MENU_MOVED : MENU_STAYED;
}

static MenuResult follow_mouse(Menu *menu, const Input *input)
{
    for (int32_t i = 0; i < menu->count; i++) {
        if (rect_holds(menu->items[i].rect, input->point)) {
            const MenuResult pointed = move_to(menu, i);
            return input->kind == INPUT_CLICK ? MENU_CHOSEN : pointed;
        }
    }
    return MENU_IGNORED;
}

MenuResult menu_input(Menu *menu, const Input *input)
{
    const int32_t step = input->command == COMMAND_UP ? -1 : 1;
    if (input->kind == INPUT_POINT || input->kind == INPUT_CLICK) {
        return follow_mouse(menu, input);
    }
    if (input->kind == INPUT_WHEEL && menu->count > 0) {
        return move_to(menu, clamp_int(menu->selected + step, 0, menu->count - 1));
    }
    if (input->kind != INPUT_PRESS || menu->count == 0) {
        return MENU_IGNORED;
    }
    const int32_t keyed = item_with_key(menu, input);
    if (keyed < 0 && commands_include(UP_AND_DOWN, input->command)) {
        return move_to(menu, (menu->selected + menu->count + step) % menu->count);
    }
    menu->selected = keyed >= 0 ? keyed : menu->selected;
    return keyed >= 0 || input_is(input, COMMAND_CONFIRM) ? MENU_CHOSEN : MENU_IGNORED;
}

void menu_choose(const Menu *menu, Screen *screen)
{
    const MenuItem *item = &menu->items[menu->selected];
    if (item->choose != NULL) {
        item->choose(screen);
    } else {
        item->choose_value(screen, item->value);
    }
}

int32_t menu_detail_column(const Menu *menu, Point point)
{
    const float from_the_end = (float)menu->details_end - point.x;
    return from_the_end < 0 ? -1 : (int32_t)from_the_end / max_int(menu->detail_advance, 1);
}

int32_t menu_height(const Menu *menu, const Ui *ui)
{
    return menu->count * menu_row_height(ui);
}

void draw_scroll_bar(Ui *ui, Rect room, int32_t first, int32_t shown, int32_t count)
{
    if (shown < count) {
        const Rect track = {rect_right(room) + ui_px(ui, 4), room.y, ui_px(ui, 4), room.height};
        const int32_t length = max_int(track.height * shown / count, ui_px(ui, 12));
        const int32_t above = (int32_t)((int64_t)(track.height - length) * first / (count - shown));
        draw_box(ui->canvas, track, (float)track.width, ui->theme->line);
        draw_box(ui->canvas, (Rect){track.x, track.y + above, track.width, length}, (float)track.width,
                 ui->theme->dim);
    }
}

void menu_draw(Menu *menu, Ui *ui, Rect room)
{
    const int32_t height =
        clamp_int(room.height / max_int(menu->count, 1), menu_row_height(ui) * 3 / 4, menu_row_height(ui));
    const int32_t shown = clamp_int(room.height / height, 1, menu->count);
    menu->first_shown = clamp_int(menu->first_shown, menu->selected - shown + 1, menu->selected);
    menu->first_shown = clamp_int(menu->first_shown, 0, menu->count - shown);
    menu->details_end = rect_right(room) - ui_px(ui, MENU_ROW_MARGIN);
    menu->detail_advance = font_advance(ui_font(ui, MENU_VALUE_POINTS));
    draw_scroll_bar(ui, (Rect){room.x, room.y, room.width, shown * height}, menu->first_shown, shown,
                    menu->count);
    for (int32_t i = 0; i < menu->count; i++) {
        MenuItem *item = &menu->items[i];
        item->rect = (Rect){0};
        if (i >= menu->first_shown && i < menu->first_shown + shown) {
            item->rect = rect_cut_top(&room, height);
            draw_menu_row(ui, item->rect, &item->row, i == menu->selected);
        }
    }
}
