/* A student's answers to every task of `mazetool grade`, right or with one bug. It shares no code with the
 * project. With STUDENT_MAIN it is a whole program: student TASK [BUG]. */
#ifndef MAZEBOUND_TESTS_SUPPORT_STUDENT_H
#define MAZEBOUND_TESTS_SUPPORT_STUDENT_H

#include <stdint.h>

enum { STUDENT_OUTPUT = 1 << 14 };

/* `bug` is "" for none. `luck` sets the order of the neighbours, and seeds the boards. */
void student_answer(const char *task, const char *bug, uint32_t luck, const char *input,
                    char output[STUDENT_OUTPUT]);

#endif
