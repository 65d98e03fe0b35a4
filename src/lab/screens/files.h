/* The Lab's files: opening, saving, and never losing edits. */
#ifndef MAZEBOUND_LAB_SCREENS_FILES_H
#define MAZEBOUND_LAB_SCREENS_FILES_H

#include "game/mazes.h"
#include "lab/screens/bench.h"
#include "lab/screens/screens.h"

/* files.c: The Lab's mazes and puzzles on disk. */

typedef enum { SAVE_TEXT, SAVE_SVG, SAVE_SVG_SOLVED, SAVE_PUZZLE } SaveAs;

/* A path as it was typed or pasted. */
bool lab_read_path(const char *text, Path *path, Failure *failure);

/* Checks that the bench can take a file's maze, and gives it both ends. Where it lacked one, a notice says
 * so. */
bool lab_admit_maze(App *app, Maze *maze, Failure *failure);

/* Whether the file holds a maze in the plain form and nothing else, so that saving over it loses only walls.
 */
bool lab_file_is_plain(const char *path);

/* To tell later whether another program has changed the file. 0 if it cannot be opened. */
uint64_t lab_hash_file(const char *path);

bool lab_write(Lab *lab, const char *path, SaveAs save_as, Failure *failure);

/* offer.c: Putting another maze or puzzle on the bench, without ever losing edits unasked. */

/* Takes over a maze to put on the bench, after asking if edits would be lost. `next` is as in IncomingMaze.
 */
void lab_offer_maze(Screen *screen, Maze *maze, const char *name, const char *path, const ScreenKind *next);

/* The same for a maze that comes with more, all of which it takes over. */
void lab_offer_incoming(Screen *screen, IncomingMaze incoming, const char *name, const char *path);

/* The same for a puzzle, from its editor or a screen on that. */
void lab_offer_puzzle(Screen *screen, const Puzzle *puzzle, const char *path);

/* Puts the incoming maze or puzzle there. A menu action. */
void lab_accept_incoming(Screen *screen);

/* kept.c: A case that `mazetool grade` kept, or a sheet of Descent, in the demo that suits it. */

bool lab_open_kept(Screen *screen, const char *path, Failure *failure);

/* open.c: Opening a maze file, a puzzle file or a puzzle's code in the Lab. */

/* Offers the file's maze or puzzle to the bench. "-" is standard input. */
bool lab_open_file(Screen *screen, const char *path, Opening opening, Failure *failure);

/* The same for a path that is typed or dropped, when the window cannot wait for standard input. */
bool lab_open_path(Screen *screen, const char *path, Failure *failure);

/* Menu actions. */
void lab_choose_open(Screen *screen);
void lab_choose_paste(Screen *screen);

/* What every screen of the Lab has in common. */
#define LAB_SCREEN_TRAITS                                                                                    \
    .look = lab_look, .ambience = lab_ambience, .shortcut = lab_shortcut, .help = lab_help,                  \
    .open_dropped = lab_open_path

/* recovery.c: Keeps the Lab's unsaved edits between runs. */

/* Writing waits for the disk, so an editor leaves it until the hand rests. All zeroes has nothing to write.
 */
typedef struct {
    Time due;
    Time latest; /* to which more edits can put it off */
    bool failed; /* and said so, which once is enough */
} RecoveryTimer;

/* Calls `keep` a second after the last edit, or five after the first, and returns how long the loop may
 * sleep. */
Time recovery_update(RecoveryTimer *timer, App *app, bool edited, bool (*keep)(App *app));

/* Writes unsaved edits to the data folder, or removes the copy there once there are none. If it cannot, it
 * says so and is false. */
bool lab_keep_recovery(App *app);
bool lab_keep_puzzle_recovery(App *app);

/* Puts edits that an earlier run left unsaved on the bench. False if there are none. */
bool lab_recover(App *app);
bool lab_recover_puzzle(App *app);

/* save.c: Saving and exporting the Lab's maze or puzzle, after asking before a file is replaced. */

/* Saves the maze or the puzzle to its own file at once. It asks only for a name if there is none yet, or
 * before something in the file is lost. */
void lab_save(Screen *screen, SaveAs save_as);

/* Asks for a name. A menu action, whose value is a SaveAs. */
void lab_choose_save(Screen *screen, int32_t save_as);

#endif
