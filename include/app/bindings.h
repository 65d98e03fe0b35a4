/* Which keys give which command. Keys are positions on the keyboard, so WASD is a cluster on any layout. */
#ifndef MAZEBOUND_APP_BINDINGS_H
#define MAZEBOUND_APP_BINDINGS_H

#include <SDL.h>

#include "render/widgets.h"

/* The first four are in the order of Direction. */
typedef enum {
    COMMAND_LEFT,
    COMMAND_UP,
    COMMAND_RIGHT,
    COMMAND_DOWN,
    COMMAND_RUN,
    COMMAND_WAIT,
    COMMAND_CONFIRM,
    COMMAND_BACK,
    COMMAND_RETRY,
    COMMAND_CLAIM,
    COMMAND_HINT,
    COMMAND_COUNT,
    COMMAND_NONE = COMMAND_COUNT,
} Command;

enum { KEYS_PER_COMMAND = 2 };

typedef struct {
    SDL_Scancode keys[COMMAND_COUNT][KEYS_PER_COMMAND]; /* SDL_SCANCODE_UNKNOWN where there is none */
} Bindings;

extern const Bindings DEFAULT_BINDINGS;

static inline bool command_is_direction(Command command)
{
    return command <= COMMAND_DOWN;
}

Command bindings_command(const Bindings *bindings, SDL_Scancode key);

/* What is printed on the key, on the keyboard's present layout. */
Figure key_label(SDL_Scancode key);

#endif
