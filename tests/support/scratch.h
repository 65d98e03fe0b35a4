/* A folder of the test's own, emptied on request and removed when the test program ends. */
#ifndef MAZEBOUND_TESTS_SUPPORT_SCRATCH_H
#define MAZEBOUND_TESTS_SUPPORT_SCRATCH_H

/* The path of a file in it, good until the fourth call after this one. "" names the folder. */
const char *scratch_path(const char *name);
void scratch_clear(void);

/* Both return the file's path or its text, good until the next call. */
const char *scratch_write(const char *name, const char *text);
const char *scratch_read(const char *name);

#endif
