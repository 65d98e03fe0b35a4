/* Someone at the real game: keys go in through its queue, frames run through the real loop on a clock that
 * the test moves, and the screen is read from the text that was drawn. Only one can be open at a time. */
#ifndef MAZEBOUND_TESTS_APP_SUPPORT_PLAYER_H
#define MAZEBOUND_TESTS_APP_SUPPORT_PLAYER_H

#include "app/loop.h"
#include "support/testing.h"
#include "ui/page.h"

typedef struct {
    App app;
    Window window;
    Loop loop;
    TextLog log; /* the last frame's text */
    Time now;
    Time frame_ms; /* 60 frames a second, until a test changes it */
    uint16_t modifiers;
    bool is_impatient; /* otherwise a frame lasts until any long work is over */
} Player;

/* Starts the game with flags such as "--seed 7 --level 2", in the smallest window unless they name one.
 * Its data folder is the scratch folder, which player_open empties first and player_reopen keeps. */
Player *player_open(const char *flags);
Player *player_reopen(const char *flags);
void player_close(Player *player);

/* One frame, `elapsed` after the last. */
void player_frame(Player *player, Time elapsed);

/* Frames until exactly that much time has passed. */
void player_wait(Player *player, Time duration);

/* These four only queue an event, which the next frame sees. */
void player_queue(Player *player, SDL_Event event);
void player_press(Player *player, SDL_Scancode key);
void player_release(Player *player, SDL_Scancode key);
void player_window_event(Player *player, SDL_WindowEventID what);

/* These run a frame afterwards, in which no time passes. */
void player_tap(Player *player, SDL_Scancode key);
void player_chord(Player *player, SDL_Scancode modifier, SDL_Scancode key);
void player_type(Player *player, const char *text); /* a line break is Enter */
void player_paste(Player *player, const char *text);
void player_drop(Player *player, const char *path);

SDL_Scancode arrow_key(Direction direction);
SDL_Scancode action_key(Action action); /* of a step or a wait */

/* The keys for one action, then the rest of a turn at the human pace. */
void player_turn(Player *player, Action action);

/* Plays the level by the planner's route, and stops as the winning key is pressed. */
void player_reach_exit(Player *player);

/* The same, and waits for the screen that follows. */
void player_win_level(Player *player);

/* Waits until a screen that came by itself has been seen, and takes keys. */
void player_look(Player *player);

/* Whether some line on the screen holds the text. */
bool player_sees(const Player *player, const char *text);

/* Fails, printing the screen, unless the text is or is not there. */
void player_expect(const Player *player, const char *text, bool shown);
#define assert_sees(player, text) player_expect(player, text, true)
#define assert_does_not_see(player, text) player_expect(player, text, false)

static inline Screen *player_screen(const Player *player)
{
    return screens_current(&player->app.shell);
}
static inline const State *player_state(const Player *player)
{
    return &player->app.play.game.state;
}
static inline const Board *player_board(const Player *player)
{
    return game_board(&player->app.play.game);
}
static inline const char *player_title(const Player *player)
{
    return SDL_GetWindowTitle(player->window.window);
}

#endif
