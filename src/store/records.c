#include "store/record.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

void records_add(Records *records, const Record *record)
{
    Record *items = array_reserve(records->items, &records->capacity, records->count + 1, sizeof *items);
    if (items != NULL) {
        records->items = items;
        items[records->count++] = *record;
    }
}

/* Of two copies of one game. */
static bool is_further(const Record *copy, const Record *other)
{
    if (record_is_finished(copy) != record_is_finished(other)) {
        return record_is_finished(copy);
    }
    if (!record_is_finished(copy) && copy->actions != other->actions) {
        return copy->actions > other->actions;
    }
    if (copy->is_note != other->is_note && copy->stars == other->stars) {
        return other->is_note;
    }
    return record_compare(copy, other) < 0;
}

static int compare_games(const void *first, const void *second)
{
    const Record *a = first;
    const Record *b = second;
    return (a->game > b->game) - (a->game < b->game);
}

void records_rank(Records *records)
{
    Record *items = records->items;
    if (items == NULL) {
        return;
    }
    qsort(items, (size_t)records->count, sizeof *items, compare_games);
    int32_t kept = 0;
    for (int32_t i = 0; i < records->count; i++) {
        if (!record_exists(&items[i])) {
            continue;
        }
        if (kept == 0 || items[kept - 1].game != items[i].game) {
            items[kept++] = items[i];
        } else if (is_further(&items[i], &items[kept - 1])) {
            items[kept - 1] = items[i];
        }
    }
    records->count = kept;
    qsort(items, (size_t)kept, sizeof *items, record_compare);
}

Record *records_find(const Records *records, uint64_t game)
{
    for (int32_t i = 0; i < records->count; i++) {
        if (records->items[i].game == game) {
            return &records->items[i];
        }
    }
    return NULL;
}

void records_remove(Records *records, uint64_t game)
{
    Record *found = records_find(records, game);
    if (found != NULL) {
        records->count--;
        memmove(found, found + 1, (size_t)(records->items + records->count - found) * sizeof *found);
    }
}

void records_put(Records *records, const Record *record)
{
    if (records_find(records, record->game) == NULL) {
        records_add(records, record);
    }
    Record *place = records_find(records, record->game);
    if (place == NULL || is_further(place, record)) {
        return;
    }
    for (; place > records->items && record_compare(record, place - 1) < 0; place--) {
        place[0] = place[-1];
    }
    for (; place + 1 < records->items + records->count && record_compare(place + 1, record) < 0; place++) {
        place[0] = place[1];
    }
    *place = *record;
}
