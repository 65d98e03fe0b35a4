#include "ui/page.h"

#include <stdlib.h>

/* More than any place reaches. */
enum { FAR = 256 };

/* Leftwards and rightwards, only along the row; up and down, round from one edge to the other. */
static bool distance_to(Rect from, Rect to, Command command, int32_t *distance)
{
    const bool sideways = command == COMMAND_LEFT || command == COMMAND_RIGHT;
    const int32_t gaps[] = {[COMMAND_LEFT] = from.x - rect_right(to),
                            [COMMAND_UP] = from.y - rect_bottom(to),
                            [COMMAND_RIGHT] = to.x - rect_right(from),
                            [COMMAND_DOWN] = to.y - rect_bottom(from)};
    const bool share_a_row = rect_intersect(from, to).height > 0;
    const bool share_a_column = rect_intersect(from, to).width > 0;
    const int32_t aside = sideways ? abs(to.y - from.y) : abs(to.x - from.x);
    *distance = (gaps[command] + FAR) % FAR * FAR + aside;
    return sideways ? share_a_row && gaps[command] >= 0 : share_a_column && !share_a_row;
}

/* From the end of a row, the way leads on as in reading. */
static int32_t neighbour(const Menu *menu, Command command)
{
    const int32_t onwards = (command == COMMAND_RIGHT) - (command == COMMAND_LEFT);
    int32_t nearest = (menu->selected + menu->count + onwards) % menu->count;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < menu->count; i++) {
        int32_t distance = 0;
        if (distance_to(menu->items[menu->selected].place, menu->items[i].place, command, &distance) &&
            distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

bool screen_tiles_input(Screen *screen, const Input *input)
{
    if (input->kind != INPUT_PRESS || !command_is_direction(input->command)) {
        return screen_menu_input(screen, input);
    }
    const int32_t next = neighbour(&screen->menu, input->command);
    screen->shell->feedback.moved = screen->shell->feedback.moved || next != screen->menu.selected;
    screen->menu.selected = next;
    return true;
}
