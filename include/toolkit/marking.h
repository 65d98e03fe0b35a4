/* Marking a class's answers. */
#ifndef MAZEBOUND_TOOLKIT_MARKING_H
#define MAZEBOUND_TOOLKIT_MARKING_H

#include <stdio.h>

#include "toolkit/coursework.h"

/* marking.c: Marks answers against one maze. The maze is solved once; an answer then costs only its own
 * length. */

typedef struct {
    PathRules rules;
    int32_t max_length; /* or ANY_LENGTH */
    bool shortest_only;
    bool cheapest_only;
} Assignment;

/* Borrows the maze. */
typedef struct {
    Assignment assignment;
    PathCheck check;
    int32_t shortest; /* in places; 0 if there is no solution */
    int32_t cheapest; /* the least cost, if that is asked for */
} Marker;

/* A length is 0 where there is no path. */
typedef struct {
    bool right;
    bool unreadable; /* no answer was found to judge */
    int32_t length;
    int32_t shortest;
    int32_t cost;   /* of a right path, if the least was asked for; else 0 */
    Message reason; /* the first fault, and any slip that explains it; empty if right */
} Mark;

/* False when memory runs out. */
bool marker_begin(Marker *marker, const Maze *maze, Assignment assignment);
void marker_free(Marker *marker);

Mark marker_mark(Marker *marker, const Answer *answer);

/* The same from an answer's text. Either a whole output or what followed its "Answer:" will do. */
Mark marker_mark_text(Marker *marker, const char *text, int32_t first_line);

/* The sum of the shortest lengths. */
int32_t markers_shortest(const Marker *markers, int32_t count);

/* Marks a maze.txt, where "Maze3:" stands before the answer to the third maze; with one maze it may be left
 * out. The lengths are sums, and the reason is that of the first wrong maze. The text is changed. */
Mark markers_mark_set(Marker *markers, int32_t count, char *text);

/* mark_sheet.c: Prints marks as they are made. A file's name stays text in every format, whatever its bytes.
 */

typedef enum { SHEET_TEXT, SHEET_CSV, SHEET_JSON, SHEET_FORMAT_COUNT } SheetFormat;

bool flag_read_sheet_format(const char *text, void *target, Failure *failure); /* SheetFormat */

/* For want of --format: that of a name in .csv or .json, and else text. */
SheetFormat sheet_format_by_ending(const char *path);

/* CSV that goes elsewhere than to stdout is for a spreadsheet, and begins with a byte-order mark. */
typedef struct {
    FILE *out;
    SheetFormat format;
} MarkSheet;

/* Whether a file that begins with these bytes holds marks, in any format. */
bool mark_sheet_is_one(const char *bytes, size_t size);

void mark_sheet_begin(const MarkSheet *sheet);
void mark_sheet_add(const MarkSheet *sheet, const char *name, const Mark *mark, bool is_last);
void mark_sheet_end(const MarkSheet *sheet);

/* For sheets of other shapes. The first begins one, if it is CSV. The second prints a user's text: a whole
 * field in CSV, and the inside of a string in JSON. */
void mark_sheet_columns(const MarkSheet *sheet, const char *columns);
void mark_sheet_print(const MarkSheet *sheet, const char *text);

#endif
