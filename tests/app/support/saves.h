/* The saved games in the scratch folder, as a test sees them. */
#ifndef MAZEBOUND_TESTS_APP_SUPPORT_SAVES_H
#define MAZEBOUND_TESTS_APP_SUPPORT_SAVES_H
#include "app/support/player.h"

DataFolder scratch_data_folder(void);
int32_t count_saves(void);

/* Fails unless there is exactly one. */
Record only_save(void);

/* Runs frames, in which no time passes, until the save under way is over. It begins none. */
void player_await_save(Player *player);

/* Adds the games, notes and seen answers of a release's data folder. */
void lay_out_release(const char *release);

#endif
