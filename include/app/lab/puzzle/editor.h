/* Editing the puzzle, by keyboard, pad or mouse. */
#ifndef MAZEBOUND_APP_LAB_PUZZLE_EDITOR_H
#define MAZEBOUND_APP_LAB_PUZZLE_EDITOR_H

#include "ui/screen.h"

extern const ScreenKind LAB_PUZZLE_SCREEN;

/* Shows the editor, from any screen of the Lab. A menu action. */
void lab_open_puzzle_editor(Screen *screen);

#endif
