/* The game being played in the window: it feeds the engine a tick at a time, and shows the scene its events.
 */
#ifndef MAZEBOUND_APP_PLAY_H
#define MAZEBOUND_APP_PLAY_H

#include "app/adviser.h"
#include "app/metronome.h"
#include "app/parts.h"
#include "app/steering.h"
#include "app/turn_keys.h"
#include "engine/ghost.h"
#include "render/level_view.h"

/* All zeroes is no game. */
typedef struct {
    Game game;
    Ghost ghost;             /* none unless the game is a race */
    int32_t stage;           /* being played, or being asked about */
    bool asks_walls;         /* that stage waits for the answer to its question, */
    bool new_board;          /* which is then for a board other than its last */
    bool continued_in_turns; /* it was saved as turn-based, and stays so */
    bool running;            /* see play_take_running */
    Scene scene;
    Steering steering;
    TurnKeys turn_keys; /* in its place, where the level has no clock */
    Job *adviser;       /* NULL unless a hint is being looked for */
    Metronome metronome;
    BoardLayout layout; /* as last drawn */
    bool held;          /* time stands until the next key: after a hint, or on continuing a saved game */
    Cues cues;          /* the sounds of the ticks since the last frame */
    Time ended_at;
    int32_t result_try; /* the won try whose result is still on show, or NOT_SET */
    Time result_since;
} Play;

/* Drops any earlier game, and sets up one that has no try yet. */
void play_open(Play *play, const GameSetup *setup);
void play_close(Play *play);

/* Call after the game has begun a try. */
void play_show_try(Play *play, const Parts *parts, Time now);

/* Call whenever play starts or resumes: drops held and queued keys, and the time that has passed. */
void play_resume(Play *play, Time now);

/* Runs the ticks that are due. */
void play_advance(Play *play, Time now);

/* Whether play has gone on since the last call. It has not while anything lies over it, or once it is over.
 */
bool play_take_running(Play *play);

/* Runs one tick with this action, ahead of the clock. Only for levels in which nothing else moves. */
void play_now(Play *play, Action action, Time now);

/* The same where the level has no clock, whose record gives every action the same time, however long the
 * player thought. It ends any preview, and any search for a hint. False if it was not played. */
bool play_turn(Play *play, Action action, Time now);

/* Whether the try has ended for good. A catch that can be undone is no end. */
bool play_is_over(const Play *play);

/* Counts a hint and shows it. Asking again before anything has moved costs nothing. */
void play_hint(Play *play, Time now);

/* A puzzle's hint, which may take a while: ask, and then look for it each frame. It counts once it is shown.
 */
void play_ask_advice(Play *play);
void play_take_advice(Play *play, Time now);

/* How long nothing will change unless a key is pressed. */
Time play_sleep(const Play *play);

/* The status bar for a stage, but for its goal and figures. */
Status play_status(const Play *play, int32_t stage);

/* The stage's name, as in "Level 2: Flood". */
Message play_stage_name(const Play *play);

#endif
