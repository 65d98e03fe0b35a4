/* What a large folder of saves costs: reading it, which a job does, and the most that a frame waits for it.
 */
#include <inttypes.h>

#include "base/array.h"
#include "store/saves.h"
#include "timing.h"

/* Wins in the book, which the records have most to thin out. Only headers are read, so notes will do. */
static void write_saves(const DataFolder *folder, uint64_t first, uint64_t end)
{
    for (uint64_t i = first; i < end; i++) {
        const Record record = {.saved_ms = i + 1,
                               .game = random_mix(i, 1),
                               .mode = MODE_BOOK,
                               .won = 1,
                               .seed = i % BOOK_PUZZLES + 1,
                               .first_level = 1,
                               .stars = i % ALL_STARS + 1,
                               .moves = i % 97,
                               .par = 9,
                               .order = i + 1,
                               .is_note = 1};
        Path path;
        Failure failure;
        FILE *file = data_folder_prepare(folder, message_of("games/%" PRIu64, i).text, &path, &failure)
                         ? system_open(path.text, "wb")
                         : NULL;
        if (file == NULL) {
            exit(EXIT_FAILURE);
        }
        replay_write_save(file, NULL, &record);
        fclose(file);
    }
}

static void measure(const DataFolder *folder)
{
    const Game none = {0};
    Autosave autosave = {.folder = folder};
    clock_t began = clock();
    free(autosave_list(&autosave, &none).items);
    printf("%d saves: read in %.0f ms", autosave.records.count, timing_since(began));
    began = clock();
    Records records = autosave_list(&autosave, &none);
    records_thin_out(&records);
    printf("; the records open in %.1f ms\n", timing_since(began));
    free(records.items);
    autosave_free(&autosave);
}

int main(int argc, char **argv)
{
    static const uint64_t COUNTS[] = {0, 4000, 40000};
    if (argc != 2 || system_exists(argv[1])) {
        fputs("usage: bench_saves NEW-FOLDER\n", stderr);
        return EXIT_FAILURE;
    }
    DataFolder folder;
    data_folder_locate(&folder, argv[1]);
    for (int32_t i = 1; i < COUNT_OF(COUNTS); i++) {
        write_saves(&folder, COUNTS[i - 1], COUNTS[i]);
        measure(&folder);
    }
    return EXIT_SUCCESS;
}
