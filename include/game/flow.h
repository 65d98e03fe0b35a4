/* Starting, continuing and steering a game. */
#ifndef MAZEBOUND_GAME_FLOW_H
#define MAZEBOUND_GAME_FLOW_H

#include "game/app.h"
#include "maze/maze.h"
#include "store/saves.h"
#include "system/files.h"
#include "ui/page.h"

/* How the player steers a level. */

struct Controls {
    bool types;           /* it has a prompt, where letters always type */
    bool always_in_turns; /* whatever the settings say */
    /* False if the input means nothing here. */
    bool (*input)(Screen *screen, const Input *input);
    /* Once a frame. May be NULL. */
    void (*update)(Screen *screen);
    /* Answers a hint that has just been found. May be NULL. */
    void (*take_hint)(Screen *screen);
    void (*add_keys)(const Screen *screen, KeyLine *keys);
    /* Cuts the prompt from the bottom of the page. NULL where there is none. */
    void (*draw_prompt)(Screen *screen, Ui *ui, Rect *page);
    /* Draws over the finished level. May be NULL. */
    void (*draw_over)(Screen *screen, Ui *ui);
    /* The level's own items in the pause menu, and the line under its heading. NULL for the usual ones. */
    void (*add_to_pause)(Screen *pause);
    Message (*pause_subtitle)(const Play *play);
    /* Of a win: why a star is missing, or that none is. May be NULL. */
    Message (*explain_stars)(const Game *game);
};

extern const Controls WALK_CONTROLS;

/* A toast over a level that goes on, clear of the player. */
void draw_bad_news(const Screen *screen, Ui *ui, const char *words);

/* A pad has no button left for undo, so previous, on its shoulder, does it too. */
static inline Command undo_command(const Screen *screen)
{
    return screen->shell->pad.in_use ? COMMAND_PREVIOUS : COMMAND_UNDO;
}

/* daily.c: The daily games: a date has the same boards everywhere, and a day is the player's local date. */

/* How long a screen that speaks of today may sleep between two looks at the clock. */
enum { MIDNIGHT_POLL_MS = 5000 };

Moment daily_now(void);
Day daily_today(void);

/* The daily campaign. The seed is the date, as in 20261225. */
GameSetup daily_setup(Day day);

/* Continues or begins today's campaign. Once that is won, or from a later stage, it is an ordinary game on
 * the day's boards. */
void daily_play_campaign(App *app, int32_t stage);

/* A few words on how today stands, for a menu. */
Message daily_summary(const Records *records, Day today);

/* The line to share about a daily puzzle that has been solved. It gives away no move. */
Message daily_line(const Records *records, Day day, Day today);

/* flow.c: How a game moves from one stage, board or try to the next. Each of these shows the play
 * screen afresh, over the title alone. */

/* Picks the seed of the next game, unless the player has chosen it. */
void flow_roll_seed(App *app);

/* Saves the game in play, and sets up another that has no try yet. It shows no screen. */
void flow_replace_game(App *app, const GameSetup *setup);

void flow_new_game(App *app, const GameSetup *setup);

/* Whether the text holds a line to share or a link; and a new game on the boards that it names. */
bool flow_is_shared(const char *text);
bool flow_play_shared(App *app, const char *text, Failure *failure);

/* Plays a stage of the game in play on a prepared board, which it takes over. */
void flow_play_board(App *app, int32_t stage, Board *board);

/* A new game that begins on a prepared board, which it takes over. */
void flow_new_game_on(App *app, const GameSetup *setup, Board *board);

/* Plays a copy of the maze. It fails, changing nothing, if the maze cannot be won. This and the next may
 * return before the board is ready, as wait_for does. */
bool flow_play_maze(App *app, const Maze *maze, const char *title, Failure *failure);

/* A new game of one puzzle, whose title becomes the game's. It fails, changing nothing, if it cannot be won.
 */
bool flow_play_puzzle(App *app, const Puzzle *puzzle, const GameSetup *setup, Failure *failure);

/* Shows the latest try as it stands. */
void flow_show_try(App *app);

/* Goes to a stage, by way of its question if it has one. `fresh` asks for a board other than its last. */
void flow_enter_stage(App *app, int32_t stage, bool fresh);

/* Makes the board and plays it. A later night's is waited for, here and wherever one is needed. */
void flow_play_recipe(App *app, const Recipe *recipe);

/* Another try on the board that the stage last had, or on its first if it has had none. */
void flow_retry(App *app, int32_t stage);

/* After a win that is not the last. */
void flow_next_stage(App *app);

/* preferences.c: Makes the settings take effect, and tells the player what became of their file. */

void preferences_apply(App *app);

/* A missing file means the defaults. Bad lines are reported on the screen. */
void preferences_load(App *app);

/* Call after any change to `app->settings`: applies it, and writes the file. */
void preferences_changed(App *app);

/* race.c: Starts a race against a replay. */

/* Takes over a game that has a try, and leaves it all zeroes. When memory runs out, a notice says so and
 * nothing changes. */
void race_begin(App *app, Game *rival);

/* The command that starts one. A pad has no button of its own for trying again. */
static inline Command race_command(const Screen *screen)
{
    return screen->shell->pad.in_use ? COMMAND_HINT : COMMAND_RETRY;
}

/* resume.c: Coming back to a saved game. Where that fails, a notice says why and the screen on show begins
 * afresh. */

/* Plays on from where the game was left. Time stands until the first key. */
void resume_game(App *app, Record record);

/* Opens the game's replay, from which Esc leads back to the screen on show. */
void resume_watch(App *app, Record record);
void resume_race(App *app, Record record);

/* Watches or races the replay in a file, whose stream it takes over. It fails as wait_for does. */
bool resume_file(App *app, const InputFile *input, bool races, Failure *failure);

/* Watches the game that has just been won. A menu action. */
void choose_replay(Screen *screen);

/* The unfinished game that was saved last; no record if there is none. */
Record resume_latest(App *app);

/* waiting.c: The one way to do what may take longer than a frame. Short work is done at once, before the next
 * key. Longer work becomes a job under an overlay, which soon shows how far it has come, and which Esc
 * cancels. Steps are counted, not timed, so the same work is short on every machine. */

enum { WAIT_STEPS_AT_ONCE = 32 };

/* A task owns all that its steps use, since they may run on a thread and outlast the screen. From the first
 * step on it stays in one place, so it may point into itself. */
typedef struct {
    size_t size; /* of the task */
    const char *caption;
    const char *refusal; /* what a failure's message follows, if it comes late */
    Work (*step)(void *task, int32_t *permille, Failure *failure);
    /* What the work was for. The screen is the top one that is no overlay. */
    bool (*then)(Screen *screen, void *task, Failure *failure);
    /* Frees what is left in the task, however it ends. */
    void (*discard)(void *task);
    /* Whether even one step is too long to be taken at once. May be NULL. */
    bool (*is_heavy)(const void *task);
} WaitKind;

/* Takes over a copy of the task. False if it fails at once; a later failure is told in a notice. */
bool wait_for(App *app, const WaitKind *kind, void *task, Failure *failure);

bool waiting_is_on(const App *app);

/* Any work that is being waited for is the command line's: if it fails, the program ends with that. */
void waiting_serve_command(App *app);

#endif
