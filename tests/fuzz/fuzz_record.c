/* The names of saved games, a line each. One that is read is written the same, and can be shown and ranked.
 */
#include <stdlib.h>
#include <string.h>

#include "fuzz/support/fuzzing.h"
#include "store/saves.h"

enum { MOST_RECORDS = 3, LINE_CAPACITY = 256 };

static void check_record(const Record *record, const char *name, size_t length)
{
    const RecordName written = record_name(record);
    REQUIRE(strlen(written.text) == length && memcmp(written.text, name, length) == 0);
    REQUIRE(strpbrk(written.text, "/\\:") == NULL);
    REQUIRE(record->order == 0 || strspn(written.text, "0123456789abcdefghijklmnopqrstuvwxyz_.") == length);
    char line[LINE_CAPACITY];
    record_write_line(record, line, sizeof line);
    REQUIRE(is_printable(line));
    REQUIRE(is_printable(record_pace(record).text));
    REQUIRE(strlen(record_date(record).text) == strlen("2026-12-25"));
}

/* qsort may do anything with an order that contradicts itself. */
static void check_order(const Record *a, const Record *b, const Record *c)
{
    REQUIRE(!record_is_after(a, b) || !record_is_after(b, a));
    REQUIRE(record_compare(a, b) == -record_compare(b, a));
    REQUIRE(record_compare(a, b) > 0 || record_compare(b, c) > 0 || record_compare(a, c) <= 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = text_of(data, size);
    Record records[MOST_RECORDS];
    int32_t count = 0;
    for (const char *line = strtok(text, "\n"); line != NULL && count < MOST_RECORDS;
         line = strtok(NULL, "\n")) {
        const char *rest = record_read_name(&records[count], line);
        if (rest != NULL) {
            check_record(&records[count++], line, (size_t)(rest - line));
        }
    }
    for (int32_t i = 0; i < count; i++) {
        check_order(&records[i], &records[(i + 1) % count], &records[(i + 2) % count]);
    }
    free(text);
    return 0;
}
