/* The old names of saved games, a line each. One that is read can be shown, ranked and named anew. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/support/fuzzing.h"
#include "store/saves.h"

enum { MOST_RECORDS = 3, LINE_CAPACITY = 256 };

static void check_record(Record *record)
{
    saved_games_name(record, 0);
    REQUIRE(strspn(record->file, "0123456789abcdefghijklmnopqrstuvwxyz-.") == strlen(record->file));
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
        if (old_name_read(&records[count], line)) {
            check_record(&records[count++]);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        check_order(&records[i], &records[(i + 1) % count], &records[(i + 2) % count]);
    }
    free(text);
    return 0;
}
