/* A worksheet as HTML that needs no other file, and prints a maze a page on A4 and on Letter. No text of the
 * user's goes into it. */
#ifndef MAZEBOUND_TOOL_WORKSHEET_PAGES_H
#define MAZEBOUND_TOOL_WORKSHEET_PAGES_H

#include <stdio.h>

#include "tool/worksheet/worksheet.h"

typedef enum { PAGES_SHEETS, PAGES_KEY } PagesKind;

/* False when memory runs out. It stops early when the stream fails, and the caller asks ferror. */
bool pages_write(FILE *out, const Worksheet *worksheet, PagesKind kind);

#endif
