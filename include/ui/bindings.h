/* The keyboard, as the settings know it. Keys are positions, so WASD is a cluster on any layout. */
#ifndef MAZEBOUND_UI_BINDINGS_H
#define MAZEBOUND_UI_BINDINGS_H

#include <SDL.h>

#include "formats/settings.h"
#include "render/widgets.h"

/* Its keys are SDL's scancodes. */
extern const KeyCatalogue KEYBOARD;

static inline bool command_is_direction(Command command)
{
    return command <= COMMAND_DOWN;
}

/* What is printed on the key, on the keyboard's present layout. */
Label key_label(int32_t key);

#endif
