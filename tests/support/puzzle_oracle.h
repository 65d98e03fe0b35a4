/* The puzzle's rules a second time, on plain strings and with a search of its own. It uses nothing of the
 * engine's puzzles but the letters of a board, and no cmocka, so that the benchmark can use it too. */
#ifndef MAZEBOUND_TESTS_SUPPORT_PUZZLE_ORACLE_H
#define MAZEBOUND_TESTS_SUPPORT_PUZZLE_ORACLE_H

#include "engine/levels/puzzle/hunt.h"

typedef struct {
    char kind; /* '@', 'Z' or 'R'; '\0' for none */
    uint8_t row;
    uint8_t column;
} Figure;

enum { TABLEAU_FIGURES = 5 };

/* The map has "#._CE", and '*' for paint. The first figure is the player. */
typedef struct {
    uint8_t rows;
    uint8_t columns;
    uint8_t pots;
    Figure figures[TABLEAU_FIGURES];
    char map[PUZZLE_MAX_ROWS * PUZZLE_MAX_COLUMNS + 1];
} Tableau;

Tableau tableau_of(const Puzzle *puzzle);

/* Plays one of "LURDW". The answer is 'b' for blocked, 'c' for caught, 'w' for won, or '.'. */
char tableau_play(Tableau *tableau, char letter);

/* 0 if nothing wins. */
int32_t tableau_par(const Tableau *tableau);

/* The pars with a piece gone. Pieces are counted in reading order. */
int32_t tableau_par_alone(Tableau tableau);
int32_t tableau_par_without_hunter(Tableau tableau, int32_t hunter);
int32_t tableau_par_without_coin(Tableau tableau, int32_t coin);
int32_t tableau_par_without_pot(Tableau tableau);

/* What keeps the tableau from its tier, in words, or NULL. */
const char *tableau_tier_fault(const Tableau *tableau, int32_t tier);

/* A bot looks three turns ahead, shuns a catch, heads for the nearest coin or else the exit, and draws lots
 * between equal turns. It has 100 turns. */
bool tableau_bot_wins(Tableau tableau, uint64_t seed);

#endif
