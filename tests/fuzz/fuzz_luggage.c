/* What comes from another computer: files of all progress, and links. Neither may name a file of its own
 * choice. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/support/fuzzing.h"
#include "store/link.h"
#include "store/luggage.h"

static void check_link(const char *text)
{
    LinkFlags flags;
    Failure failure;
    const char *link = link_find(text);
    if (link != NULL && link_read(&flags, link, &failure)) {
        for (int32_t i = 0; i < flags.count; i++) {
            REQUIRE(strncmp(flags.words[i], "--", 2) == 0 && flags.words[i][2] != '\0');
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = text_of(data, size);
    check_link(text);
    /* With no folder, the first write fails. */
    Unpacker unpacker = {.source.stream = size > 0 ? fmemopen(text, size, "rb") : NULL};
    Failure failure;
    Work work = WORK_GOES_ON;
    while (work == WORK_GOES_ON) {
        work = luggage_unpack_step(&unpacker, &(int32_t){0}, &failure);
    }
    if (work == WORK_FAILED) {
        require_message(&failure);
    }
    for (int32_t i = 0; i < unpacker.parcels.count; i++) {
        const Parcel *parcel = &unpacker.parcels.items[i];
        const char *slash = strchr(parcel->name, '/');
        REQUIRE(parcel->start + parcel->size <= unpacker.size && strpbrk(parcel->name, "\\:") == NULL);
        REQUIRE(slash == NULL || (slash > parcel->name && slash[1] != '.' && strchr(slash + 1, '/') == NULL));
    }
    luggage_unpack_free(&unpacker);
    free(text);
    return 0;
}
