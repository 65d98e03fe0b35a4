/* Seeded maps of about 512 by 512 with queries, for a benchmark that is given none. */
#ifndef MAZEBOUND_TESTS_BENCH_QUERIES_MAPS_H
#define MAZEBOUND_TESTS_BENCH_QUERIES_MAPS_H
#include <stdbool.h>

/* Writes NAME.map and NAME.queries into the folder for each kind of map. False if that fails. */
bool maps_write(const char *folder);

#endif
