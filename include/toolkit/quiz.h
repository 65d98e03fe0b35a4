/* "Which cell is taken next?", for the Lab's quiz, for worksheets, and for following a student's visits. */
#ifndef MAZEBOUND_TOOLKIT_QUIZ_H
#define MAZEBOUND_TOOLKIT_QUIZ_H

#include "base/text.h"
#include "maze/backtrack.h"
#include "maze/search.h"

enum { QUIZ_QUESTIONS = 10 };

/* Borrows a search that is under way, which is one of the four. Looking at it changes nothing. */
typedef struct {
    const Maze *maze;
    bool xy; /* positions are worded with the column first */
    const Bfs *bfs;
    const Dfs *dfs;
    const BestFirst *best;
    const Backtrack *paths;
} Searching;

typedef struct {
    Cell square; /* NO_CELL if there is none left to take */
    Message why; /* a sentence that names it */
} NextCell;

/* All that one must know to tell the next cell: the rule, the order of neighbours, and how ties fall. */
Message quiz_rule(const Searching *search);

/* Cells that are skipped or given up on the way do not count. The search must not have ended. */
NextCell quiz_next(const Searching *search);

/* A sentence on why it is not this place, which may be any numbers at all. */
Message quiz_why_not(const Searching *search, Cell place);

/* The same questions on paper. */

typedef enum {
    QUIZ_NONE,
    QUIZ_BFS,
    QUIZ_DFS,
    QUIZ_DIJKSTRA,
    QUIZ_GREEDY,
    QUIZ_ASTAR,
    QUIZ_BACKTRACK,
    QUIZ_KINDS
} QuizKind;

/* As --demo has them. */
extern const char *const QUIZ_WORDS[QUIZ_KINDS];

typedef struct {
    Message rule;
    NextCell answers[QUIZ_QUESTIONS]; /* the cells after the start */
    int32_t count;                    /* fewer than all if the search ends first */
} PaperQuiz;

/* Of a maze in squares. False when memory runs out. */
bool quiz_set(PaperQuiz *quiz, const Maze *maze, QuizKind kind);

#endif
