/* The puzzles' screens: the book, the daily puzzle, the Deep and codes. */
#ifndef MAZEBOUND_GAME_PUZZLES_H
#define MAZEBOUND_GAME_PUZZLES_H

#include "engine/levels/puzzle/sources.h"
#include "game/app.h"
#include "game/flow.h"
#include "game/scene.h"
#include "render/widgets.h"
#include "store/saves.h"
#include "system/job.h"
#include "ui/screen.h"

/* daily_puzzle.c: Making a puzzle as a job, and playing a day's. */

/* Its task is a PuzzleMaker that has begun. */
extern const JobKind PUZZLE_MAKING;

typedef enum { DAY_UNMADE, DAY_MADE, DAY_FAILED } DayState;

typedef struct {
    Day day;
    DayState state;
    Puzzle puzzle;
} DayPuzzle;

/* All zeroes has made nothing. Cancel its job afterwards. */
typedef struct {
    Job *job;
    DayPuzzle latest;
} DayMaker;

/* Ask again until the answer is not DAY_UNMADE; the puzzle is then in `latest`. It never waits. */
DayState day_maker_ask(DayMaker *maker, Day day);

/* Begins a new game. Only one that is begun on the puzzle's own day can add to the streak. */
void daily_puzzle_begin(App *app, const DayPuzzle *made, const Standing *standing, Day today);

/* book.c: Playing the book's puzzles, and what the book adds to the screen in play. */

/* Plays a puzzle, counted from 1, going on with its unfinished game if it has one. */
void book_play(App *app, int32_t number);

/* The same, as a menu action. */
void choose_book_puzzle(Screen *screen, int32_t number);

/* Brings `app->book` up to date with the saved games. */
void book_refresh(App *app);

/* The `help` of the screens round the puzzles. */
const HelpPage *puzzle_help(const Screen *screen);

/* Of a game of the book. */
int32_t book_number(const Game *game);

Colour chapter_colour(const Theme *theme, int32_t chapter);
PuzzleTile book_tile(const App *app, const Theme *theme, int32_t number, bool selected);

/* For the book's row in parts.c. The panel holds the ten tiles of the chapter in play. */
enum { BOOK_PANEL_POINTS = 104 };
void book_offer_next(Screen *pause);
void book_draw_panel(Screen *play, Ui *ui, Rect room);
bool book_panel_input(Screen *play, const Input *input);

/* code.c: Playing a puzzle that someone has sent: by typing its code, or by pasting the code or the whole
 * file. */

extern const ScreenKind CODE_SCREEN;

/* A menu action. */
void choose_code(Screen *screen);

/* If the input is Ctrl+V: plays what is on the clipboard, or says in a notice why not. */
bool code_paste_input(Screen *screen, const Input *input);

/* daily_screen.c: The Daily screen: today's puzzle beside today's campaign, the streak, and a calendar of
 * past puzzles. */

extern const ScreenKind DAILY_SCREEN;

/* A menu action. */
void choose_daily(Screen *screen);

/* For the daily puzzle's row in parts.c. */
void daily_offer_line(Screen *pause);
void daily_offer_calendar(Screen *pause);

/* deep.c: The way into the Deep: its rules in brief, the run under way, and the seed of the next. */

extern const ScreenKind DEEP_SCREEN;

/* A menu action. */
void choose_deep(Screen *screen);

extern const HelpPage DEEP_HELP;

/* The `help` of the Deep's screens. */
const HelpPage *deep_help(const Screen *screen);

/* A few words on the run under way, or else the best. The records are in the order of record_compare. */
Message deep_summary(const Records *records);

/* deep_end.c: The end of a run in the Deep, won or lost. */

extern const ScreenKind DEEP_END_SCREEN;

/* Shows it for the run in play, over the title alone. */
void deep_show_end(Screen *screen);

/* deep_floor.c: What the Deep adds to a puzzle in play: its light, in the status bar, the side panel and the
 * pause menu. */

enum { DEEP_PANEL_POINTS = 110 };

/* As in ModeScreens. */
void deep_describe(const Screen *screen, const Theme *theme, Status *status);
void deep_draw_panel(Screen *screen, Ui *ui, Rect room);
void deep_add_to_pause(Screen *pause);

/* deep_stairs.c: The choice between two puzzles that comes before each floor of the Deep. */

extern const ScreenKind STAIRS_SCREEN;

/* Shows the stairs to the next floor of the run in play, over the title alone. */
void deep_show_stairs(Screen *screen);

/* Begins a run, at the stairs to its first floor. */
void deep_begin_run(Screen *screen, uint64_t seed);

/* map_screen.c: The Puzzles screen: the book's map, and the ways to the daily puzzle, the Deep, a code and
 * the editor. */

extern const ScreenKind PUZZLES_SCREEN;

/* A menu action. It shows the map over the title alone, with the next unsolved puzzle selected. */
void choose_puzzles(Screen *screen);

/* Adds that to the menu at the campaign's end. */
void map_offer(Screen *screen);

/* As choose_puzzles, from a puzzle of the book, which stays selected until it is solved. */
void choose_map(Screen *screen);

/* stair_maker.c: The two puzzles of the Deep's next floor, made by a job while the floor above is played. */

typedef enum { STAIRS_NONE, STAIRS_COMING, STAIRS_READY, STAIRS_FAILED } StairsStatus;

typedef struct {
    uint64_t seed;
    int32_t floor;
    StairsStatus status;
    Landing landings[STAIR_COUNT]; /* once ready */
} Stairs;

/* Begins to make a floor's stairs, unless they are made or coming. */
void stair_maker_order(App *app, uint64_t seed, int32_t floor);

/* Takes the job's work if it is done, and says how the last order stands. */
const Stairs *stair_maker_poll(App *app);

void stair_maker_close(App *app);

extern const LevelView PUZZLE_VIEW;
extern const Controls PUZZLE_CONTROLS;

#endif
