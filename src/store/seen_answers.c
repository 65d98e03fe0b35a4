#include "store/saves.h"

#include <inttypes.h>

#include "base/text.h"
#include "system/system.h"

static Label place_of(const Board *board)
{
    return label_of("seen/%016" PRIx64, board->checksum);
}

void seen_answers_add(SeenAnswers *seen, const Board *board)
{
    Path path;
    Failure failure;
    seen->latest = board->checksum;
    FILE *file = data_folder_prepare(seen->folder, place_of(board).text, &path, &failure)
                     ? system_open(path.text, "wb")
                     : NULL;
    if (file != NULL) {
        fclose(file);
    }
}

bool seen_answers_have(const SeenAnswers *seen, const Board *board)
{
    return seen->latest == board->checksum ||
           (data_folder_is_known(seen->folder) &&
            system_exists(data_folder_path(seen->folder, place_of(board).text).text));
}
