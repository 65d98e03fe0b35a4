/* Draws a demo's data structure as a row of items in its own order, and its pseudocode. */
#ifndef MAZEBOUND_RENDER_STRUCTURE_VIEW_H
#define MAZEBOUND_RENDER_STRUCTURE_VIEW_H

#include "lab/demo.h"
#include "render/ui.h"

int32_t structure_height(const Ui *ui);

/* Shows as many items as fit around the working end, and counts the rest. */
void draw_structure(Ui *ui, Rect room, const Structure *structure);

int32_t code_line_count(const DemoInfo *info);

/* Of a panel of that width which shows so many lines. */
int32_t code_height(const Ui *ui, const DemoInfo *info, int32_t width, int32_t lines);

/* Shows the lines around the lit one, if not all fit. `lit` may be -1. */
void draw_code(Ui *ui, Rect room, const DemoInfo *info, int32_t lit);

#endif
