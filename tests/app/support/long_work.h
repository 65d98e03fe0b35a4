/* Each kind of work that takes longer than a frame, for a test and a benchmark. */
#ifndef MAZEBOUND_TESTS_APP_SUPPORT_LONG_WORK_H
#define MAZEBOUND_TESTS_APP_SUPPORT_LONG_WORK_H

#include "app/support/player.h"

typedef enum { SLOW_PUZZLE, HOPELESS_PUZZLE, HUGE_MAZE, LONG_REPLAY, LONG_TRACE } Material;
typedef enum { PASTING, OPENING, CONTINUING, WATCHING, RACING, SOLVING, EDITING, FOLLOWING } Doing;

typedef struct {
    const char *name;
    Material material;
    Doing doing;
    const char *outcome; /* a text that is on the screen afterwards */
} LongWork;

enum { LONG_WORK_COUNT = 15 };
extern const LongWork LONG_WORK[LONG_WORK_COUNT];

/* The scratch file that holds the material. */
#define LONG_WORK_FILE "work.txt"

/* An impatient player who is about to begin. Unless `is_full`, the work is only just long. */
Player *long_work_stage(const LongWork *work, bool is_full);

/* What the key or the drop does. It runs no frame. */
void long_work_begin(Player *player, const LongWork *work);

#endif
