/* Gamepads, which may come and go at any time. All of them steer the one player. */
#ifndef MAZEBOUND_UI_PAD_H
#define MAZEBOUND_UI_PAD_H

#include "ui/input.h"
#include "ui/repeater.h"

enum { MAX_PADS = 8 };

/* All zeroes is no pad, and the subsystem not started. */
typedef struct {
    bool started;
    SDL_GameController *pads[MAX_PADS];
    bool in_use; /* the last press came from a pad, so the line of keys names its buttons */
    int16_t stick[2];
    bool stick_is_pushed;
    Command stick_command;
    bool triggers_down[2];
    Repeater repeater;
} Pad;

/* Looking for pads takes a while on some systems, so it waits until the first frame is up. */
void pad_start(Pad *pad);
void pad_stop(Pad *pad);

/* Turns an event into inputs, and returns how many: a stick that swings round lets go and presses at once. */
int32_t pad_inputs(Pad *pad, const SDL_Event *event, Time now, Input inputs[2]);

/* A held direction repeats, as a key does. False if no repeat is due. */
bool pad_take_repeat(Pad *pad, Time now, Input *input);

/* The button that gives a command; empty if none does. */
const char *pad_label(Command command);

#endif
