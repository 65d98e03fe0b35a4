/* What a person has said about a maze file, in a form that can be changed and kept: a MazeReading only
 * borrows its strings. */
#ifndef MAZEBOUND_FORMATS_MAZE_CHOICES_H
#define MAZEBOUND_FORMATS_MAZE_CHOICES_H

#include "base/label.h"
#include "formats/maze_file.h"

typedef enum { ROLE_WALL, ROLE_FLOOR, ROLE_START, ROLE_GOAL, ROLE_COUNT, ROLE_UNKNOWN = ROLE_COUNT } Role;

/* All zeroes leaves everything to be worked out. */
typedef struct {
    Message walls;
    Label start;
    Label goal;
    int32_t first_line;
    int32_t last_line;
    int32_t first_column;
    int32_t pitch;
} MazeChoices;

MazeChoices maze_choices_of(MazeReading reading);

/* Good for as long as the choices stay where and as they are. */
MazeReading maze_choices_reading(const MazeChoices *choices);

/* ROLE_UNKNOWN unless the character is named. Floor never is: it is what remains. */
Role maze_choices_role(const MazeChoices *choices, uint32_t character);

/* Takes any other role from the character. There is one start and one goal, so a new one replaces the old. */
void maze_choices_assign(MazeChoices *choices, uint32_t character, Role role);

/* The flags that say the same, quoted for a shell. Empty if nothing is chosen. */
Message maze_choices_flags(const MazeChoices *choices);

enum { SPELLING_SLOTS = 256 };

/* What the characters of a maze stand for. All zeroes if that is not known, as of a list that wraps. */
typedef struct {
    bool occurs[SPELLING_SLOTS];
    Role roles[SPELLING_SLOTS];
} MazeSpelling;

/* `maze` is what the UTF-8 text was read as, with those choices. */
MazeSpelling maze_spelling_find(const char *text, const Maze *maze, const MazeChoices *choices);
Role maze_spelling_role(const MazeSpelling *spelling, uint32_t character);

#endif
