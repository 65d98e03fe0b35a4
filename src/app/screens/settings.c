#include <stdio.h>

#include "app/screens.h"
#include "store/settings_file.h"

static void write_values(App *app)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const int32_t value =
            setting == SETTING_TURN_BASED ? app_is_turn_based(app) : app->settings.values[setting];
        app->menu.items[setting].row.is_value = true;
        if (setting_info(setting)->high == 1) {
            menu_set_detail(&app->menu.items[setting], "‹ %4s ›", value != 0 ? "on" : "off");
        } else {
            menu_set_detail(&app->menu.items[setting], "‹ %3d%% ›", value);
        }
    }
}

/* Going past either end comes round to the other if `wraps`, so that one button can reach every value. */
static void change(App *app, Setting setting, int32_t steps, bool wraps)
{
    const SettingInfo *info = setting_info(setting);
    int32_t *value = &app->settings.values[setting];
    if (setting == SETTING_TURN_BASED) {
        *value = app_is_turn_based(app);
        app->turn_based = app->continued_in_turns = false; /* from now on the setting alone decides */
    }
    const bool past_the_end = *value == (steps > 0 ? info->high : info->low);
    *value = past_the_end && (wraps || info->high == 1)
                 ? info->low + info->high - *value
                 : clamp_int(*value + steps * info->step, info->low, info->high);
    settings_changed(app);
}

static void choose_setting(App *app, int32_t setting)
{
    change(app, (Setting)setting, 1, true);
}

static void choose_keys(App *app, int32_t unused)
{
    (void)unused;
    app_show(app, &KEYS_SCREEN);
}

static void choose_defaults(App *app, int32_t unused)
{
    (void)unused;
    const Bindings kept = app->settings.bindings;
    app->settings = settings_defaults(&KEYBOARD);
    app->settings.bindings = kept;
    app->turn_based = app->continued_in_turns = false;
    settings_changed(app);
}

static void choose_back(App *app, int32_t unused)
{
    (void)unused;
    app_show(app, app->settings_return_to);
}

static void enter(App *app)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        menu_add(&app->menu, 0, setting_info(setting)->label, choose_setting, (int32_t)setting);
    }
    menu_add(&app->menu, 0, "Keys…", choose_keys, 0);
    menu_set_detail(menu_add(&app->menu, 0, "Restore the defaults", choose_defaults, 0), "all but the keys");
    menu_add(&app->menu, 0, "Back", choose_back, 0);
}

/* -1 for a click on or near a setting's "‹", 1 for its "›", and otherwise 0. */
static int32_t arrow_clicked(const App *app, const Input *input, Setting setting)
{
    enum { LEFT_ARROW_COLUMN = 7, LEEWAY = 2 };
    if (input->kind != INPUT_CLICK || !rect_holds(app->menu.items[setting].rect, input->point)) {
        return 0;
    }
    const int32_t column = menu_detail_column(&app->menu, input->point);
    return abs(column - LEFT_ARROW_COLUMN) <= LEEWAY ? -1 : column <= LEEWAY;
}

static void input(App *app, const Input *input)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const int32_t steps = arrow_clicked(app, input, setting);
        if (steps != 0) {
            app->menu.selected = (int32_t)setting;
            change(app, setting, steps, false);
            return;
        }
    }
    const bool sideways =
        input->kind == INPUT_PRESS && (input->command == COMMAND_LEFT || input->command == COMMAND_RIGHT);
    if (sideways && app->menu.selected < SETTING_COUNT && !input->repeat) {
        change(app, (Setting)app->menu.selected, input->command == COMMAND_RIGHT ? 1 : -1, false);
    } else if (!menu_input(&app->menu, app, input) && input_is(input, COMMAND_BACK)) {
        choose_back(app, 0);
    }
}

static void draw(App *app, Ui *ui)
{
    static const char *const NOTES[SETTING_COUNT] = {
        [SETTING_VOLUME] = "At 0 the game is silent.",
        [SETTING_FULL_SCREEN] = "Alt+Enter switches it too, at any time.",
        [SETTING_TEXT_SIZE] = "The board gives way to larger text.",
        [SETTING_HIGH_CONTRAST] = "White on black, with stronger colours.",
        [SETTING_REDUCED_MOTION] = "Nothing glides, spreads, shakes or fades.",
        [SETTING_SPEED] = "You and the zombies alike. Records note it.",
        [SETTING_TURN_BASED] = "Time moves only when you do. Records note it.",
    };
    write_values(app);
    KeyLine keys = {0};
    app_add_directions(app, &keys, "UD", "choose");
    app_add_directions(app, &keys, "LR", "change");
    app_add_key(app, &keys, COMMAND_CONFIRM, "select");
    app_add_key(app, &keys, COMMAND_BACK, "back");
    Rect page = begin_page(app, ui, &keys, 560, 460);
    draw_heading(ui, &page, "Settings",
                 app->menu.selected < SETTING_COUNT
                     ? NOTES[app->menu.selected]
                     : "Changes are kept in settings.txt, in the data folder.");
    menu_draw(&app->menu, ui, page);
}

const Screen SETTINGS_SCREEN = {.enter = enter, .input = input, .draw = draw};

void choose_settings(App *app, int32_t unused)
{
    (void)unused;
    app->settings_return_to = app->screen;
    app_show(app, &SETTINGS_SCREEN);
}
