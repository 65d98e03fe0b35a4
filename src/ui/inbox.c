#include "ui/input.h"

#include <string.h>

bool inbox_add(Inbox *inbox, const SDL_Event *event)
{
    if (inbox->count == INBOX_CAPACITY) {
        return false;
    }
    inbox->waiting[inbox->count++] = *event;
    return true;
}

void inbox_collect(Inbox *inbox)
{
    while (inbox->count < INBOX_CAPACITY && SDL_PollEvent(&inbox->waiting[inbox->count])) {
        inbox->count++;
    }
    inbox->more_in_sdl = inbox->count == INBOX_CAPACITY;
}

static SDL_Event take_at(Inbox *inbox, int32_t place)
{
    const SDL_Event event = inbox->waiting[place];
    inbox->count--;
    memmove(&inbox->waiting[place], &inbox->waiting[place + 1],
            (size_t)(inbox->count - place) * sizeof event);
    if (inbox->more_in_sdl) {
        inbox_collect(inbox);
    }
    return event;
}

bool inbox_take(Inbox *inbox, SDL_Event *event)
{
    if (inbox->count == 0) {
        return false;
    }
    *event = take_at(inbox, 0);
    return true;
}

static bool is_from_keyboard(const SDL_Event *event)
{
    return event->type >= SDL_KEYDOWN && event->type <= SDL_TEXTINPUT;
}

bool inbox_take_text(Inbox *inbox, SDL_Event *event)
{
    int32_t place = 0;
    while (place < inbox->count && !is_from_keyboard(&inbox->waiting[place])) {
        place++;
    }
    if (place == inbox->count || inbox->waiting[place].type != SDL_TEXTINPUT) {
        return false;
    }
    *event = take_at(inbox, place);
    return true;
}
