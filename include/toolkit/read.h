/* Reading people's maze files. */
#ifndef MAZEBOUND_TOOLKIT_READ_H
#define MAZEBOUND_TOOLKIT_READ_H

#include <stddef.h>
#include <stdio.h>

#include "base/failure.h"
#include "base/flags.h"
#include "base/text.h"
#include "maze/maze.h"

/* maze_file.c: Reads the maze files that people have, telling the families apart by their content. */

enum { MAZE_MAX_INDENT = 4096, MAZE_MAX_PITCH = 16 };

typedef enum {
    FAMILY_GRID,
    FAMILY_MATRIX,
    FAMILY_LINE_ART,
    FAMILY_MOVING_AI,
    FAMILY_LIST,
    FAMILY_HEX_WALLS,
    FAMILY_PICTURE
} MazeFamily;

/* What a person has said about a file. What is NULL or 0 is worked out. The strings are UTF-8, and not owned.
 */
typedef struct {
    const char *walls;  /* --wall: these characters are walls, and no others */
    const char *start;  /* --start: this one character marks the start, and is no wall */
    const char *goal;   /* --goal: likewise */
    int32_t first_line; /* --lines: exactly these are the maze, counted from 1 */
    int32_t last_line;
    int32_t first_column; /* --indent: the rows begin at this character, counted from 1 */
    int32_t pitch;        /* --pitch: characters from one square to the next */
    bool has_costs;       /* --cheapest: the digits 1 to 9 are floor that costs so much */
    bool start_is_placed; /* by --from, so a doubt about its mark does not matter */
    bool goal_is_placed;  /* by --to */
    bool is_preview;      /* a doubtful file is not refused: its best reading comes back with the doubt */
} MazeReading;

/* Rows for a command's table of flags. */
// clang-format off
#define MAZE_READING_FLAGS(reading) {"--wall", flag_read_text, &(reading)->walls}, {"--start", flag_read_text, &(reading)->start}, \
    {"--goal", flag_read_text, &(reading)->goal}, {"--lines", flag_read_lines, (reading)}, \
    {"--indent", flag_read_indent, &(reading)->first_column}, {"--pitch", flag_read_pitch, &(reading)->pitch}, \
    {"--cheapest", NULL, &(reading)->has_costs}
// clang-format on
bool flag_read_lines(const char *text, void *target, Failure *failure);  /* MazeReading */
bool flag_read_indent(const char *text, void *target, Failure *failure); /* int32_t */
bool flag_read_pitch(const char *text, void *target, Failure *failure);  /* int32_t */

/* The name of one of those flags that was given, or NULL. */
const char *maze_reading_flag(MazeReading reading);

/* A MazeReading that owns its strings. All zeroes leaves everything to be worked out. */
typedef struct {
    Message walls;
    Label start;
    Label goal;
    int32_t first_line;
    int32_t last_line;
    int32_t first_column;
    int32_t pitch;
    bool has_costs;
} MazeChoices;

/* What is in question, and so which choice settles it. */
typedef enum {
    DOUBT_NONE,
    DOUBT_LINES,  /* which lines are the maze */
    DOUBT_INDENT, /* where its rows begin */
    DOUBT_PITCH,  /* how far apart its squares stand */
    DOUBT_WALLS,  /* which symbols are walls */
    DOUBT_MARKS,  /* which symbols mark the start and the goal */
    DOUBT_PLACES, /* where the ends are: only placing them settles it */
    DOUBT_FAULT   /* the text is no maze as it is read, though other choices might make it one */
} DoubtKind;

/* Why a file gets no answer. Only the first doubt is told, so a second may show once that is settled. */
typedef struct {
    DoubtKind kind;
    Message sentence; /* names no flag and no file, and has no capital or full stop */
    Message symbols;  /* those in question, in UTF-8; or empty */
    int32_t line;     /* the one in question, from 1; or 0 */
} MazeDoubt;

typedef enum { ROLE_WALL, ROLE_FLOOR, ROLE_START, ROLE_GOAL, ROLE_COUNT, ROLE_UNKNOWN = ROLE_COUNT } Role;

enum { SPELLING_SLOTS = 256 };

/* What the characters of a maze were read as. */
typedef struct {
    int32_t count;
    uint32_t characters[SPELLING_SLOTS];
    Role roles[SPELLING_SLOTS];
} MazeSpelling;

typedef struct {
    Maze maze;
    MazeSpelling spelling;
    MazeFamily family;
    MazeDoubt doubt;      /* after a failure too, where DOUBT_NONE means that no choice can help */
    Message missing_ends; /* why the start or the goal is missing, and the flag that gives it; else empty */
    int32_t first_line;   /* of the file, between which the maze was found */
    int32_t last_line;
    bool has_other_lines; /* titles, notes or the like, which were left out */
    bool ones_are_walls;  /* beside zeroes, and no flag said so */
} MazeFile;

/* Such as "character grid" or "line art". */
const char *maze_family_name(MazeFamily family);

/* A maze is read or refused. The failure of a doubtful one words its doubt for the command line, with `name`
 * for the file and the flags that settle it. A maze with no start or no goal is read all the same. On success
 * the caller frees `file->maze`; on failure nothing is left to free. */
bool maze_file_parse(MazeFile *file, const char *bytes, size_t size, const char *name, MazeReading reading,
                     Failure *failure);

/* The same from a path, where "-" is standard input. */
bool maze_file_load(MazeFile *file, const char *path, MazeReading reading, Failure *failure);

/* The same from an open stream, which is read no further than a limit needs. Its first `size` bytes may have
 * been taken already: a pipe cannot be wound back. */
bool maze_file_read_on(MazeFile *file, const char *head, size_t size, FILE *stream, const char *name,
                       MazeReading reading, Failure *failure);

/* maze_choices.c: Changing and keeping what a person has said about a maze file. */

MazeChoices maze_choices_of(MazeReading reading);

/* Good for as long as the choices stay where and as they are. */
MazeReading maze_choices_reading(const MazeChoices *choices);

/* ROLE_UNKNOWN unless the character is named. Floor never is: it is what remains. */
Role maze_choices_role(const MazeChoices *choices, uint32_t character);

/* Takes any other role from the character. There is one start and one goal, so a new one replaces the old. */
void maze_choices_assign(MazeChoices *choices, uint32_t character, Role role);

/* The flags that say the same, quoted for a shell. Empty if nothing is chosen. */
Message maze_choices_flags(const MazeChoices *choices);

/* ROLE_UNKNOWN for a character that the maze does not hold. */
Role maze_spelling_role(const MazeSpelling *spelling, uint32_t character);

/* position.c: Positions as people type and read them: places of a maze, as (row, column) or as (x, y). */

typedef struct {
    bool xy;           /* the column comes first */
    bool json;         /* written [1, 2] instead of (1, 2) */
    bool allows_walls; /* a position that is read may be on one */
} Notation;

/* Reads exactly `count` positions such as "3,4 5,6" or "(3, 4)", and gives their squares. Fails for one that
 * is off the maze or on a wall. */
bool positions_read(const char *text, const Maze *maze, Notation notation, Cell *squares, int32_t count,
                    Failure *failure);

void position_write(FILE *out, const Maze *maze, Notation notation, Cell square);

/* A path of squares, as the list of its places: [(1, 1), (1, 2)]. */
void path_write(FILE *out, const Maze *maze, Notation notation, const CellList *path);

#endif
