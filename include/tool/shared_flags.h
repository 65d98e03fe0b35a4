/* Flags that several of mazetool's commands take, and the game does not. */
#ifndef MAZEBOUND_TOOL_SHARED_FLAGS_H
#define MAZEBOUND_TOOL_SHARED_FLAGS_H

#include "formats/flags.h"
#include "maze/carve.h"

typedef enum { OUTPUT_TEXT, OUTPUT_JSON, OUTPUT_SVG, OUTPUT_FORMAT_COUNT } OutputFormat;

bool flag_read_format(const char *text, void *target, Failure *failure); /* OutputFormat */

bool flag_read_algorithm(const char *text, void *target, Failure *failure); /* CarveAlgorithm */

/* ROWSxCOLUMNS, into the spec. */
bool carve_size_read(const char *text, int32_t max_side, CarveSpec *spec, Failure *failure);

/* The seed that was given, or else one that differs from run to run. */
uint64_t seed_given_or_new(SeedFlag seed);

#endif
