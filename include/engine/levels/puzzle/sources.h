/* Where puzzles come from: the book, the generator and the stairs of the Deep. */
#ifndef MAZEBOUND_ENGINE_LEVELS_PUZZLE_SOURCES_H
#define MAZEBOUND_ENGINE_LEVELS_PUZZLE_SOURCES_H

#include "base/date.h"
#include "base/random.h"
#include "engine/board.h"
#include "engine/levels/puzzle/hunt.h"
#include "engine/levels/puzzle/solver.h"
#include "engine/mode.h"

/* deep.c: The Deep: twelve floors on one supply of light. Before each there are two stairs, a puzzle down
 * either.
 *
 * A stair pays as it is taken, always more than its par, so perfect play gets through. What the light then
 * allows is kept by history.h, and the run by game.h. */

enum { DEEP_FLOORS = 12 };

extern const Supply DEEP_SUPPLY;

/* Floors count from 0. */
int32_t deep_tier(int32_t floor, Stair stair);

/* What lies down a stair. Assignment copies it. */
typedef struct {
    Stair stair;
    Puzzle puzzle;
    int32_t par;
} Landing;

/* Begins the puzzle that lies down a stair. */
struct PuzzleMaker;
void deep_begin_puzzle(struct PuzzleMaker *maker, uint64_t seed, int32_t floor, Stair stair);

/* Makes it in one go. False when memory runs out. */
bool deep_make_landing(Landing *landing, uint64_t seed, int32_t floor, Stair stair);

/* Makes the prepared board. */
bool landing_to_board(Board *board, const Landing *landing, Failure *failure);

/* book.c: The book: sixty named puzzles in six chapters. */

enum { BOOK_CHAPTERS = 6, CHAPTER_PUZZLES = 10, BOOK_PUZZLES = BOOK_CHAPTERS * CHAPTER_PUZZLES };

typedef struct {
    const char *name;    /* up to 16 characters */
    const char *subject; /* what it brings in, in up to 32 */
} Chapter;

/* Chapters count from 0. */
const Chapter *book_chapter(int32_t chapter);

/* Puzzles count from 1, as players see them. Titles have up to 22 characters. */
Puzzle book_puzzle(int32_t number);

/* generator.c: Makes the puzzles of the seven tiers. A tier and a seed give the same puzzle everywhere, for
 * good. */

enum { PUZZLE_TIERS = 7, LONGEST_GENERATED_PAR = 60 };

/* The detour is the par less the par without hunters. Besides, every piece of a generated puzzle matters. */
typedef struct {
    int32_t rows;
    int32_t columns;
    int32_t zombies;
    int32_t runners;
    int32_t coins;
    int32_t pots;
    int32_t least_par;
    int32_t most_par;
    int32_t least_detour;
} PuzzleTier;

/* Tiers count from 1. */
const PuzzleTier *puzzle_tier(int32_t tier);

typedef struct {
    Puzzle puzzle;
    int32_t distance; /* from the tier; 0 when it is met */
    int32_t par;
    uint8_t moves[LONGEST_GENERATED_PAR];
} PuzzleCandidate;

typedef struct PuzzleMaker {
    bool made;            /* after the last step: false if memory ran out */
    PuzzleCandidate best; /* and then the result */
    int32_t tries;        /* of boards, so far */

    const PuzzleTier *tier;
    Day day; /* that gives the title, if `is_daily` */
    bool is_daily;
    Random random;
    int32_t fresh_boards; /* of this climb */
    int32_t idle_changes; /* since its last gain */
    Solver solver;
    Solver solver_alone; /* for the board without hunters, so that the other keeps its survey */
    Hunt hunt;           /* of the board being tried */
    Solution solution;
} PuzzleMaker;

/* `tier` is 1 to PUZZLE_TIERS. */
void puzzle_maker_begin(PuzzleMaker *maker, int32_t tier, uint64_t seed);

/* The daily puzzle, with its date as its title. */
void puzzle_maker_begin_day(PuzzleMaker *maker, Day day);

/* Tries at most `budget` boards. The step that gives true is the last, and frees the maker's memory. */
bool puzzle_maker_step(PuzzleMaker *maker, int32_t budget);
void puzzle_maker_free(PuzzleMaker *maker);

/* Each begins, and steps to the end. False when memory runs out. */
bool puzzle_generate(Puzzle *puzzle, int32_t tier, uint64_t seed);
bool puzzle_of_day(Puzzle *puzzle, Day day);

/* Tier 1 on Monday, up to tier 7 on Sunday. */
static inline int32_t puzzle_tier_of_day(Day day)
{
    return day_weekday(day) + 1;
}

#endif
