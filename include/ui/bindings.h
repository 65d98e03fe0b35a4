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

/* A bit for each command, COMMAND_NONE among them. */
typedef uint32_t CommandSet;
#define COMMAND_BIT(command) ((CommandSet)1 << (command))
#define EVERY_COMMAND (~(CommandSet)0)
#define UP_AND_DOWN (COMMAND_BIT(COMMAND_UP) | COMMAND_BIT(COMMAND_DOWN))
#define LEFT_AND_RIGHT (COMMAND_BIT(COMMAND_LEFT) | COMMAND_BIT(COMMAND_RIGHT))
#define PREVIOUS_AND_NEXT (COMMAND_BIT(COMMAND_PREVIOUS) | COMMAND_BIT(COMMAND_NEXT))

static inline bool commands_include(CommandSet set, Command command)
{
    return (set & COMMAND_BIT(command)) != 0;
}

/* What a key of the keypad does unless the player has bound it: 8 4 2 6 walk, and 5 waits. */
Command keypad_command(SDL_Scancode key);

/* What is printed on the key, on the keyboard's present layout. */
Label key_label(int32_t key);

#endif
