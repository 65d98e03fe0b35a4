/* Saving and exporting the Lab's maze or puzzle, after asking before a file is replaced. */
#ifndef MAZEBOUND_APP_LAB_SAVE_H
#define MAZEBOUND_APP_LAB_SAVE_H

#include "app/lab/files.h"

/* A menu action, whose value is a SaveAs. */
void lab_choose_save(Screen *screen, int32_t save_as);

#endif
