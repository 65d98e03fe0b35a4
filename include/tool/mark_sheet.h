/* Prints marks as they are made. A file's name stays text in every format, whatever its bytes. */
#ifndef MAZEBOUND_TOOL_MARK_SHEET_H
#define MAZEBOUND_TOOL_MARK_SHEET_H

#include "tool/marking.h"

typedef enum { SHEET_TEXT, SHEET_CSV, SHEET_JSON, SHEET_FORMAT_COUNT } SheetFormat;

bool flag_read_sheet_format(const char *text, void *target, Failure *failure); /* SheetFormat */

void mark_sheet_begin(SheetFormat format);
void mark_sheet_add(SheetFormat format, const char *name, const Mark *mark, bool is_last);
void mark_sheet_end(SheetFormat format);

#endif
