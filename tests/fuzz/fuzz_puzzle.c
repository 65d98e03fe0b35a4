/* Puzzle files. Whatever is read must come back the same from its own file and from its code. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/support/fuzzing.h"
#include "store/puzzle_text.h"

static Page file_of(const Puzzle *puzzle)
{
    Page page;
    puzzle_file_write(page_open(&page), puzzle);
    page_close(&page);
    return page;
}

static void require_same_file(const Page *page, const Puzzle *puzzle)
{
    const Page other = file_of(puzzle);
    REQUIRE(pages_match(page, &other));
    free(other.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Puzzle puzzle;
    Puzzle copy;
    Failure failure;
    if (!puzzle_file_parse(&puzzle, (const char *)data, size, "puzzle", &failure)) {
        require_message(&failure);
        return 0;
    }
    REQUIRE(is_printable(puzzle.title));
    const Page page = file_of(&puzzle);
    REQUIRE(puzzle_file_is_one(page.bytes, page.size));
    REQUIRE(puzzle_file_parse(&copy, page.bytes, page.size, "copy", &failure));
    require_same_file(&page, &copy);
    REQUIRE(puzzle_code_read(&copy, puzzle_code_write(&puzzle).text, &failure));
    memcpy(copy.title, puzzle.title, sizeof copy.title);
    require_same_file(&page, &copy);
    free(page.bytes);
    return 0;
}
