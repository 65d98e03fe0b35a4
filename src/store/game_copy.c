#include "store/saves.h"

#include <string.h>

#include "base/array.h"

/* Puts the tries and entries of `from`, less the first so many, after those that `to` has. */
static bool append_play(Game *to, const Game *from, int32_t skipped_tries, int32_t skipped_entries)
{
    const int32_t try_count = from->try_count - skipped_tries;
    const int32_t entry_count = from->entry_count - skipped_entries;
    Try *tries = array_reserve(to->tries, &to->try_capacity, to->try_count + try_count, sizeof(Try));
    to->tries = tries != NULL ? tries : to->tries;
    Entry *entries =
        array_reserve(to->entries, &to->entry_capacity, to->entry_count + entry_count + 1, sizeof(Entry));
    to->entries = entries != NULL ? entries : to->entries;
    if (tries == NULL || entries == NULL) {
        return false;
    }
    memcpy(tries + to->try_count, from->tries + skipped_tries, (size_t)try_count * sizeof(Try));
    if (entry_count > 0) {
        memcpy(entries + to->entry_count, from->entries + skipped_entries,
               (size_t)entry_count * sizeof(Entry));
    }
    to->try_count += try_count;
    to->entry_count += entry_count;
    to->setup = from->setup;
    to->pace = from->pace;
    to->state = from->state;
    return true;
}

bool game_changes_take(GameChanges *changes, const Game *game, SavePoint since)
{
    /* The try that was being played has changed since, so it goes again. */
    *changes = (GameChanges){.first_try = max_int(since.tries - 1, 0), .first_entry = since.entries};
    return append_play(&changes->game, game, changes->first_try, changes->first_entry);
}

bool game_copy_update(Game *copy, const GameChanges *changes)
{
    if (copy->try_count < changes->first_try || copy->entry_count < changes->first_entry) {
        return false;
    }
    copy->try_count = changes->first_try;
    copy->entry_count = changes->first_entry;
    return append_play(copy, &changes->game, 0, 0);
}
