#include "lab/screens/files.h"

#include <stdio.h>

#include "base/text.h"

static void accept_maze(Screen *screen)
{
    Lab *lab = screen->app->lab;
    IncomingMaze *incoming = &lab->incoming;
    lab_go_back(screen); /* first, since the screen on show may be looking at the old maze */
    draft_replace(&lab->draft, &incoming->maze);
    snprintf(lab->name, sizeof lab->name, "%s", incoming->name);
    lab->path = incoming->path;
    lab->file_hash = lab_hash_file(lab->path.text);
    lab->painted = false;
    lab->limit = 0;
    lab->shows_solution = false;
    lab_keep_recovery(screen->app);
    if (incoming->next != NULL) {
        screen_push(screen->shell, incoming->next);
    } else if (incoming->show_kept != NULL) {
        incoming->show_kept(screen, &incoming->kept);
    }
}

static void accept_puzzle(Screen *screen)
{
    PuzzleBench *bench = &screen->app->lab->puzzle;
    puzzle_draft_replace(&bench->draft, &bench->incoming);
    bench->path = bench->incoming_path;
    bench->file_hash = lab_hash_file(bench->path.text);
    bench->is_new = true;
    bench->shows_solution = false;
    lab_keep_puzzle_recovery(screen->app);
    lab_go_back(screen);
}

void lab_accept_incoming(Screen *screen)
{
    (screen->app->lab->at_puzzle ? accept_puzzle : accept_maze)(screen);
}

static void enter_unsaved(Screen *screen)
{
    menu_add_value(&screen->menu, 'V', "Save them first…", lab_choose_save,
                   screen->app->lab->at_puzzle ? SAVE_PUZZLE : SAVE_TEXT);
    menu_add(&screen->menu, 'X', "Discard them", lab_accept_incoming);
    menu_add(&screen->menu, 'C', "Cancel", screen_pop);
}

static void draw_unsaved(Screen *screen, Ui *ui)
{
    lab_draw_menu(
        screen, ui, "",
        message_of("This %s has edits that are not saved.", screen->app->lab->at_puzzle ? "puzzle" : "maze")
            .text);
}

static const ScreenKind UNSAVED_SCREEN = {
    .enter = enter_unsaved, .input = screen_menu_or_back, .draw = draw_unsaved, LAB_SCREEN_TRAITS};

void lab_offer_incoming(Screen *screen, IncomingMaze incoming, const char *name, const char *path)
{
    Lab *lab = screen->app->lab;
    utf8_copy_printable(incoming.name, sizeof incoming.name, name);
    snprintf(incoming.path.text, sizeof incoming.path.text, "%s", path);
    lab->at_puzzle = lab->at_editor = false;
    maze_free(&lab->incoming.maze);
    trace_free(&lab->incoming.kept.trace);
    lab->incoming = incoming;
    if (draft_is_unsaved(&lab->draft)) {
        lab_go_to(screen, &UNSAVED_SCREEN);
    } else {
        accept_maze(screen);
    }
}

void lab_offer_maze(Screen *screen, Maze *maze, const char *name, const char *path, const ScreenKind *next)
{
    const IncomingMaze incoming = {.maze = *maze, .next = next};
    *maze = (Maze){0};
    lab_offer_incoming(screen, incoming, name, path);
}

void lab_offer_puzzle(Screen *screen, const Puzzle *puzzle, const char *path)
{
    PuzzleBench *bench = &screen->app->lab->puzzle;
    bench->incoming = *puzzle;
    snprintf(bench->incoming_path.text, sizeof bench->incoming_path.text, "%s", path);
    if (puzzle_draft_is_unsaved(&bench->draft)) {
        lab_go_to(screen, &UNSAVED_SCREEN);
    } else {
        accept_puzzle(screen);
    }
}
