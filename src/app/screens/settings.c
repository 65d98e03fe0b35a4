#include "app/screens/screens.h"

#include <stdio.h>

#include "game/app.h"
#include "game/flow.h"
#include "system/browser.h"
#include "ui/page.h"

static void write_values(Screen *screen)
{
    for (Setting setting = 0; setting < GAME_SETTING_COUNT; setting++) {
        const int32_t value = setting == SETTING_TURN_BASED ? app_is_turn_based(screen->app)
                                                            : screen->app->settings.values[setting];
        screen->menu.items[setting].row.is_value = true;
        if (setting_info(setting)->high == 1) {
            menu_set_detail(&screen->menu.items[setting], "‹ %4s ›", value != 0 ? "on" : "off");
        } else {
            menu_set_detail(&screen->menu.items[setting], "‹ %3d%% ›", value);
        }
    }
}

/* Going past either end comes round to the other if `wraps`, so that one button can reach every value. */
static void change(Screen *screen, Setting setting, int32_t steps, bool wraps)
{
    const SettingInfo *info = setting_info(setting);
    int32_t *value = &screen->app->settings.values[setting];
    if (setting == SETTING_TURN_BASED) {
        *value = app_is_turn_based(screen->app);
        screen->app->turn_based = screen->app->play.continued_in_turns =
            false; /* from now on the setting alone decides */
    }
    const bool past_the_end = *value == (steps > 0 ? info->high : info->low);
    *value = past_the_end && (wraps || info->high == 1)
                 ? info->low + info->high - *value
                 : clamp_int(*value + steps * info->step, info->low, info->high);
    preferences_changed(screen->app);
}

static void choose_setting(Screen *screen, int32_t setting)
{
    change(screen, (Setting)setting, 1, true);
}

static void choose_keys(Screen *screen)
{
    screen_push(screen->shell, &KEYS_SCREEN);
}

static void choose_defaults(Screen *screen)
{
    const Bindings kept = screen->app->settings.bindings;
    screen->app->settings = settings_defaults(&KEYBOARD);
    screen->app->settings.bindings = kept;
    screen->app->turn_based = screen->app->play.continued_in_turns = false;
    preferences_changed(screen->app);
}

static void enter(Screen *screen)
{
    for (Setting setting = 0; setting < GAME_SETTING_COUNT; setting++) {
        menu_add_value(&screen->menu, 0, setting_info(setting)->label, choose_setting, (int32_t)setting);
    }
    menu_add(&screen->menu, 0, "Keys…", choose_keys);
    menu_add(&screen->menu, 0, "Move your progress…", choose_progress);
    menu_set_detail(menu_add(&screen->menu, 0, "Restore the defaults", choose_defaults), "all but the keys");
    menu_add(&screen->menu, 0, "Back", screen_pop);
}

/* -1 for a click on or near a setting's "‹", 1 for its "›", and otherwise 0. */
static int32_t arrow_clicked(const Screen *screen, const Input *input, Setting setting)
{
    enum { LEFT_ARROW_COLUMN = 7, LEEWAY = 2 };
    if (input->kind != INPUT_CLICK || !rect_holds(screen->menu.items[setting].rect, input->point)) {
        return 0;
    }
    const int32_t column = menu_detail_column(&screen->menu, input->point);
    return abs(column - LEFT_ARROW_COLUMN) <= LEEWAY ? -1 : column <= LEEWAY;
}

static void input(Screen *screen, const Input *input)
{
    for (Setting setting = 0; setting < GAME_SETTING_COUNT; setting++) {
        const int32_t steps = arrow_clicked(screen, input, setting);
        if (steps != 0) {
            screen->menu.selected = (int32_t)setting;
            change(screen, setting, steps, false);
            return;
        }
    }
    const bool sideways =
        input->kind == INPUT_PRESS && (input->command == COMMAND_LEFT || input->command == COMMAND_RIGHT);
    if (sideways && screen->menu.selected < GAME_SETTING_COUNT && !input->repeat) {
        change(screen, (Setting)screen->menu.selected, input->command == COMMAND_RIGHT ? 1 : -1, false);
    } else if (!screen_menu_input(screen, input) && input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    }
}

static void draw(Screen *screen, Ui *ui)
{
    static const char *const NOTES[GAME_SETTING_COUNT] = {
        [SETTING_VOLUME] = "At 0 the game is silent.",
        [SETTING_MUSIC] = "Its share of the volume. The Lab has none.",
        [SETTING_FULL_SCREEN] = "Alt+Enter switches it too, at any time.",
        [SETTING_TEXT_SIZE] = "The board gives way to larger text.",
        [SETTING_HIGH_CONTRAST] = "White on black, with stronger colours.",
        [SETTING_REDUCED_MOTION] = "Nothing glides, spreads, shakes or fades.",
        [SETTING_SPEED] = "You and the zombies alike. Records note it.",
        [SETTING_TURN_BASED] = "Time moves only when you do. Records note it.",
    };
    write_values(screen);
    KeyLine keys = {0};
    screen_add_directions(screen, &keys, "UD", "choose");
    screen_add_directions(screen, &keys, "LR", "change");
    screen_add_key(screen, &keys, COMMAND_CONFIRM, "select");
    screen_add_key(screen, &keys, COMMAND_BACK, "back");
    Rect page = begin_page(screen, ui, &keys, 560, 498);
    draw_heading(ui, &page, "Settings",
                 screen->menu.selected < GAME_SETTING_COUNT ? NOTES[screen->menu.selected]
                 : in_browser()                             ? "Changes are kept in this browser."
                                : "Changes are kept in settings.txt, in the data folder.");
    menu_draw(&screen->menu, ui, page);
}

const ScreenKind SETTINGS_SCREEN = {.keeps_row = true, .enter = enter, .input = input, .draw = draw};

void choose_settings(Screen *screen)
{
    screen_push(screen->shell, &SETTINGS_SCREEN);
}
