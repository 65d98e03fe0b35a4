#include "lab/editors/editors.h"

#include "lab/screens/files.h"
#include "render/pieces.h"
#include "ui/input.h"

static const struct {
    char letter;
    const char *name;
} BRUSHES[BRUSH_COUNT] = {{'#', "wall"}, {'.', "floor"}, {'_', "water"},  {'@', "player"},
                          {'E', "exit"}, {'C', "coin"},  {'Z', "zombie"}, {'R', "runner"}};

static void choose_save(Screen *screen)
{
    lab_choose_save(screen, SAVE_PUZZLE);
}

static void choose_save_at_once(Screen *screen)
{
    lab_save(screen, SAVE_PUZZLE);
}

/* The pad has too few buttons for all, and finds the others in the menu. */
static const struct {
    Command on_pad;
    const char *label;
    MenuAction choose;
} BUTTONS[TOOL_BUTTON_COUNT] = {
    {COMMAND_FIRST, "Play", puzzle_choose_play}, {COMMAND_RUN, "Solution", puzzle_choose_solution},
    {COMMAND_HINT, "Undo", puzzle_choose_undo},  {COMMAND_CLAIM, "Redo", puzzle_choose_redo},
    {COMMAND_NONE, "Pots", puzzle_choose_pots},  {COMMAND_NONE, "Copy", puzzle_choose_copy},
    {COMMAND_NONE, "Save…", choose_save},        {COMMAND_LAST, "Size, new…", puzzle_choose_menu},
};

/* Those of the brushes, and then of the buttons. Undo is a command, and has that key. */
static const char SHORTCUTS[BRUSH_COUNT + TOOL_BUTTON_COUNT + 1] = "12345678PH Y9CVM";

static Label shortcut_label(const Screen *screen, int32_t place)
{
    return (Label){{shortcut_at(screen->shell->bindings, SHORTCUTS, place)}};
}

char tools_letter(const Tools *tools)
{
    return BRUSHES[tools->brush].letter;
}

const char *tools_name(const Tools *tools)
{
    return BRUSHES[tools->brush].name;
}

static bool is_chosen(const Screen *screen, const Input *input, int32_t place, Rect rect)
{
    if (input->kind == INPUT_CLICK) {
        return rect_holds(rect, input->point);
    }
    return shortcut_pressed(screen->shell->bindings, SHORTCUTS, input) == place;
}

static MenuAction shortcut_of(const Input *input)
{
    if (input_is_control(input, 'Y') || (input_is_control(input, 'Z') && input->shift)) {
        return puzzle_choose_redo;
    }
    if (input_is_control(input, 'Z') || (input->kind == INPUT_PRESS && input->command == COMMAND_UNDO)) {
        return puzzle_choose_undo;
    }
    if (input_is_control(input, 'C') || input_is_control(input, 'V')) {
        return input_is_control(input, 'C') ? puzzle_choose_copy : lab_choose_paste;
    }
    return input_is_control(input, 'S') ? choose_save_at_once : NULL;
}

static MenuAction action_of(const Tools *tools, const Screen *screen, const Input *input)
{
    const bool from_pad = input->key == SDL_SCANCODE_UNKNOWN && input->command != COMMAND_NONE;
    for (int32_t i = 0; i < TOOL_BUTTON_COUNT; i++) {
        if (is_chosen(screen, input, BRUSH_COUNT + i, tools->buttons[i]) ||
            (from_pad && input_is(input, BUTTONS[i].on_pad))) {
            return BUTTONS[i].choose;
        }
    }
    return shortcut_of(input);
}

static int32_t brush_of(const Tools *tools, const Screen *screen, const Input *input)
{
    for (int32_t i = 0; i < BRUSH_COUNT; i++) {
        if (is_chosen(screen, input, i, tools->brushes[i])) {
            return i;
        }
    }
    const bool turns = input->kind == INPUT_WHEEL ||
                       (input->kind == INPUT_PRESS &&
                        (input->command == COMMAND_PREVIOUS || input->command == COMMAND_NEXT));
    const bool onwards = input->command == COMMAND_NEXT || input->command == COMMAND_DOWN;
    return turns ? (tools->brush + (onwards ? 1 : BRUSH_COUNT - 1)) % BRUSH_COUNT : -1;
}

bool tools_input(Tools *tools, Screen *screen, const Input *input)
{
    const MenuAction action = action_of(tools, screen, input);
    const int32_t brush = brush_of(tools, screen, input);
    if (action != NULL) {
        screen->shell->feedback.chose = true;
        action(screen);
    } else if (brush >= 0) {
        screen->shell->feedback.moved = true;
        tools->brush = brush;
    }
    return action != NULL || brush >= 0;
}

static void draw_plate(Ui *ui, Rect rect, bool chosen)
{
    const Theme *theme = ui->theme;
    const Colour ground = colour_mix(theme->panel, theme->line, rect_holds(rect, ui->pointer) ? 0.9F : 0.35F);
    draw_box(ui->canvas, rect, 8 * ui->scale, chosen ? colour_mix(theme->panel, theme->gold, 0.1F) : ground);
    draw_box_outline(ui->canvas, rect, 8 * ui->scale, (float)ui_px(ui, chosen ? 2 : 1),
                     chosen ? theme->gold : theme->line);
}

static void draw_palette(Tools *tools, const Screen *screen, Ui *ui, Rect strip, bool is_roomy)
{
    const int32_t width = strip.width / BRUSH_COUNT;
    for (int32_t i = 0; i < BRUSH_COUNT; i++) {
        const bool chosen = i == tools->brush;
        tools->brushes[i] = rect_inset(rect_cut_left(&strip, width), ui_px(ui, 2), 0);
        draw_plate(ui, tools->brushes[i], chosen);
        Rect room = rect_inset(tools->brushes[i], ui_px(ui, 3), ui_px(ui, is_roomy ? 7 : 4));
        const Label key = shortcut_label(screen, i);
        const Label caption = is_roomy ? label_of("%s %s", key.text, BRUSHES[i].name) : key;
        draw_key_name(ui, rect_cut_bottom(&room, ui_px(ui, 18)), ALIGN_CENTRE, (Font){ui_px(ui, 13), chosen},
                      chosen ? ui->theme->gold : ui->theme->dim, caption.text);
        draw_puzzle_letter(ui, BRUSHES[i].letter, PLACE_GRAVEYARD, room);
    }
}

static Label key_of_button(const Screen *screen, int32_t button)
{
    if (screen->shell->pad.in_use) {
        return label_of("%s", pad_label(BUTTONS[button].on_pad));
    }
    return BUTTONS[button].choose == puzzle_choose_undo
               ? label_abridged(screen_key_label(screen, COMMAND_UNDO).text, 2)
               : shortcut_label(screen, BRUSH_COUNT + button);
}

void tools_draw(Tools *tools, const Screen *screen, Ui *ui, Rect *board, Rect *panel)
{
    const bool is_roomy = board->width >= ui_px(ui, 640) && board->height >= ui_px(ui, 460);
    draw_palette(tools, screen, ui, rect_cut_top(board, ui_px(ui, is_roomy ? 72 : 52)), is_roomy);
    rect_cut_top(board, ui_px(ui, 10));

    const int32_t height = ui_px(ui, is_roomy ? 46 : 31);
    const Rect grid = rect_inset(rect_cut_bottom(panel, height * TOOL_BUTTON_COUNT / 2), -ui_px(ui, 4), 0);
    for (int32_t i = 0; i < TOOL_BUTTON_COUNT; i++) {
        const Rect place = {grid.x + i % 2 * grid.width / 2, grid.y + i / 2 * height, grid.width / 2, height};
        const bool is_on =
            BUTTONS[i].choose == puzzle_choose_solution && screen->app->lab->puzzle.shows_solution;
        tools->buttons[i] = rect_inset(place, ui_px(ui, 3), ui_px(ui, 2));
        draw_plate(ui, tools->buttons[i], is_on);
        Rect room = rect_inset(tools->buttons[i], ui_px(ui, 10), 0);
        draw_key_name(ui, rect_cut_left(&room, ui_px(ui, 24)), ALIGN_LEFT, ui_bold(ui, 14), ui->theme->gold,
                      key_of_button(screen, i).text);
        draw_text(ui, room, ALIGN_LEFT, ui_font(ui, 15), ui->theme->text, BUTTONS[i].label);
    }
}
