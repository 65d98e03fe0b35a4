/* The events that the game has yet to handle, oldest first. It keeps a queue of its own, because it looks
 * ahead for the text that a key typed, and because on sdl2-compat nothing but SDL can put text, a dropped
 * file or a turn of the wheel into SDL's. */
#ifndef MAZEBOUND_UI_INBOX_H
#define MAZEBOUND_UI_INBOX_H

#include <SDL.h>
#include <stdbool.h>
#include <stdint.h>

enum { INBOX_CAPACITY = 64 };

/* All zeroes is an empty queue. */
typedef struct {
    SDL_Event waiting[INBOX_CAPACITY];
    int32_t count;
    bool more_in_sdl; /* the last collection ran out of room */
} Inbox;

/* False if there is no room. */
bool inbox_add(Inbox *inbox, const SDL_Event *event);

/* Adds what SDL has. What does not fit follows as events are taken, so nothing is lost or late. */
void inbox_collect(Inbox *inbox);

/* False if there is none. */
bool inbox_take(Inbox *inbox, SDL_Event *event);

/* After a key's press has been taken: takes the text that it typed, or is false if it typed none. */
bool inbox_take_text(Inbox *inbox, SDL_Event *event);

#endif
