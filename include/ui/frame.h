/* A frame's work on the stack of screens: input in, time passing, picture out. */
#ifndef MAZEBOUND_UI_FRAME_H
#define MAZEBOUND_UI_FRAME_H

#include "ui/screen.h"

/* Turns an event of the keyboard, the mouse or a pad into inputs, and returns how many. */
int32_t frame_read_event(Shell *shell, const SDL_Event *event, Input inputs[2]);

/* Gives the top screen an input, under the names of its own commands. */
void frame_input(Shell *shell, const Input *input);

/* Lets the top screen's time pass, and returns how long the loop may sleep if nothing is animated. */
Time frame_update(Shell *shell);

/* Describes the screen to the canvas without painting it, and returns whether anything is moving. */
bool frame_compose(Shell *shell);

/* The same, and paints it. */
bool frame_draw(Shell *shell);

#endif
