/* Rebinding: each command has a first key and may have a second. */
#include <stdio.h>

#include "app/screens.h"
#include "base/utf8.h"
#include "store/settings_file.h"

/* In characters: a key's name, and that with its brackets. */
enum { NAME_WIDTH = 13, SLOT_WIDTH = NAME_WIDTH + 2 };

typedef struct {
    int32_t slot;
    bool listening;
    Failure refusal; /* empty if there is none */
} Rebinding;

static void choose_command(App *app, int32_t unused)
{
    (void)unused;
    Rebinding *rebinding = app->screen_state;
    rebinding->listening = true;
    app->wants_raw_keys = true;
}

static void choose_defaults(App *app, int32_t unused)
{
    (void)unused;
    app->settings.bindings = *KEYBOARD.defaults;
    settings_changed(app);
}

static void enter(App *app)
{
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        menu_add(&app->menu, 0, command_info(command)->label, choose_command, (int32_t)command);
    }
    menu_add(&app->menu, 0, "Restore the default keys", choose_defaults, 0);
}

static void stop_listening(App *app, Rebinding *rebinding)
{
    *rebinding = (Rebinding){.slot = rebinding->slot};
    app->wants_raw_keys = false;
    keyboard_forget(&app->keyboard);
}

static void listen(App *app, Rebinding *rebinding, const Input *input)
{
    const Command command = (Command)app->menu.selected;
    const bool is_key = input->key != SDL_SCANCODE_UNKNOWN;
    if (input->command == COMMAND_BACK && (command != COMMAND_BACK || !is_key)) {
        stop_listening(app, rebinding);
    } else if (is_key && KEYBOARD.key_named(KEYBOARD.name_of((int32_t)input->key)) != (int32_t)input->key) {
        failure_set(&rebinding->refusal, "that key has no name to be kept under");
    } else if (is_key && bindings_assign(&app->settings.bindings, command, rebinding->slot,
                                         (int32_t)input->key, &KEYBOARD, &rebinding->refusal)) {
        stop_listening(app, rebinding);
        settings_changed(app);
    }
}

static void input(App *app, const Input *input)
{
    Rebinding *rebinding = app->screen_state;
    const bool pressed = input->kind == INPUT_PRESS && !input->repeat;
    const bool clears = input->key == SDL_SCANCODE_DELETE && !command_is_direction(input->command);
    if (!rebinding->listening && (input->kind == INPUT_POINT || input->kind == INPUT_CLICK)) {
        rebinding->slot = menu_detail_column(&app->menu, input->point) < SLOT_WIDTH;
    }
    if (rebinding->listening) {
        if (pressed) {
            listen(app, rebinding, input);
        }
    } else if (pressed && (input->command == COMMAND_LEFT || input->command == COMMAND_RIGHT)) {
        rebinding->slot = input->command == COMMAND_RIGHT;
    } else if (pressed && clears && app->menu.selected < COMMAND_COUNT) {
        app->settings.bindings.keys[app->menu.selected][1] = NO_KEY;
        settings_changed(app);
    } else if (!menu_input(&app->menu, app, input) && input_is(input, COMMAND_BACK)) {
        app_show(app, &SETTINGS_SCREEN);
        app->menu.selected = SETTING_COUNT;
    }
}

static void write_keys(App *app, const Rebinding *rebinding, Command command)
{
    char cells[KEYS_PER_COMMAND][48];
    for (int32_t slot = 0; slot < KEYS_PER_COMMAND; slot++) {
        const int32_t key = app->settings.bindings.keys[command][slot];
        const bool here = (int32_t)command == app->menu.selected && slot == rebinding->slot;
        const Label label =
            here && rebinding->listening ? (Label){"?"} : (key == NO_KEY ? (Label){"-"} : key_label(key));
        snprintf(cells[slot], sizeof cells[slot], "%*s%c%s%c",
                 max_int(NAME_WIDTH - utf8_length(label.text), 0), "", here ? '[' : ' ', label.text,
                 here ? ']' : ' ');
    }
    menu_set_detail(&app->menu.items[command], "%s%s", cells[0], cells[1]);
    app->menu.items[command].row.is_value = true;
}

static void draw(App *app, Ui *ui)
{
    const Rebinding *rebinding = app->screen_state;
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        write_keys(app, rebinding, command);
    }
    KeyLine keys = {0};
    Failure note = {"Each command has a first key, and may have a second."};
    if (rebinding->listening) {
        failure_set(&note, "Press the key for '%s'.", command_info((Command)app->menu.selected)->label);
    } else {
        app_add_directions(app, &keys, "LUDR", "choose");
        if (app->menu.selected == COMMAND_COUNT) {
            app_add_key(app, &keys, COMMAND_CONFIRM, "select");
        } else if (app->pad.in_use) {
            failure_set(&note, "Changing a key takes the keyboard.");
        } else {
            app_add_key(app, &keys, COMMAND_CONFIRM, "change");
            key_line_add(&keys, "Delete", "drop second key");
        }
    }
    app_add_key(app, &keys, COMMAND_BACK, rebinding->listening ? "cancel" : "back");
    Rect page = begin_page(app, ui, &keys, 640, 620);
    const bool refused = rebinding->refusal.message[0] != '\0';
    if (refused) {
        failure_set(&note, "Try another: %s.", rebinding->refusal.message);
    }
    draw_heading(ui, &page, "Keys", NULL);
    const Colour plain = rebinding->listening ? ui->theme->gold : ui->theme->dim;
    page.y -= ui_px(ui, 12);
    draw_paragraph(ui, rect_cut_top(&page, ui_px(ui, 44)), ALIGN_CENTRE, ui_font(ui, 15),
                   refused ? ui->theme->exit : plain, note.message);
    menu_draw(&app->menu, ui, page);
}

const Screen KEYS_SCREEN = {.state_size = sizeof(Rebinding), .enter = enter, .input = input, .draw = draw};
