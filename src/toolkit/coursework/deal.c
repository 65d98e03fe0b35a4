/* Draws seeds, and passes over those whose maze is in the worksheet already. Nobody knows how many mazes an
 * algorithm can make at a given size, so the search gives up once it has spent a fixed effort on repeats. */
#include "base/array.h"
#include "base/random.h"
#include "toolkit/worksheet.h"

enum { MAX_REPEATED_SQUARES = 8000000 };

static bool make_maze(const Worksheet *worksheet, Sheet *sheet, Failure *failure)
{
    CarveSpec spec = worksheet->spec;
    spec.seed = sheet->seed;
    if (!worksheet->descent) {
        return maze_generate(&sheet->maze, &spec, failure);
    }
    Descent descent;
    if (!descent_make_single(&descent, spec.rows, spec.seed)) {
        return FAIL_NO_MEMORY(failure);
    }
    sheet->maze = (Maze){.grid = descent.grid, .start = descent.source};
    return cell_list_push(&sheet->maze.goals, descent.destination) || FAIL_NO_MEMORY(failure);
}

uint64_t sheet_fingerprint(const Maze *maze)
{
    const size_t area = (size_t)grid_area(&maze->grid);
    return hash_bytes(hash_bytes(0, maze->grid.tiles, area), maze->costs,
                      maze_costly_squares(maze) > 0 ? area : 0);
}

static bool is_repeat(const Worksheet *worksheet, const Sheet *sheet)
{
    for (const Sheet *earlier = worksheet->sheets; earlier < sheet; earlier++) {
        if (earlier->fingerprint == sheet->fingerprint) {
            return true;
        }
    }
    return false;
}

static bool too_few(const Worksheet *worksheet, int32_t found, Failure *failure)
{
    const CarveSpec *spec = &worksheet->spec;
    return FAIL(failure, "only %d different maze%s of %dx%d turned up, not %d: choose a %s", found,
                found == 1 ? "" : "s", spec->rows, spec->columns, worksheet->count,
                spec->loop_permille == PERMILLE ? "--loops below 1, which leaves some walls to differ"
                                                : "larger --size or a smaller --count");
}

bool worksheet_deal(Worksheet *worksheet, Failure *failure)
{
    worksheet->sheets = array_new(worksheet->count, sizeof(Sheet));
    if (worksheet->sheets == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    /* Counting up from the seed would give the worksheets of seeds 1 and 2 nearly the same mazes. */
    uint64_t seed = worksheet->spec.seed;
    Random seeds = {seed};
    int32_t repeated_squares = 0;
    for (int32_t dealt = 0; dealt < worksheet->count;) {
        if (repeated_squares > MAX_REPEATED_SQUARES) {
            return too_few(worksheet, dealt, failure);
        }
        Sheet *sheet = &worksheet->sheets[dealt];
        maze_free(&sheet->maze);
        *sheet = (Sheet){.number = dealt + 1, .seed = seed};
        if (!make_maze(worksheet, sheet, failure)) {
            return false;
        }
        const Grid *grid = &sheet->maze.grid;
        sheet->fingerprint = sheet_fingerprint(&sheet->maze);
        if (is_repeat(worksheet, sheet)) {
            repeated_squares += grid_area(grid);
        } else {
            dealt++;
        }
        seed = (uint64_t)random_below(&seeds, WORKSHEET_SEED_BOUND);
    }
    return true;
}

void worksheet_free(Worksheet *worksheet)
{
    for (int32_t i = 0; worksheet->sheets != NULL && i < worksheet->count; i++) {
        maze_free(&worksheet->sheets[i].maze);
    }
    free(worksheet->sheets);
    worksheet->sheets = NULL;
}
