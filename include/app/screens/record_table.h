/* The columns of the records screen, drawn over the rows of its menu. */
#ifndef MAZEBOUND_APP_SCREENS_RECORD_TABLE_H
#define MAZEBOUND_APP_SCREENS_RECORD_TABLE_H
#include "render/text.h"
#include "store/record.h"

/* Finished runs on a supply of light have their depth and light in place of stars and hints. */
void draw_record_captions(Ui *ui, Rect row, const Record *first);

/* `place` counts from 1. */
void draw_record(Ui *ui, Rect row, const Record *record, int32_t place, bool selected);

#endif
