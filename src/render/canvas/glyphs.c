#include "render/canvas.h"

#include <stdlib.h>

#include "base/random.h"

enum { OPENING_SIZE = 16, MAX_CACHED_BYTES = 2 << 20 };

bool glyphs_open(Glyphs *glyphs, Failure *failure)
{
    *glyphs = (Glyphs){.face_sizes = {OPENING_SIZE, OPENING_SIZE}};
    if (TTF_Init() == 0) {
        glyphs->faces[0] =
            TTF_OpenFontRW(SDL_RWFromConstMem(FONT_REGULAR, FONT_REGULAR_SIZE), 1, OPENING_SIZE);
        glyphs->faces[1] = TTF_OpenFontRW(SDL_RWFromConstMem(FONT_BOLD, FONT_BOLD_SIZE), 1, OPENING_SIZE);
    }
    if (glyphs->faces[0] == NULL || glyphs->faces[1] == NULL) {
        failure_set(failure, "cannot load the typeface: %s", TTF_GetError());
        glyphs_close(glyphs);
        return false;
    }
    TTF_SetFontHinting(glyphs->faces[0], TTF_HINTING_LIGHT);
    TTF_SetFontHinting(glyphs->faces[1], TTF_HINTING_LIGHT);
    return true;
}

static void forget_all(Glyphs *glyphs)
{
    for (int32_t i = 0; i < GLYPH_SLOTS; i++) {
        free(glyphs->slots[i].coverage);
        glyphs->slots[i] = (Glyph){0};
    }
    glyphs->count = 0;
    glyphs->bytes = 0;
}

void glyphs_close(Glyphs *glyphs)
{
    forget_all(glyphs);
    for (int32_t i = 0; i < COUNT_OF(glyphs->faces); i++) {
        TTF_CloseFont(glyphs->faces[i]);
        glyphs->faces[i] = NULL;
    }
    TTF_Quit();
}

void glyphs_trim(Glyphs *glyphs)
{
    if (glyphs->count > GLYPH_SLOTS / 2 || glyphs->bytes > MAX_CACHED_BYTES) {
        forget_all(glyphs);
    }
}

static uint8_t coverage_at(const SDL_Surface *surface, int32_t x, int32_t y)
{
    return ((const uint8_t *)surface->pixels)[y * surface->pitch + x];
}

static Rect inked_part(const SDL_Surface *surface)
{
    int32_t left = surface->w;
    int32_t right = 0;
    int32_t top = surface->h;
    int32_t bottom = 0;
    for (int32_t y = 0; y < surface->h; y++) {
        for (int32_t x = 0; x < surface->w; x++) {
            if (coverage_at(surface, x, y) != 0) {
                left = min_int(left, x);
                right = max_int(right, x + 1);
                top = min_int(top, y);
                bottom = y + 1;
            }
        }
    }
    return (Rect){left, top, right - left, bottom - top};
}

static void rasterise(Glyph *glyph, TTF_Font *face, uint32_t character)
{
    /* A shaded glyph has a byte a pixel, which is its coverage. */
    SDL_Surface *surface =
        TTF_RenderGlyph32_Shaded(face, character, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    const Rect ink = surface != NULL ? inked_part(surface) : (Rect){0};
    glyph->coverage = rect_is_empty(ink) ? NULL : array_new(ink.width * ink.height, 1);
    if (glyph->coverage != NULL) {
        for (int32_t i = 0; i < ink.width * ink.height; i++) {
            glyph->coverage[i] = coverage_at(surface, ink.x + i % ink.width, ink.y + i / ink.width);
        }
        glyph->ink = (Rect){ink.x, ink.y - TTF_FontAscent(face), ink.width, ink.height};
    }
    SDL_FreeSurface(surface);
}

const Glyph *glyphs_get(Glyphs *glyphs, Font font, uint32_t character)
{
    const uint64_t key = (uint64_t)font.size << 33 | (uint64_t)font.bold << 32 | character;
    uint64_t slot = random_mix(key, 0) % GLYPH_SLOTS;
    while (glyphs->slots[slot].key != 0 && glyphs->slots[slot].key != key) {
        slot = (slot + 1) % GLYPH_SLOTS;
    }
    Glyph *glyph = &glyphs->slots[slot];
    if (glyph->key == 0 && font.size > 0 && glyphs->count < GLYPH_SLOTS - 1) {
        if (glyphs->face_sizes[font.bold] != font.size) {
            TTF_SetFontSize(glyphs->faces[font.bold], font.size);
            glyphs->face_sizes[font.bold] = font.size;
        }
        glyph->key = key;
        rasterise(glyph, glyphs->faces[font.bold], character);
        glyphs->count++;
        glyphs->bytes += (size_t)glyph->ink.width * (size_t)glyph->ink.height;
    }
    return glyph->coverage != NULL ? glyph : NULL;
}
