#include "render/geometry.h"

#include <math.h>

Rect rect_cut_top(Rect *area, int32_t height)
{
    const Rect strip = {area->x, area->y, area->width, clamp_int(height, 0, area->height)};
    area->y += strip.height;
    area->height -= strip.height;
    return strip;
}

Rect rect_cut_bottom(Rect *area, int32_t height)
{
    const int32_t taken = clamp_int(height, 0, area->height);
    area->height -= taken;
    return (Rect){area->x, rect_bottom(*area), area->width, taken};
}

Rect rect_cut_left(Rect *area, int32_t width)
{
    const Rect strip = {area->x, area->y, clamp_int(width, 0, area->width), area->height};
    area->x += strip.width;
    area->width -= strip.width;
    return strip;
}

Rect rect_cut_right(Rect *area, int32_t width)
{
    const int32_t taken = clamp_int(width, 0, area->width);
    area->width -= taken;
    return (Rect){rect_right(*area), area->y, taken, area->height};
}

int32_t round_to_pixel(float value)
{
    return (int32_t)floorf(value + 0.5F);
}

Colour colour_mix(Colour from, Colour to, float progress)
{
    const uint32_t share = (uint32_t)(clamp_unit(progress) * 256);
    /* Every other channel has room for its product, so two are mixed at once. */
    const uint32_t red_blue = (from & 0xFF00FF) * (256 - share) + (to & 0xFF00FF) * share;
    const uint32_t alpha_green = (from >> 8 & 0xFF00FF) * (256 - share) + (to >> 8 & 0xFF00FF) * share;
    return (red_blue >> 8 & 0xFF00FF) | (alpha_green & 0xFF00FF00);
}

Colour colour_fade(Colour colour, float opacity)
{
    return colour_mix(colour & 0xFFFFFF, colour, opacity);
}

static float luminance(Colour colour)
{
    static const float WEIGHTS[] = {0.0722F, 0.7152F, 0.2126F}; /* of blue, green and red */
    float sum = 0;
    for (int32_t i = 0; i < COUNT_OF(WEIGHTS); i++) {
        const float value = (float)(colour >> (8 * i) & 0xFF) / 255;
        sum += WEIGHTS[i] * (value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F));
    }
    return sum;
}

float colour_contrast(Colour a, Colour b)
{
    const float ratio = (luminance(a) + 0.05F) / (luminance(b) + 0.05F);
    return fmaxf(ratio, 1 / ratio);
}
