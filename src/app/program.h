/* The whole program but its window. */
#ifndef MAZEBOUND_APP_PROGRAM_H
#define MAZEBOUND_APP_PROGRAM_H

#include "base/flags.h"
#include "game/app.h"
#include "game/mazes.h"
#include "lab/lab.h"
#include "store/link.h"
#include "system/files.h"
#include "toolkit/read.h"

/* open_file.c: Opens a file that was named on the command line or dropped on the window. */

/* On failure the screen and the game stay as they were. */
bool open_file(App *app, const char *path, Opening opening, Failure *failure);

/* Races the replay in a file. On failure nothing changes either. */
bool open_ghost(App *app, const char *path, Failure *failure);

/* options.c: The game's command line. */

typedef struct {
    SeedFlag seed;
    int32_t level; /* these five are NOT_SET unless given */
    int32_t night;
    int32_t wall_permille;
    int32_t zombie_count;
    int32_t tick;
    bool turn_based;
    bool daily;
    bool light;
    int32_t text_size; /* of the Lab, or 0 */
    bool lab;
    bool progress;
    bool xy;
    Cue cue;
    int32_t window_size[2];
    bool window_size_given;
    Output screenshot;
    const char *file; /* these are NULL unless given */
    const char *link; /* given in place of a file */
    const char *puzzle;
    const char *ghost;
    const char *follow;
    MazeReading reading;
    const char *data_folder;
    bool is_unseen; /* no flag: SDL was told to use a video driver that shows nothing */
} Options;

extern const char OPTIONS_HELP[];

bool options_read(Options *options, char *const *words, int32_t count, Failure *failure);

/* The options point into the flags. */
bool options_read_link(Options *options, const LinkFlags *flags, Failure *failure);

/* start.c: Does what the options ask. */

void options_locate_data(const Options *options, DataFolder *folder);

/* Shows the first screen, as the options ask. */
bool options_apply(const Options *options, App *app, Failure *failure);

/* Goes where a link from link_find leads. The game in play stays saved. */
bool options_follow_link(App *app, const char *link, Failure *failure);

/* program.c: The whole program but its window: how it starts, takes events, lets time pass, and ends. */

extern const Parts PARTS;

/* Lays down the title screen, which screens_settle then enters unless another is pushed first. The app is
 * large, and points into itself: keep it on the heap. */
bool program_open(App *app, Failure *failure);
void program_close(App *app);

void program_handle_event(App *app, const SDL_Event *event);

/* Moves on to the time `now`, and returns how long the loop may sleep if nothing is animated. */
Time program_update(App *app, Time now);

Message program_window_title(const App *app);

/* screenshot.c: One frame to a file, with no window. */

/* Whether the picture may be written where the options say. */
bool screenshot_check(const Options *options, Failure *failure);

/* Draws the app's screen with every animation at rest, and writes it as a PNG if the path ends in .png, or
 * else as a BMP. Where the ending is neither, standard error says so. */
bool screenshot_save(App *app, int32_t width, int32_t height, const char *path, Failure *failure);

#endif
