/* Seeded randomness (SplitMix64), the same on every platform.
 *
 * C leaves the order of a call's arguments, and of an initialiser's, to the compiler. Never draw twice in
 * one expression, or gcc and clang will make different boards. */
#ifndef MAZEBOUND_BASE_RANDOM_H
#define MAZEBOUND_BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

/* Probabilities are whole thousandths. */
enum { PERMILLE = 1000 };

typedef struct {
    uint64_t state;
} Random;

/* Scrambles two numbers into one: a seed and a label give the seed of an independent stream. */
uint64_t random_mix(uint64_t seed, uint64_t label);

uint64_t random_next(Random *random);

/* 0 to bound - 1, each equally likely. The bound must be positive. */
int32_t random_below(Random *random, int32_t bound);

/* low to high, both included. */
int32_t random_between(Random *random, int32_t low, int32_t high);

bool random_chance(Random *random, int32_t permille);
void random_shuffle(Random *random, int32_t *items, int32_t count);

#endif
