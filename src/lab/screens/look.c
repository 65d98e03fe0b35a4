#include "lab/screens/screens.h"

#include "game/flow.h"
#include "lab/screens/files.h"
#include "system/browser.h"

enum { ROW_THEME, ROW_TEXT_SIZE };

Look lab_look(const Screen *screen)
{
    const int32_t *values = screen->app->settings.values;
    const LabFlags *flags = &screen->app->lab_flags;
    Look look = screen->shell->look;
    if (flags->light || values[SETTING_LAB_LIGHT] != 0) {
        look.theme = &LIGHT_THEME;
    }
    if (flags->text_size != 0) {
        look.text_percent = flags->text_size;
    } else if (values[SETTING_LAB_TEXT_SIZE] != SETTING_AUTO) {
        look.text_percent = values[SETTING_LAB_TEXT_SIZE];
    }
    return look;
}

Ambience lab_ambience(const Screen *screen)
{
    (void)screen;
    return (Ambience){.has_music = false};
}

static void switch_theme(Screen *screen)
{
    screen->app->settings.values[SETTING_LAB_LIGHT] = lab_look(screen).theme != &LIGHT_THEME;
    screen->app->lab_flags.light = false;
    preferences_changed(screen->app);
}

static void set_text_size(Screen *screen, int32_t percent)
{
    screen->app->settings.values[SETTING_LAB_TEXT_SIZE] = percent;
    screen->app->lab_flags.text_size = 0;
    const Look look = lab_look(screen);
    const bool fits = look_fits(&look, &screen->shell->canvas);
    shell_notify(screen->shell, "Text size %d%%%s", look.text_percent,
                 fits ? "" : ", as far as this window has room");
    preferences_changed(screen->app);
}

/* The game's size, which the Lab starts from, may lie between two of the Lab's. */
static int32_t next_text_size(const Screen *screen, bool larger)
{
    const SettingInfo *info = setting_info(SETTING_LAB_TEXT_SIZE);
    const int32_t beyond = lab_look(screen).text_percent + (larger ? info->step : -1);
    return clamp_int(beyond - beyond % info->step, info->low, info->high);
}

/* COMMAND_NONE where there is no maze's solution to show. */
static Command solution_command(const Screen *screen)
{
    if (screen->app->lab->at_puzzle || commands_include(screen->takes, COMMAND_HINT)) {
        return COMMAND_NONE;
    }
    for (int32_t i = 0; i < screen->kind->borrowing_count; i++) {
        if (screen->kind->borrowings[i].lender == COMMAND_HINT && screen->shell->pad.in_use) {
            return COMMAND_LAST;
        }
    }
    return COMMAND_HINT;
}

Picture lab_shown_picture(const Lab *lab)
{
    Picture shown = lab->picture;
    shown.line.count = lab->shows_solution ? shown.line.count : 0;
    return shown;
}

Label lab_shown_length(const Lab *lab)
{
    if (lab->facts.shortest == 0) {
        return (Label){"none"};
    }
    return lab->shows_solution ? label_number(lab->facts.shortest) : (Label){"hidden"};
}

int32_t lab_first_limit(const Lab *lab)
{
    const Maze *maze = &lab->draft.maze;
    return lab->shows_solution ? max_int(lab->facts.shortest, 1)
                               : maze_place_rows(maze) + maze_place_columns(maze);
}

void lab_add_solution_key(const Screen *screen, KeyLine *keys)
{
    if (solution_command(screen) != COMMAND_NONE) {
        screen_add_key(screen, keys, solution_command(screen),
                       screen->app->lab->shows_solution ? "hide solution" : "solution");
    }
}

static bool follow_control_key(Screen *screen, const Input *input)
{
    const SDL_Keycode symbol = input->symbol;
    if (symbol == SDLK_PLUS || symbol == SDLK_EQUALS || symbol == SDLK_KP_PLUS) {
        set_text_size(screen, next_text_size(screen, true));
    } else if (symbol == SDLK_MINUS || symbol == SDLK_KP_MINUS) {
        set_text_size(screen, next_text_size(screen, false));
    } else if (input_letter(input) == '0') {
        set_text_size(screen, SETTING_AUTO);
    } else if (input_letter(input) == 'T' && !input->repeat) {
        switch_theme(screen);
    } else {
        return false;
    }
    return true;
}

bool lab_shortcut(Screen *screen, const Input *input)
{
    if (input->kind == INPUT_PRESS && input->control && input->command != COMMAND_HINT) {
        return !in_browser() && follow_control_key(screen, input); /* these are the browser's tab and zoom */
    }
    const bool asks = input->command != COMMAND_NONE && input_is(input, solution_command(screen));
    if (asks) {
        screen->app->lab->shows_solution = !screen->app->lab->shows_solution;
        lab_note_solution(screen->app);
    }
    return asks;
}

/* From the largest it comes round to the smallest, so that one button reaches every size. */
static void choose_text_size(Screen *screen)
{
    const SettingInfo *info = setting_info(SETTING_LAB_TEXT_SIZE);
    set_text_size(screen,
                  lab_look(screen).text_percent == info->high ? info->low : next_text_size(screen, true));
}

static void enter(Screen *screen)
{
    menu_add(&screen->menu, 0, "Light theme", switch_theme)->row.is_value = true;
    menu_add(&screen->menu, 0, "Text size", choose_text_size)->row.is_value = true;
    menu_add(&screen->menu, 0, "Back", screen_pop);
}

static void input(Screen *screen, const Input *input)
{
    const bool sideways = input_is(input, COMMAND_LEFT) || input_is(input, COMMAND_RIGHT);
    if (sideways && screen->menu.selected == ROW_THEME) {
        switch_theme(screen);
    } else if (sideways && screen->menu.selected == ROW_TEXT_SIZE) {
        set_text_size(screen, next_text_size(screen, input->command == COMMAND_RIGHT));
    } else {
        screen_menu_or_back(screen, input);
    }
}

static void draw(Screen *screen, Ui *ui)
{
    const Look look = lab_look(screen);
    menu_set_detail(&screen->menu.items[ROW_THEME], "%s", look.theme == &LIGHT_THEME ? "on" : "off");
    menu_set_detail(&screen->menu.items[ROW_TEXT_SIZE], "%d%%", look.text_percent);
    lab_draw_menu(
        screen, ui, "Display",
        in_browser()
            ? NULL
            : "Anywhere in the Lab, Ctrl+T switches the theme, and Ctrl with + or - sizes the text.");
}

static const ScreenKind DISPLAY_SCREEN = {.enter = enter, .input = input, .draw = draw, LAB_SCREEN_TRAITS};

void lab_choose_display(Screen *screen)
{
    screen_push(screen->shell, &DISPLAY_SCREEN);
}
