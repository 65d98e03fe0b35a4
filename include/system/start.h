/* Starting a program: gives Windows the command line and the standard streams that Linux and macOS have. */
#ifndef MAZEBOUND_SYSTEM_START_H
#define MAZEBOUND_SYSTEM_START_H
#include <stdbool.h>
#include <stdio.h>

/* Call it first in main. Afterwards the arguments are UTF-8, redirected streams carry their bytes unchanged,
 * and a terminal takes UTF-8 and colours. False when memory runs out. */
bool system_start(int *argc, char ***argv);

/* Writes the text to stdout or stderr. A Windows program that was started by a double click has neither, and
 * then the text stands in a message box until that is closed. */
void system_tell(FILE *stream, const char *text);

#endif
