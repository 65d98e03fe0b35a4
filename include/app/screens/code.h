/* Playing a puzzle that someone has sent: by typing its code, or by pasting the code or the whole file. */
#ifndef MAZEBOUND_APP_SCREENS_CODE_H
#define MAZEBOUND_APP_SCREENS_CODE_H

#include "ui/screen.h"

extern const ScreenKind CODE_SCREEN;

/* A menu action. */
void choose_code(Screen *screen);

/* If the input is Ctrl+V: plays what is on the clipboard, or says in a notice why not. */
bool code_paste_input(Screen *screen, const Input *input);

#endif
