/* The game in play, and what feeds it. */
#ifndef MAZEBOUND_GAME_PLAY_H
#define MAZEBOUND_GAME_PLAY_H

#include "engine/chase.h"
#include "engine/game.h"
#include "engine/level.h"
#include "engine/levels/puzzle/solver.h"
#include "engine/playback.h"
#include "game/parts.h"
#include "game/scene.h"
#include "render/ui.h"
#include "system/job.h"
#include "ui/input.h"

/* adviser.c: Finds a puzzle's hint as a job. */

/* Asks about the game as it stands, so cancel the job when the game changes. Its task is a HintSearch, which
 * holds no memory once it is done. NULL when memory runs out. */
Job *adviser_start(const Game *game);

/* Likewise for a night's hunted board. Its task is the Outlook, which has been begun, and its progress the
 * verdict so far. */
Job *adviser_look_out(Outlook *outlook);

/* metronome.c: The fixed timestep: turns the time that frames take into whole ticks. */

typedef struct {
    Time last;
    Time owed; /* passed, but not yet ticked; below 0 after a tick was taken early */
    Time tick_ms;
} Metronome;

/* `percent` is the speed: 100 for 60 ticks a second. */
void metronome_start(Metronome *metronome, Time now, int32_t percent);

/* A long gap, as after a suspend, counts as a short one, so that the zombies never fast-forward. */
void metronome_advance(Metronome *metronome, Time now);

/* Takes a tick that is due, and tells when it began. If `eager`, the tick under way is taken early and paid
 * for later: a key then shows in the very next frame, and the speed stays the same. */
bool metronome_take(Metronome *metronome, bool eager, Time *began);

/* How long the loop may sleep if nothing happens before so many more ticks. */
Time metronome_sleep(const Metronome *metronome, int32_t ticks);

/* order.c: A night's next board, which is made while this one is played. */

/* All zeroes is none. */
typedef struct {
    Job *job; /* its task is another Order */
    Making making;
    Board board;
    Work work;
} Order;

/* Call each frame, to have the recipe's board made by and by. */
void order_keep(Order *order, const Recipe *recipe);

/* Hands over the board if it is that recipe's and is ready. Either way the order is over. */
bool order_take(Order *order, const Recipe *recipe, Board *board);
void order_cancel(Order *order);

/* steering.c: Turns presses and holds into steps, with the feel of the game:
 *
 * - A tap is exactly one step, and quick taps queue up.
 * - A held key waits a moment before it repeats, and longer where play is in turns.
 * - Of two held keys the newer is taken as soon as there is an opening, so corners need no timing.
 * - A run follows the corridor to the next junction or piece. */

enum { MAX_TAPS = 1024 };

typedef struct {
    Action action;
    bool runs;
} Tap;

typedef struct {
    bool down;
    bool owed; /* its tap met a wall, so it need not wait to repeat */
    int32_t order;
    Time since;
} Hold;

/* All zeroes is idle. */
typedef struct {
    Tap taps[MAX_TAPS]; /* a ring */
    int32_t first_tap;
    int32_t tap_count;
    Hold holds[DIRECTION_COUNT];
    int32_t presses;
    bool in_turns;
    bool run_key_down;
    int32_t run_length; /* 0 when not running */
    Direction heading;
} Steering;

void steering_press(Steering *steering, Direction direction, Time now);
void steering_hold(Steering *steering, Direction direction); /* as if its key had long been down */
void steering_release(Steering *steering, Direction direction);

/* Queues any action, behind the taps so far. */
void steering_queue(Steering *steering, Action action);

/* The action for the tick at `now`. */
Action steering_next(Steering *steering, const Board *board, const State *state, Time now);

/* Whether any action may still come without another press. */
bool steering_is_busy(const Steering *steering);

/* The keys of a level that has no clock. A press is played at once, so only what is held is remembered. */

/* Wherever play is in turns, with a clock or without, a press shorter than the delay is one turn. */
enum { TURN_REPEAT_DELAY_MS = 300, TURN_REPEAT_MS = 130 };

/* All zeroes is idle. */
typedef struct {
    Repeater repeater;
    bool previews; /* the key that turns a step into a preview is down */
} TurnKeys;

/* play.c: The game being played in the window: it feeds the engine a tick at a time, and shows the scene its
 * events.
 */

/* On a hunted board: whether a win is left, which is worked out after every turn. */
typedef struct {
    Job *job;
    bool is_known;
    Outlook outlook;
    enum { LOOKOUT_IDLE, LOOKOUT_HINT, LOOKOUT_GO_BACK } wish; /* granted as soon as it is known */
} Lookout;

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
    Lookout lookout;
    Order order;
    Time next_step_at; /* of a hold or a run on a hunted board */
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

/* The mouse there: it previews a step onto a neighbour or a wait on the player, and a click plays it. False
 * if the input is neither. */
bool play_point(Play *play, const Input *input, Time now);

/* Whether the try has ended for good. A catch that can be undone is no end. */
bool play_is_over(const Play *play);

/* Counts a hint and shows it. Asking again before anything has moved costs nothing. */
void play_hint(Play *play, Time now);

/* A puzzle's hint, which may take a while: ask, and then look for it each frame. It counts once it is shown.
 */
void play_ask_advice(Play *play);
void play_take_advice(Play *play, Time now);

/* On a hunted board, call after each turn and each frame. */
void play_look_out(Play *play, Time now);

/* How many turns ago a win was last left; 0 if one still is, or may be. */
static inline int32_t play_turns_astray(const Play *play)
{
    return play->lookout.is_known ? play->lookout.outlook.turns_back : 0;
}

/* How long nothing will change unless a key is pressed. */
Time play_sleep(const Play *play);

/* The status bar for a stage, but for its goal and figures. */
Status play_status(const Play *play, int32_t stage);

/* The stage's name, as in "Level 2: Flood". */
Message play_stage_name(const Play *play);

#endif
