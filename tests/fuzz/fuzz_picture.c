/* PNG mazes. What is read must be sound, and no larger than the picture says that it is. */
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "fuzz/support/fuzzing.h"
#include "toolkit/read.h"

enum { SIGNATURE_BYTES = 8, WORD = 4, CHUNK_FRAME = 3 * WORD, WIDTH_AT = 16, HEIGHT_AT = 20, BYTE_BITS = 8 };

static uint32_t word_at(const uint8_t *at)
{
    uint32_t word = 0;
    for (int32_t i = 0; i < WORD; i++) {
        word = word << BYTE_BITS | at[i];
    }
    return word;
}

/* Otherwise nearly every change would be refused at once. A chunk is a length, a type, data and a checksum.
 */
static void repair_checksums(uint8_t *bytes, size_t size)
{
    for (size_t at = SIGNATURE_BYTES;
         at + CHUNK_FRAME <= size && word_at(bytes + at) <= size - at - CHUNK_FRAME;) {
        const uint32_t length = word_at(bytes + at);
        uLong sum = crc32(0, bytes + at + WORD, length + WORD);
        at += CHUNK_FRAME + length;
        for (size_t i = 1; i <= WORD; i++, sum >>= BYTE_BITS) {
            bytes[at - i] = (uint8_t)sum;
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < HEIGHT_AT + WORD) {
        return 0;
    }
    uint8_t *bytes = malloc(size);
    REQUIRE(bytes != NULL);
    memcpy(bytes, data, size);
    memcpy(bytes, "\x89PNG\r\n\x1A\n", SIGNATURE_BYTES);
    repair_checksums(bytes, size);
    MazeFile file;
    Failure failure;
    if (maze_file_parse(&file, (const char *)bytes, size, "picture", (MazeReading){0}, &failure)) {
        const Maze *maze = &file.maze;
        REQUIRE(file.family == FAMILY_PICTURE && !maze->in_rooms);
        REQUIRE(memcmp(bytes + WIDTH_AT - WORD, "IHDR", WORD) != 0 ||
                ((uint32_t)maze->grid.columns <= word_at(bytes + WIDTH_AT) &&
                 (uint32_t)maze->grid.rows <= word_at(bytes + HEIGHT_AT)));
        REQUIRE(file.missing_ends.text[0] != '\0' ||
                (grid_is_floor(&maze->grid, maze->start) && maze->goals.count == 1 &&
                 grid_is_floor(&maze->grid, maze->goals.cells[0])));
        maze_free(&file.maze);
    } else {
        require_message(&failure);
    }
    free(bytes);
    return 0;
}
