/* Saving and exporting the Lab's maze or puzzle, after asking before a file is replaced. */
#ifndef MAZEBOUND_APP_LAB_SAVE_H
#define MAZEBOUND_APP_LAB_SAVE_H

#include "app/lab/files.h"

/* Saves the maze or the puzzle to its own file at once. It asks only for a name if there is none yet, or
 * before something in the file is lost. */
void lab_save(Screen *screen, SaveAs save_as);

/* Asks for a name. A menu action, whose value is a SaveAs. */
void lab_choose_save(Screen *screen, int32_t save_as);

#endif
