/* Assertions about how a maze file is read. */
#ifndef MAZEBOUND_TESTS_SUPPORT_MAZE_READING_H
#define MAZEBOUND_TESTS_SUPPORT_MAZE_READING_H

#include "toolkit/read.h"

/* `picture` is the expected grid in # . S E and 2 to 9, with / between its rows. A start that is a goal too
 * shows as S.
 */
void assert_bytes_read_as(const char *bytes, size_t size, const char *walls, const char *picture);
void assert_reads_with(const char *text, MazeReading reading, const char *picture);
void assert_reads_as(const char *text, const char *picture);

void assert_bytes_refused(const char *bytes, size_t size, const char *cause);
void assert_refused(const char *text, const char *cause);

#endif
