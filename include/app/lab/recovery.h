/* Keeps the Lab's unsaved edits between runs. */
#ifndef MAZEBOUND_APP_LAB_RECOVERY_H
#define MAZEBOUND_APP_LAB_RECOVERY_H

#include "app/lab/bench.h"

/* Writes unsaved edits to the data folder, or removes the copy there once there are none. If it cannot, it
 * says so and is false. */
bool lab_keep_recovery(App *app);

/* Puts edits that an earlier run left unsaved on the bench. False if there are none. */
bool lab_recover(App *app);

#endif
