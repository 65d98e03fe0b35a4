#include "app/lab/sides.h"

#include "app/lab/open.h"
#include "app/lab/watch.h"

static void choose_solver(Screen *screen, int32_t kind)
{
    watch_beside(screen->below, (DemoKind)kind);
    screen_pop(screen);
}

static void choose_swap(Screen *screen)
{
    lecture_swap(watch_lecture(screen->below));
    screen_pop(screen);
}

static void choose_alone(Screen *screen)
{
    lecture_keep(watch_lecture(screen->below), 1);
    screen_pop(screen);
}

static void enter(Screen *screen)
{
    Menu *menu = &screen->menu;
    for (DemoKind kind = 0; kind < DEMO_COUNT; kind++) {
        if (demo_info(kind)->solves_maze) {
            menu_add_value(menu, (char)('1' + menu->count), demo_info(kind)->title, choose_solver,
                           (int32_t)kind);
        }
    }
    if (watch_lecture(screen->below)->count > 1) {
        menu_add(menu, 'X', "Swap the sides", choose_swap);
        menu_add(menu, '0', "Nothing", choose_alone);
    }
}

static void draw(Screen *screen, Ui *ui)
{
    const Message title = message_of("Beside %s", pane_info(&watch_lecture(screen->below)->panes[0])->title);
    lab_draw_menu(screen, ui, title.text, NULL);
}

const ScreenKind LAB_SIDES_SCREEN = {
    .enter = enter, .input = screen_menu_or_back, .draw = draw, LAB_SCREEN_TRAITS};
