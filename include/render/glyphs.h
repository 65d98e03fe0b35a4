/* The compiled-in typeface, rasterised once for each character and size that the screen uses. */
#ifndef MAZEBOUND_RENDER_GLYPHS_H
#define MAZEBOUND_RENDER_GLYPHS_H

#include <SDL_ttf.h>

#include "base/failure.h"
#include "render/geometry.h"

typedef struct {
    int32_t size; /* in pixels */
    bool bold;
} Font;

/* The typeface is monospaced, so text is measured by counting. */
static inline int32_t font_advance(Font font)
{
    return (font.size * 3 + 2) / 5;
}
static inline int32_t font_cap_height(Font font)
{
    return (font.size * 73 + 50) / 100;
}
static inline int32_t font_line_height(Font font)
{
    return (font.size * 7 + 2) / 5;
}

typedef struct {
    uint64_t key; /* 0 in an empty slot */
    Rect ink;     /* relative to the pen on the baseline */
    uint8_t *coverage;
} Glyph;

enum { GLYPH_SLOTS = 2048 };

typedef struct {
    TTF_Font *faces[2]; /* regular and bold */
    int32_t face_sizes[2];
    int32_t count;
    size_t bytes;
    Glyph slots[GLYPH_SLOTS];
} Glyphs;

bool glyphs_open(Glyphs *glyphs, Failure *failure);
void glyphs_close(Glyphs *glyphs);

/* Good until the next glyphs_trim. NULL if there is nothing to draw. */
const Glyph *glyphs_get(Glyphs *glyphs, Font font, uint32_t character);

/* Between frames: forgets all glyphs once resizing has piled up too many. */
void glyphs_trim(Glyphs *glyphs);

/* The font files, from a source that the build writes. */
extern const unsigned char FONT_REGULAR[];
extern const unsigned char FONT_BOLD[];
extern const int FONT_REGULAR_SIZE;
extern const int FONT_BOLD_SIZE;

#endif
