/* A player who does things at random. Its events go through SDL's queue like anyone's, but only some frames
 * are drawn. The working folder must be the scratch folder, since the Lab saves to whatever name is typed. */
#ifndef MAZEBOUND_TESTS_APP_SUPPORT_MONKEY_H
#define MAZEBOUND_TESTS_APP_SUPPORT_MONKEY_H
#include "app/support/player.h"

enum { MOST_SCREENS = 64 };

typedef struct {
    Player *player;
    Random random;
    int64_t events;
    int32_t wins;                            /* of levels, by the planner */
    const ScreenKind *screens[MOST_SCREENS]; /* those that it has sent an event to */
    int32_t screen_count;
} Monkey;

/* The files that it drops on the window, and names to the Lab. */
void monkey_write_files(void);

/* One gesture, of a few events at most, or now and then a whole level won. */
void monkey_act(Monkey *monkey);

/* Taps the keys of these letters and digits. '>' is Enter, '<' is Esc, '_' is Space, '!' wins the level,
 * '~' waits for a menu, '%' pastes a Descent maze, '@' drops a replay and '?' a doubtful maze. */
void monkey_follow(Monkey *monkey, const char *route);

#endif
