/* The frame that every screen of the Lab is drawn in. */
#ifndef MAZEBOUND_APP_LAB_PAGE_H
#define MAZEBOUND_APP_LAB_PAGE_H

#include "app/lab/bench.h"
#include "ui/key_hints.h"

/* The rooms of a Lab screen, once its heading, panel, prompt and keys are drawn. */
typedef struct {
    Rect board;
    Rect panel;
} LabPage;

LabPage lab_draw_page(const Screen *screen, Ui *ui, const char *title, const KeyLine *keys,
                      const PromptView *prompt);

/* Only the heading and the keys. Returns the room between them. */
Rect lab_draw_bare_page(const Screen *screen, Ui *ui, const char *title, const KeyLine *keys);

/* With its size. */
Message lab_maze_name(const Lab *lab);

/* Cuts a line with a name and a figure from the top of the panel. */
void lab_draw_gauge(Ui *ui, Rect *panel, const char *name, const char *figure, Colour colour);

/* Cuts a line of the legend from the bottom of the panel. */
void lab_draw_legend(Ui *ui, Rect *panel, Ink ink, const char *meaning);

/* The maze, or the puzzle while its editor is open. */
void lab_draw_board(Lab *lab, Ui *ui, Rect room);

/* That board beside the screen's menu, under some words. */
void lab_draw_menu(Screen *screen, Ui *ui, const char *title, const char *words);

/* One page for the maze's screens, and one for the puzzle's. */
const HelpPage *lab_help(const Screen *screen);

#endif
