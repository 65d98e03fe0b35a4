/* Text that stays inside the room it is given. */
#ifndef MAZEBOUND_RENDER_TEXT_H
#define MAZEBOUND_RENDER_TEXT_H

#include "engine/clock.h"
#include "render/ui.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

int32_t text_width(Font font, const char *text);

/* The largest size up to the font's own at which so many characters fit, though never an unreadable one. */
Font font_to_fit(Font font, int32_t characters, int32_t width);

/* One line, centred in the room's height. It shrinks to fit, and as a last resort ends in an ellipsis.
 * Returns where it lies. */
Rect draw_text(Ui *ui, Rect room, Align align, Font font, Colour colour, const char *text);

/* Draws at the left of `*room`, and cuts the text and a gap off it. */
void draw_text_and_advance(Ui *ui, Rect *room, Font font, Colour colour, const char *text, int32_t gap);

/* Lines broken at spaces and newlines, from the top of the room, shrinking until they fit its height. */
void draw_paragraph(Ui *ui, Rect room, Align align, Font font, Colour colour, const char *text);
int32_t paragraph_height(Font font, int32_t width, const char *text);

#endif
