/* Keeps the Lab's unsaved edits between runs. */
#ifndef MAZEBOUND_APP_LAB_RECOVERY_H
#define MAZEBOUND_APP_LAB_RECOVERY_H

#include "app/lab/bench.h"

/* Writing waits for the disk, so an editor leaves it until the hand rests. All zeroes has nothing to write.
 */
typedef struct {
    Time due;
    bool failed; /* and said so, which once is enough */
} RecoveryTimer;

/* Calls `keep` a second after the last edit, and returns how long the loop may sleep. */
Time recovery_update(RecoveryTimer *timer, App *app, bool edited, bool (*keep)(App *app));

/* Writes unsaved edits to the data folder, or removes the copy there once there are none. If it cannot, it
 * says so and is false. */
bool lab_keep_recovery(App *app);
bool lab_keep_puzzle_recovery(App *app);

/* Puts edits that an earlier run left unsaved on the bench. False if there are none. */
bool lab_recover(App *app);
bool lab_recover_puzzle(App *app);

#endif
