/* The letters and digits that screens give to their rows and buttons. A key that is bound to a command keeps
 * that meaning, so a shortcut gives way to it. */
#ifndef MAZEBOUND_UI_SHORTCUTS_H
#define MAZEBOUND_UI_SHORTCUTS_H

#include "ui/input.h"

/* Whether, on the present layout, the letter's key gives one of the commands. */
bool shortcut_is_taken(const Bindings *bindings, CommandSet commands, char letter);

/* For a screen whose shortcuts have no menu to fall back on: `wanted[place]` if no command has its key, or
 * else a spare that is neither bound nor given to another place. It is 0 when the spares run out. */
char shortcut_at(const Bindings *bindings, const char *wanted, int32_t place);

/* The place in `wanted` whose shortcut the input presses, or -1. */
int32_t shortcut_pressed(const Bindings *bindings, const char *wanted, const Input *input);

#endif
