/* Hashes and random numbers, the same on every machine. */
#ifndef MAZEBOUND_BASE_RANDOM_H
#define MAZEBOUND_BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* A quick 64-bit hash for noticing changes. It is no defence against someone who wants a collision. */

/* The same on every platform. Recorded games hold checksums made with it, so it must never change. */
static inline uint64_t hash_add(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U + 1;
    return hash ^ hash >> 29;
}

/* Depends on the platform's byte order: for use within one run only. */
static inline uint64_t hash_bytes(uint64_t hash, const void *data, size_t size)
{
    const unsigned char *bytes = data;
    uint64_t word = 0;
    for (; size >= sizeof word; bytes += sizeof word, size -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = hash_add(hash, word);
    }
    for (size_t i = 0; i < size; i++) {
        hash = hash_add(hash, bytes[i]);
    }
    return hash;
}

/* random.c: Seeded randomness (SplitMix64), the same on every platform.
 *
 * C leaves the order of a call's arguments, and of an initialiser's, to the compiler. Never draw twice in
 * one expression, or gcc and clang will make different boards. */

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
