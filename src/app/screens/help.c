#include "app/screens/screens.h"

#include <stdio.h>

#include "app/program.h"
#include "ui/page.h"

static const HelpPage OVERVIEW = {
    "Mazebound",
    "Four levels on each of seven nights, and every board can be won. The goal is always at the top of the "
    "screen, and the keys that "
    "work now are at the bottom. One of them, or the wheel, closes in on you.\n\n"
    "Par is the fewest moves that can win. Come within 15% of the best way, with no hint or answer seen on "
    "that board, "
    "for three stars; "
    "within 50% for two.\n\n"
    "Tries are unlimited, and the game saves itself. With a finger, tap or swipe to step.",
    {{PIECE_PLAYER, "You"},
     {PIECE_EXIT, "The exit"},
     {PIECE_COIN, "A coin"},
     {PIECE_MAP, "A map"},
     {PIECE_ZOMBIE, "A zombie"},
     {SYMBOL_WALL, "A wall"}},
};

/* The overview, each level's page, and each mode's, which most have not. */
enum { PAGES = 1 + LEVEL_COUNT + MODE_COUNT };

static const HelpPage *page_at(int32_t number)
{
    if (number > LEVEL_COUNT) {
        return PARTS.modes[number - 1 - LEVEL_COUNT].help;
    }
    return number > 0 ? PARTS.levels[number - 1].view->help : &OVERVIEW;
}

typedef struct {
    const HelpPage *page;
} Reading;

/* It opens on the page of the nearest screen below that has one. */
static void enter(Screen *screen)
{
    Reading *reading = screen->state;
    const Screen *below = screen->below;
    while (below != NULL && below->kind->help == NULL) {
        below = below->below;
    }
    reading->page = below != NULL ? below->kind->help(below) : &OVERVIEW;
}

static void turn_page(Reading *reading, int32_t step)
{
    int32_t number = PAGES - 1;
    while (number > 0 && page_at(number) != reading->page) {
        number--;
    }
    do {
        number = (number + PAGES + step) % PAGES;
        reading->page = page_at(number);
    } while (reading->page == NULL);
}

static void input(Screen *screen, const Input *input)
{
    if (input_is(input, COMMAND_LEFT) || input_is(input, COMMAND_RIGHT)) {
        turn_page(screen->state, input->command == COMMAND_LEFT ? -1 : 1);
    } else if (input_is(input, COMMAND_HELP) || input_is(input, COMMAND_BACK) ||
               input_is(input, COMMAND_CONFIRM) || input->kind == INPUT_CLICK) {
        screen_pop(screen);
    }
}

static void draw(Screen *screen, Ui *ui)
{
    const Reading *reading = screen->state;
    draw_veil(ui, 0.85F);
    Rect page = ui_page(ui);
    Rect keys_strip = canvas_area(ui->canvas);
    draw_fill(ui->canvas, rect_cut_bottom(&keys_strip, ui_px(ui, 42)), ui->theme->background);
    KeyLine keys = {0};
    screen_add_directions(screen, &keys, "LR", "other pages");
    screen_add_key(screen, &keys, COMMAND_BACK, "close");
    draw_key_line(ui, &page, &keys);
    draw_help_page(ui,
                   rect_centred_in(page, min_int(ui_px(ui, 940), page.width),
                                   min_int(ui_px(ui, 380), page.height - ui_px(ui, 12))),
                   reading->page);
}

const ScreenKind HELP_SCREEN = {
    .state_size = sizeof(Reading), .is_overlay = true, .enter = enter, .input = input, .draw = draw};
