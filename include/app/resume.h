/* Coming back to a saved game. Where that fails, a notice says why and the screen on show begins afresh. */
#ifndef MAZEBOUND_APP_RESUME_H
#define MAZEBOUND_APP_RESUME_H
#include "app/app.h"

/* Plays on from where the game was left. Time stands until the first key. */
void resume_game(App *app, Record record);

/* Opens the game's replay, from which Esc leads back to the screen on show. */
void resume_watch(App *app, Record record);
void resume_race(App *app, Record record);

/* The same for the game that has just been won. A menu action. */
void choose_replay(Screen *screen);

/* The unfinished game that was saved last; no record if there is none. */
Record resume_latest(App *app);

#endif
