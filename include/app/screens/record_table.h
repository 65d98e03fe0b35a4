/* The columns of the records screen, drawn over the rows of its menu. */
#ifndef MAZEBOUND_APP_SCREENS_RECORD_TABLE_H
#define MAZEBOUND_APP_SCREENS_RECORD_TABLE_H
#include "render/text.h"
#include "store/record.h"

/* Which columns there are. */
typedef enum { TABLE_OF_GAMES, TABLE_OF_CAMPAIGNS, TABLE_OF_PUZZLES, TABLE_OF_RUNS, TABLE_COUNT } RecordTable;

void draw_record_captions(Ui *ui, Rect row, RecordTable table);

/* `place` counts from 1. */
void draw_record(Ui *ui, Rect row, RecordTable table, const Record *record, int32_t place, bool selected);

#endif
