/* The editor's palette and buttons: how they look, and which one an input means. */
#ifndef MAZEBOUND_APP_LAB_PUZZLE_TOOLS_H
#define MAZEBOUND_APP_LAB_PUZZLE_TOOLS_H

#include "ui/screen.h"

enum { BRUSH_COUNT = 8, TOOL_BUTTON_COUNT = 8 };

/* All zeroes has the wall chosen. */
typedef struct {
    int32_t brush;
    /* As last drawn. */
    Rect brushes[BRUSH_COUNT];
    Rect buttons[TOOL_BUTTON_COUNT];
} Tools;

/* What the chosen brush places: its letter in a puzzle file, and its name. */
char tools_letter(const Tools *tools);
const char *tools_name(const Tools *tools);

/* Chooses a brush or runs a button. False if the input is for neither. */
bool tools_input(Tools *tools, Screen *screen, const Input *input);

/* Cuts the palette from the top of the board's room, and the buttons from the bottom of the panel. */
void tools_draw(Tools *tools, const Screen *screen, Ui *ui, Rect *board, Rect *panel);

#endif
