/* The game's command line. */
#ifndef MAZEBOUND_APP_OPTIONS_H
#define MAZEBOUND_APP_OPTIONS_H

#include "app/app.h"
#include "app/lab/cue.h"
#include "formats/flags.h"
#include "formats/maze_file.h"

typedef struct {
    SeedFlag seed;
    int32_t level; /* these four are NOT_SET unless given */
    int32_t wall_permille;
    int32_t zombie_count;
    int32_t tick;
    bool turn_based;
    bool daily;
    bool light;
    int32_t text_size; /* of the Lab, or 0 */
    bool lab;
    bool xy;
    Cue cue;
    int32_t window_size[2];
    bool window_size_given;
    const char *screenshot; /* these are NULL unless given */
    const char *file;
    const char *puzzle;
    const char *ghost;
    const char *follow;
    MazeReading reading;
    const char *data_folder;
    bool is_unseen; /* no flag: SDL was told to use a video driver that shows nothing */
} Options;

extern const char OPTIONS_HELP[];

bool options_read(Options *options, char *const *words, int32_t count, Failure *failure);

/* Shows the first screen, as the options ask. */
bool options_apply(const Options *options, App *app, Failure *failure);

#endif
