/* Editing the maze, by keyboard, pad or mouse. */
#ifndef MAZEBOUND_APP_LAB_EDIT_H
#define MAZEBOUND_APP_LAB_EDIT_H

#include "ui/screen.h"

extern const ScreenKind LAB_EDIT_SCREEN;

#endif
