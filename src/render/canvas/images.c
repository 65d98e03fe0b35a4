/* A hash table with chaining. Marks point into the images until the frame is painted, so none is freed during
 * a frame, and then only those that the last frame did without. */
#include "render/canvas.h"

#include <stdlib.h>

struct KeptImage {
    KeptImage *next;
    bool used; /* since the last trim */
    Image image;
    Colour pixels[];
};

static size_t bytes_of(const Image *image)
{
    return sizeof(KeptImage) + (size_t)image->width * (size_t)image->height * sizeof(Colour);
}

const Image *images_get(Images *images, Image wanted, ImageMaker make, const void *recipe)
{
    KeptImage **chain = &images->chains[wanted.key % IMAGE_CHAINS];
    KeptImage *kept = *chain;
    while (kept != NULL && kept->image.key != wanted.key) {
        kept = kept->next;
    }
    if (kept == NULL) {
        kept = calloc(1, bytes_of(&wanted));
        if (kept == NULL) {
            return NULL;
        }
        kept->next = *chain;
        kept->image = wanted;
        kept->image.pixels = kept->pixels;
        *chain = kept;
        images->bytes += bytes_of(&wanted);
        make(&(Bitmap){kept->pixels, wanted.width, wanted.height}, recipe);
    }
    kept->used = true;
    return &kept->image;
}

void images_trim(Images *images, size_t budget)
{
    for (int32_t i = 0; i < IMAGE_CHAINS; i++) {
        for (KeptImage **link = &images->chains[i]; *link != NULL;) {
            KeptImage *kept = *link;
            if (kept->used || images->bytes <= budget) {
                kept->used = false;
                link = &kept->next;
            } else {
                *link = kept->next;
                images->bytes -= bytes_of(&kept->image);
                free(kept);
            }
        }
    }
}

void images_free(Images *images)
{
    while (images->bytes > 0) {
        images_trim(images, 0);
    }
}
