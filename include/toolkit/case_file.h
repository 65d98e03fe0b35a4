/* The files that `mazetool grade --keep` writes, and Descent's sheets, as things to look at. */
#ifndef MAZEBOUND_TOOLKIT_CASE_FILE_H
#define MAZEBOUND_TOOLKIT_CASE_FILE_H

#include "system/files.h"
#include "toolkit/coursework.h"

/* read/case_kind.c: Tells them from other files by the numbers of the first line, and the rows that follow.
 */

typedef enum {
    KEPT_NONE,
    KEPT_MAZE, /* shortest, cheapest and count look alike */
    KEPT_WITHIN,
    KEPT_DESCENT,
    KEPT_FLOOD,
    KEPT_BOARD, /* carve and field, whose board is the answer */
    KEPT_SHEET, /* what `mazetool descent` prints */
    KEPT_PATHS, /* the paths of a set, without their mazes */
} KeptKind;

enum { KEPT_MAX_NUMBERS = 5 };

typedef struct {
    KeptKind kind;
    int32_t numbers[KEPT_MAX_NUMBERS];
    const char *rows; /* in the text */
} KeptHead;

KeptHead kept_head(const char *text);

/* Why a reader of mazes has no use for the file, to follow its name; or NULL if it has. */
const char *kept_refusal(KeptKind kind);

/* coursework/kept_case.c: One of them, with the answer that lies beside it: NAME.answer for NAME.txt. */

typedef struct {
    KeptKind kind;
    Maze maze;      /* a fill begins at its start, and that colour is floor */
    int32_t mazes;  /* how many the file has */
    int32_t limit;  /* within's K */
    Trace trace;    /* of an answer that is a path; otherwise empty */
    bool is_count;  /* the answer is a number */
    Message remark; /* what any other answer was; empty if there is none */
} KeptCase;

/* Whether the file is more than a maze, and so is for kept_case_load. Pipes are not looked into. */
bool kept_case_is_one(const InputFile *input);

/* `number` chooses among a set's mazes, from 1. On failure there is nothing to free. */
bool kept_case_load(KeptCase *kept, const char *path, int32_t number, Failure *failure);

#endif
