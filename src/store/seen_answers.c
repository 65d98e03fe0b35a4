#include "store/saves.h"

#include <inttypes.h>

#include "base/array.h"
#include "base/text.h"
#include "system/system.h"

static Label place_of(uint64_t identity)
{
    return label_of("seen/%016" PRIx64, identity);
}

static bool was_added(const SeenAnswers *seen, uint64_t identity)
{
    for (int32_t i = 0; i < seen->count; i++) {
        if (seen->added[i] == identity) {
            return true;
        }
    }
    return false;
}

void seen_answers_add(SeenAnswers *seen, uint64_t identity)
{
    if (was_added(seen, identity)) {
        return;
    }
    uint64_t *added = array_reserve(seen->added, &seen->capacity, seen->count + 1, sizeof *added);
    if (added != NULL) {
        seen->added = added;
        added[seen->count++] = identity;
    }
    Path path;
    Failure failure;
    FILE *file = data_folder_prepare(seen->folder, place_of(identity).text, &path, &failure)
                     ? system_open(path.text, "wb")
                     : NULL;
    if (file != NULL) {
        fclose(file);
    }
}

bool seen_answers_have(const SeenAnswers *seen, uint64_t identity)
{
    return was_added(seen, identity) ||
           (data_folder_is_known(seen->folder) &&
            system_exists(data_folder_path(seen->folder, place_of(identity).text).text));
}

void seen_answers_add_try(SeenAnswers *seen, const Try *try)
{
    if (try->score.hints > 0 || try->inherited != FORFEIT_NONE || try_shows_answer(try)) {
        seen_answers_add(seen, board_identity(try->board));
    }
}
