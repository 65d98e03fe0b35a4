/* Puzzle codes. The check would turn nearly every input away, so each is also made into digits that pass it.
 */
#include <stdlib.h>
#include <string.h>

#include "fuzz/support/fuzzing.h"
#include "store/puzzle_text.h"

static const char DIGITS[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
enum { BASE = sizeof DIGITS - 1, CHECK_DIGITS = 3, CHECK_PRIME = 29789, MOST_DIGITS = 200 };

static void try_code(const char *text)
{
    Puzzle puzzle;
    Failure failure;
    if (!puzzle_code_read(&puzzle, text, &failure)) {
        require_message(&failure);
        return;
    }
    Page page;
    puzzle_file_write(page_open(&page), &puzzle);
    page_close(&page);
    Puzzle copy;
    REQUIRE(puzzle_file_parse(&copy, page.bytes, page.size, "copy", &failure));
    REQUIRE(strcmp(puzzle_code_write(&copy).text, puzzle_code_write(&puzzle).text) == 0);
    free(page.bytes);
}

static void try_with_right_check(const uint8_t *data, size_t size)
{
    char text[MOST_DIGITS + 1] = "";
    const size_t count = size < MOST_DIGITS ? size : MOST_DIGITS;
    int32_t rest = 0;
    for (size_t i = 0; i < count; i++) {
        const char *known = memchr(DIGITS, data[i], BASE);
        const int32_t given = known != NULL ? (int32_t)(known - DIGITS) : data[i] % BASE;
        const int32_t digit = i + CHECK_DIGITS < count ? given : 0;
        text[i] = DIGITS[digit];
        rest = (rest * BASE + digit) % CHECK_PRIME;
    }
    int32_t check = (CHECK_PRIME - rest) % CHECK_PRIME;
    for (size_t i = count; i > 0 && check > 0; check /= BASE) {
        text[--i] = DIGITS[check % BASE];
    }
    try_code(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = text_of(data, size);
    try_code(text);
    free(text);
    try_with_right_check(data, size);
    return 0;
}
