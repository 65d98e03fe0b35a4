#include "app/menu.h"

#include <stdarg.h>
#include <stdio.h>

#include "app/app.h"
#include "base/utf8.h"

MenuItem *menu_add(Menu *menu, char key, const char *label, MenuAction choose, int32_t value)
{
    menu->count = min_int(menu->count + 1, MAX_MENU_ITEMS);
    MenuItem *item = &menu->items[menu->count - 1];
    *item = (MenuItem){.row.key = {key}, .choose = choose, .value = value};
    utf8_copy_printable(item->row.label, sizeof item->row.label, label);
    return item;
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
    const char letter = input_letter(input);
    for (int32_t i = 0; i < menu->count && letter != 0 && !input->repeat && !input->control; i++) {
        if (menu->items[i].row.key[0] == letter) {
            return i;
        }
    }
    return -1;
}

static void choose(Menu *menu, App *app, int32_t index)
{
    menu->selected = index;
    app->audio.cues |= cue(SOUND_CHOOSE);
    menu->items[index].choose(app, menu->items[index].value);
}

static bool follow_mouse(Menu *menu, App *app, const Input *input)
{
    for (int32_t i = 0; i < menu->count; i++) {
        if (rect_holds(menu->items[i].rect, input->point)) {
            menu->selected = i;
            if (input->kind == INPUT_CLICK) {
                choose(menu, app, i);
            }
            return true;
        }
    }
    return false;
}

static bool follow_input(Menu *menu, App *app, const Input *input)
{
    if (input->kind == INPUT_POINT || input->kind == INPUT_CLICK) {
        return follow_mouse(menu, app, input);
    }
    if (input->kind == INPUT_WHEEL && menu->count > 0) {
        menu->selected =
            clamp_int(menu->selected + (input->command == COMMAND_UP ? -1 : 1), 0, menu->count - 1);
        return true;
    }
    if (input->kind != INPUT_PRESS || menu->count == 0) {
        return false;
    }
    const bool moves = input->command == COMMAND_UP || input->command == COMMAND_DOWN;
    const int32_t keyed = moves ? -1 : item_with_key(menu, input);
    if (keyed >= 0) {
        choose(menu, app, keyed);
    } else if (moves) {
        menu->selected =
            (menu->selected + (input->command == COMMAND_UP ? menu->count - 1 : 1)) % menu->count;
    } else if (input_is(input, COMMAND_CONFIRM)) {
        choose(menu, app, menu->selected);
    } else {
        return false;
    }
    return true;
}

bool menu_input(Menu *menu, App *app, const Input *input)
{
    const int32_t selected = menu->selected;
    const bool taken = follow_input(menu, app, input);
    if (menu->selected != selected && (app->audio.cues & cue(SOUND_CHOOSE)) == 0) {
        app->audio.cues |= cue(SOUND_MOVE);
    }
    return taken;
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

static void draw_scroll_bar(const Menu *menu, Ui *ui, Rect room, int32_t shown)
{
    const Rect track = {rect_right(room) + ui_px(ui, 6), room.y, ui_px(ui, 4), room.height};
    const Rect thumb = {track.x, track.y + track.height * menu->first_shown / menu->count, track.width,
                        track.height * shown / menu->count};
    draw_box(ui->canvas, track, (float)track.width, ui->theme->line);
    draw_box(ui->canvas, thumb, (float)track.width, ui->theme->dim);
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
    if (shown < menu->count) {
        draw_scroll_bar(menu, ui, (Rect){room.x, room.y, room.width, shown * height}, shown);
    }
    for (int32_t i = 0; i < menu->count; i++) {
        MenuItem *item = &menu->items[i];
        item->rect = (Rect){0};
        if (i >= menu->first_shown && i < menu->first_shown + shown) {
            item->rect = rect_cut_top(&room, height);
            draw_menu_row(ui, item->rect, &item->row, i == menu->selected);
        }
    }
}
