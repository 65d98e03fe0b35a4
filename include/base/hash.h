/* A quick 64-bit hash for noticing changes. It is no defence against someone who wants a collision. */
#ifndef MAZEBOUND_BASE_HASH_H
#define MAZEBOUND_BASE_HASH_H

#include <stdint.h>
#include <string.h>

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

#endif
