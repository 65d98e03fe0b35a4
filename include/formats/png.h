/* Writes a picture as a PNG that any viewer opens. It is not compressed. */
#ifndef MAZEBOUND_FORMATS_PNG_H
#define MAZEBOUND_FORMATS_PNG_H

#include <stdint.h>
#include <stdio.h>

/* `pixels` are 0xRRGGBB, row after row. A row must fit one of deflate's blocks, so `width` is 1 to 21,844.
 * The caller asks ferror. */
void png_write(FILE *out, const uint32_t *pixels, int32_t width, int32_t height);

#endif
