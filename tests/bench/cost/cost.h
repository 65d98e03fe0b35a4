/* The parts of bench_cost. Each prints its figures, and returns whether they meet their targets. */
#ifndef MAZEBOUND_TESTS_BENCH_COST_COST_H
#define MAZEBOUND_TESTS_BENCH_COST_COST_H
#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* The most memory that the game may take at 1280x720. */
enum { MOST_MIB = 35 };

/* These two run the real program. */
bool measure_start(void);
bool measure_waiting(void);

/* These two run the real loop in this process, on a simulated clock. */
bool measure_frames(void);
bool measure_hour(void);

/* A line of the process's status in /proc, such as "VmHWM:". */
double memory_mib(pid_t process, const char *field);

/* Ends a line of figures, and returns `met`. */
bool verdict(bool met);

#endif
