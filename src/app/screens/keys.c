#include "app/screens/screens.h"

#include <stdio.h>

#include "base/text.h"
#include "game/app.h"
#include "game/flow.h"
#include "ui/page.h"

/* In characters: a key's name, and that with its brackets. */
enum { NAME_WIDTH = 13, SLOT_WIDTH = NAME_WIDTH + 2 };

typedef struct {
    int32_t slot;
    bool listening;
    Failure refusal; /* empty if there is none */
} Rebinding;

static void choose_command(Screen *screen)
{
    Rebinding *rebinding = screen->state;
    rebinding->listening = true;
    screen->wants_raw_keys = true;
}

static void choose_defaults(Screen *screen)
{
    screen->app->settings.bindings = *KEYBOARD.defaults;
    preferences_changed(screen->app);
}

static void enter(Screen *screen)
{
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        menu_add(&screen->menu, 0, command_info(command)->label, choose_command);
    }
    menu_add(&screen->menu, 0, "Restore the default keys", choose_defaults);
}

static void stop_listening(Screen *screen, Rebinding *rebinding)
{
    *rebinding = (Rebinding){.slot = rebinding->slot};
    screen->wants_raw_keys = false;
    keyboard_forget(&screen->shell->keyboard);
}

static void listen(Screen *screen, Rebinding *rebinding, const Input *input)
{
    const Command command = (Command)screen->menu.selected;
    const bool is_key = input->key != SDL_SCANCODE_UNKNOWN;
    if (input->command == COMMAND_BACK && (command != COMMAND_BACK || !is_key)) {
        stop_listening(screen, rebinding);
    } else if (is_key && KEYBOARD.key_named(KEYBOARD.name_of((int32_t)input->key)) != (int32_t)input->key) {
        failure_set(&rebinding->refusal, "that key has no name to be kept under");
    } else if (is_key && bindings_assign(&screen->app->settings.bindings, command, rebinding->slot,
                                         (int32_t)input->key, &KEYBOARD, &rebinding->refusal)) {
        stop_listening(screen, rebinding);
        preferences_changed(screen->app);
    }
}

/* Delete, unless that moves the choice. */
static SDL_Scancode dropping_key(const Screen *screen)
{
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_DELETE, SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_INSERT};
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (!command_is_direction(bindings_command(screen->shell->bindings, (int32_t)KEYS[i]))) {
            return KEYS[i];
        }
    }
    return SDL_SCANCODE_UNKNOWN;
}

static void input(Screen *screen, const Input *input)
{
    Rebinding *rebinding = screen->state;
    const bool pressed = input->kind == INPUT_PRESS && !input->repeat;
    const bool clears = input->key != SDL_SCANCODE_UNKNOWN && input->key == dropping_key(screen);
    if (!rebinding->listening && (input->kind == INPUT_POINT || input->kind == INPUT_CLICK)) {
        rebinding->slot = menu_detail_column(&screen->menu, input->point) < SLOT_WIDTH;
    }
    if (rebinding->listening) {
        if (pressed) {
            listen(screen, rebinding, input);
        }
    } else if (pressed && (input->command == COMMAND_LEFT || input->command == COMMAND_RIGHT)) {
        rebinding->slot = input->command == COMMAND_RIGHT;
    } else if (pressed && clears && screen->menu.selected < COMMAND_COUNT) {
        screen->app->settings.bindings.keys[screen->menu.selected][1] = NO_KEY;
        preferences_changed(screen->app);
    } else if (!screen_menu_input(screen, input) && input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    }
}

static void write_keys(Screen *screen, const Rebinding *rebinding, Command command)
{
    char cells[KEYS_PER_COMMAND][48];
    for (int32_t slot = 0; slot < KEYS_PER_COMMAND; slot++) {
        const int32_t key = screen->app->settings.bindings.keys[command][slot];
        const bool here = (int32_t)command == screen->menu.selected && slot == rebinding->slot;
        const Label label =
            here && rebinding->listening ? (Label){"?"} : (key == NO_KEY ? (Label){"-"} : key_label(key));
        snprintf(cells[slot], sizeof cells[slot], "%*s%c%s%c",
                 max_int(NAME_WIDTH - utf8_length(label.text), 0), "", here ? '[' : ' ', label.text,
                 here ? ']' : ' ');
    }
    menu_set_detail(&screen->menu.items[command], "%s%s", cells[0], cells[1]);
    screen->menu.items[command].row.is_value = true;
}

static void draw(Screen *screen, Ui *ui)
{
    const Rebinding *rebinding = screen->state;
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        write_keys(screen, rebinding, command);
    }
    KeyLine keys = {0};
    Message note = {"Each command has a first key, and may have a second."};
    if (rebinding->listening) {
        note = message_of("Press the key for '%s'.", command_info((Command)screen->menu.selected)->label);
    } else {
        screen_add_directions(screen, &keys, "LUDR", "choose");
        if (screen->menu.selected == COMMAND_COUNT) {
            screen_add_key(screen, &keys, COMMAND_CONFIRM, "select");
        } else if (screen->shell->pad.in_use) {
            note = message_of("Changing a key takes the keyboard.");
        } else {
            screen_add_key(screen, &keys, COMMAND_CONFIRM, "change");
            key_line_add(&keys, SDL_GetScancodeName(dropping_key(screen)), "drop second key");
        }
    }
    screen_add_key(screen, &keys, COMMAND_BACK, rebinding->listening ? "cancel" : "back");
    Rect page = begin_page(screen, ui, &keys, 640, 620);
    const bool refused = rebinding->refusal.message[0] != '\0';
    if (refused) {
        note = message_of("Try another: %s.", rebinding->refusal.message);
    }
    draw_heading(ui, &page, "Keys", NULL);
    const Colour plain = rebinding->listening ? ui->theme->gold : ui->theme->dim;
    page.y -= ui_px(ui, 12);
    draw_paragraph(ui, rect_cut_top(&page, ui_px(ui, 44)), ALIGN_CENTRE, ui_font(ui, 15),
                   refused ? ui->theme->exit : plain, note.text);
    menu_draw(&screen->menu, ui, page);
}

const ScreenKind KEYS_SCREEN = {
    .state_size = sizeof(Rebinding), .enter = enter, .input = input, .draw = draw};
