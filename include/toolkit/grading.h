/* Grading programs: the tasks, their cases, and what is made of a program's run. docs/mazetool.md has the
 * rules. */
#ifndef MAZEBOUND_TOOLKIT_GRADING_H
#define MAZEBOUND_TOOLKIT_GRADING_H

#include "system/process.h"
#include "toolkit/marking.h"

#define ANSWER_LABEL "Answer:"

enum { CASE_COUNT = 12 };

/* task.c: A task is a homework. Its cases are drawn from a seed, each built to defeat one known bug. */

typedef struct Task Task;

typedef struct {
    const char *name; /* says what it tries; also good as a file's name */
    char input[PROCESS_MAX_INPUT];
    Maze maze;      /* for a board that the program makes, only the grid's size */
    int32_t given;  /* K, or the percentage of walls */
    int32_t wanted; /* the count, or the shortest length that K is held against */
} Case;

typedef struct {
    const Task *task;
    uint64_t seed;
    Case cases[CASE_COUNT];
} Exam;

bool flag_read_task(const char *text, void *target, Failure *failure); /* const Task * */

/* False when memory runs out. The caller frees the exam in any case. */
bool exam_make(Exam *exam, const Task *task, uint64_t seed);
void exam_free(Exam *exam);

/* Whether a file that begins with these bytes is a case's input. */
bool case_is_one(const char *bytes, size_t size);

/* verdict.c: Judges a run. Threads may share an exam. */

typedef enum { CASE_OK, CASE_WRONG, CASE_CRASH, CASE_TIMEOUT, CASE_NO_ANSWER } CaseVerdict;

typedef struct {
    CaseVerdict verdict;
    Message reason; /* empty if it is ok */
    char *answer;   /* the line, with its label, or NULL; the caller frees it */
} Result;

/* Changes the run's texts. `milliseconds` was its limit. */
Result exam_judge(const Exam *exam, int32_t number, Run *run, int32_t milliseconds);

/* report.c: Prints results. In JSON they are Gradescope's results.json. */

typedef struct {
    char *name; /* NULL outside a class */
    Result results[CASE_COUNT];
} Student;

int32_t student_score(const Student *student);

void report_cases(const MarkSheet *sheet, const Exam *exam, const Student *student);

/* As text or CSV. */
void report_class(const MarkSheet *sheet, const Exam *exam, const Student *students, int32_t count);

/* Whether a file that begins with these bytes is a report, of either kind and in any format. */
bool report_is_one(const char *bytes, size_t size);

#endif
