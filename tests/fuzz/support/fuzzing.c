#include "fuzz/support/fuzzing.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

void requirement_failed(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
    abort();
}

bool is_printable(const char *text)
{
    while (*text != '\0') {
        if (!utf8_is_printable(utf8_next(&text))) {
            return false;
        }
    }
    return true;
}

void require_message(const Failure *failure)
{
    REQUIRE(failure->message[0] != '\0');
    REQUIRE(is_printable(failure->message));
}

char *text_of(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);
    REQUIRE(text != NULL);
    return memcpy(text, data, size);
}

FILE *page_open(Page *page)
{
    page->stream = open_memstream(&page->bytes, &page->size);
    REQUIRE(page->stream != NULL);
    return page->stream;
}

void page_close(Page *page)
{
    REQUIRE(fclose(page->stream) == 0);
}

bool pages_match(const Page *a, const Page *b)
{
    return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}
