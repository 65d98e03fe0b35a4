/* Starting a program: gives Windows the command line and the standard streams that Linux and macOS have. */
#ifndef MAZEBOUND_SYSTEM_START_H
#define MAZEBOUND_SYSTEM_START_H
#include <stdbool.h>

/* Call it first in main. Afterwards the arguments are UTF-8, redirected streams carry their bytes unchanged,
 * and a terminal takes UTF-8 and colours. False when memory runs out. */
bool system_start(int *argc, char ***argv);

#endif
