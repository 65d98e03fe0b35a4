#include "lab/screens/screens.h"

#include "render/pieces.h"

enum { PANEL_POINTS = 380, SMALLEST_SUBJECT_POINTS = 8 };

static const HelpPage LAB_HELP = {
    "The Lab",
    "One maze lies on the bench. Watch an algorithm make a maze of its size or solve it, a step at a time "
    "and "
    "in both directions. In a solver, Q asks you which cell is next. Ask about its solutions, edit it, or "
    "play it.\n\n"
    "A length counts cells, both ends included. Brown floor costs its number to enter, and other floor 1. "
    "Display has a light theme and larger text.\n\n"
    "Drop a maze or a graded case on the window to open it. Unsaved edits are kept when you quit.",
    {{PIECE_START, "The start"}, {PIECE_EXIT, "A goal"}, {SYMBOL_WALL, "A wall"}},
};

static const HelpPage PUZZLE_HELP = {
    "Make a puzzle",
    "Choose from the palette, then click, drag, or hold the key and move. Placing a thing on its like erases "
    "it.\n\n"
    "Par is the fewest turns that win, and the detour is how many of them the hunters cost. A piece does not "
    "matter if the par is the same without it.\n\n"
    "Paste a code or drop a puzzle file to open it. Unsaved edits are kept when you quit.",
    {{PIECE_PLAYER, "The player"},
     {PIECE_EXIT, "The exit"},
     {PIECE_COIN, "A coin"},
     {SYMBOL_PUZZLE + 'Z', "A zombie"},
     {PIECE_RUNNER, "A runner"},
     {SYMBOL_PUZZLE + '_', "Water"},
     {SYMBOL_PUZZLE + '#', "A wall"}},
};

const HelpPage *lab_help(const Screen *screen)
{
    return screen->app->lab->at_puzzle ? &PUZZLE_HELP : &LAB_HELP;
}

/* Returns the page below it. */
static Rect draw_lab_heading(Ui *ui, const char *title, const char *subject, Colour colour)
{
    Rect page = ui_page(ui);
    Rect room = rect_cut_top(&page, ui_px(ui, 50));
    draw_text_and_advance(ui, &room, ui_bold(ui, 22), ui->theme->dim, "Lab", ui_px(ui, 16));
    draw_text_and_advance(ui, &room, ui_bold(ui, 22), ui->theme->text, title, ui_px(ui, 16));
    if (text_width(ui_font(ui, SMALLEST_SUBJECT_POINTS), subject) <= room.width) {
        draw_text(ui, room, ALIGN_RIGHT, ui_font(ui, 15), colour, subject);
    }
    return page;
}

static LabPage draw_body(Ui *ui, Rect page, const KeyLine *keys, const PromptView *prompt)
{
    draw_key_line(ui, &page, keys);
    if (prompt != NULL) {
        draw_prompt(ui, rect_cut_bottom(&page, prompt_height(ui, page.width)), prompt);
        rect_cut_bottom(&page, ui_px(ui, 8));
    }
    const Rect panel = rect_cut_right(&page, min_int(ui_px(ui, PANEL_POINTS), page.width * 9 / 20));
    rect_cut_right(&page, ui_px(ui, 14));
    draw_panel(ui, panel);
    return (LabPage){page, rect_inset(panel, ui_px(ui, 16), ui_px(ui, 12))};
}

static Message name_puzzle(const PuzzleBench *bench)
{
    enum { MOST_CHARACTERS = 22 };
    const Puzzle *puzzle = puzzle_draft_now(&bench->draft);
    const char *name = puzzle->title[0] != '\0' ? puzzle->title : path_base_name(bench->path.text);
    return message_of("%s, %dx%d", name[0] != '\0' ? label_abridged(name, MOST_CHARACTERS).text : "Untitled",
                      puzzle->rows, puzzle->columns);
}

Message lab_maze_name(const Lab *lab)
{
    return message_of("%s, %dx%d", lab->name, maze_place_rows(&lab->draft.maze),
                      maze_place_columns(&lab->draft.maze));
}

LabPage lab_draw_page(const Screen *screen, Ui *ui, const char *title, const KeyLine *keys,
                      const PromptView *prompt)
{
    const Lab *lab = screen->app->lab;
    const bool unsaved =
        lab->at_puzzle ? puzzle_draft_is_unsaved(&lab->puzzle.draft) : draft_is_unsaved(&lab->draft);
    const Message name = lab->at_puzzle ? name_puzzle(&lab->puzzle) : lab_maze_name(lab);
    const Message subject = message_of("%s%s", name.text, unsaved ? ", unsaved" : "");
    const Rect page = draw_lab_heading(ui, title, subject.text, unsaved ? ui->theme->gold : ui->theme->dim);
    return draw_body(ui, page, keys, prompt);
}

Rect lab_draw_bare_page(const Screen *screen, Ui *ui, const char *title, const KeyLine *keys)
{
    Rect page = draw_lab_heading(ui, title, lab_maze_name(screen->app->lab).text, ui->theme->dim);
    draw_key_line(ui, &page, keys);
    return page;
}

void lab_draw_gauge(Ui *ui, Rect *panel, const char *name, const char *figure, Colour colour)
{
    const bool is_roomy = ui->canvas->bitmap.height >= ui_px(ui, 600);
    Rect line = rect_cut_top(panel, ui_px(ui, is_roomy ? 36 : 24));
    draw_text_and_advance(ui, &line, ui_font(ui, 15), ui->theme->dim, name, ui_px(ui, 10));
    draw_text(ui, line, ALIGN_RIGHT, ui_bold(ui, is_roomy ? 22 : 18), colour, figure);
}

void lab_draw_legend(Ui *ui, Rect *panel, Ink ink, const char *meaning)
{
    Rect line = rect_cut_bottom(panel, ui_px(ui, 22));
    draw_ink(ui, rect_centred_in(rect_cut_left(&line, ui_px(ui, 16)), ui_px(ui, 16), ui_px(ui, 16)), ink);
    rect_cut_left(&line, ui_px(ui, 10));
    draw_text(ui, line, ALIGN_LEFT, ui_font(ui, 14), ui->theme->dim, meaning);
}

void lab_draw_board(Lab *lab, Ui *ui, Rect room)
{
    if (lab->at_puzzle) {
        draw_puzzle(ui, puzzle_draft_now(&lab->puzzle.draft), PLACE_GRAVEYARD, room);
    } else if (lab_paint(lab)) {
        const Picture shown = lab_shown_picture(lab);
        draw_picture(ui, &shown, &lab->mosaic, room);
    }
}

void lab_draw_menu(Screen *screen, Ui *ui, const char *title, const char *words)
{
    Lab *lab = screen->app->lab;
    KeyLine keys = menu_keys(screen, (KeyLine){0}, "back");
    lab_add_solution_key(screen, &keys);
    LabPage page = lab_draw_page(screen, ui, title, &keys, NULL);
    lab_draw_board(lab, ui, page.board);
    if (words != NULL) {
        const int32_t height = min_int(paragraph_height(ui_font(ui, 16), page.panel.width, words),
                                       page.panel.height - menu_height(&screen->menu, ui));
        draw_paragraph(ui, rect_cut_top(&page.panel, height), ALIGN_LEFT, ui_font(ui, 16), ui->theme->text,
                       words);
        rect_cut_top(&page.panel, ui_px(ui, 10));
    }
    menu_draw(&screen->menu, ui, rect_inset(page.panel, -ui_px(ui, 4), 0));
}
