/* The reader does not tell where in a file each square stood, so that is found by trying: a line for the
 * first row, an indentation, and a distance from square to square. A placement fits if no character then
 * stands for both wall and floor. */
#ifndef MAZEBOUND_FORMATS_MAZE_PLACEMENT_H
#define MAZEBOUND_FORMATS_MAZE_PLACEMENT_H

#include "formats/maze_choices.h"

enum { SPELLING_SLOTS = 256 };

/* What the characters of a maze stand for. All zeroes if that is not known,
 * as of a list that wraps. */
typedef struct {
    bool occurs[SPELLING_SLOTS];
    Role roles[SPELLING_SLOTS];
} MazeSpelling;

/* `maze` is what the UTF-8 text was read as, with those choices. */
MazeSpelling maze_spelling_find(const char *text, const Maze *maze, const MazeChoices *choices);
Role maze_spelling_role(const MazeSpelling *spelling, uint32_t character);

typedef struct {
    const char *first_row;
    int32_t indent;
    int32_t stride;
    /* How the file spells things. Line art has other walls in its even rows than in its odd ones. */
    uint32_t walls[2];
    uint32_t floor;
    int32_t floor_lead; /* by how many squares that symbol leads the others, as in a majority vote */
    uint32_t start;
    uint32_t goal;
    bool start_is_named; /* so no other character marks it */
    bool goal_is_named;
    MazeSpelling spelling;
} Placement;

/* A search through the placements. */
typedef struct {
    const Maze *maze;
    Placement plain; /* the spelling of whatever the file has no example of */
    const char *line;
    int32_t lines_left;
    int32_t way; /* the next to try on this line */
} PlacementSearch;

const char *placement_next_line(const char *at);

/* Past its end a line reads as spaces, since an editor may have trimmed those. */
uint32_t placement_take_character(const char **at);

/* The column of the square that the line's character number `place` shows, or -1. */
int32_t placement_column(const Placement *placement, int32_t place);

int32_t placement_row_length(const Placement *placement, const Maze *maze);

bool placement_is_mark(uint32_t character);

/* ROLE_FLOOR for a character that marks neither end. */
Role placement_end_marked(const Placement *placement, uint32_t character);

PlacementSearch placement_search_begin(const char *text, const Maze *maze, const MazeChoices *choices);

/* Gives the next placement that fits. False when there is none. */
bool placement_search_next(PlacementSearch *search, Placement *placement);

#endif
