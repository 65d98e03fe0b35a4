/* Answers, and printed Descent mazes. A path that is read comes back the same once written, and whatever is
 * marked has a reason just when it is wrong. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/support/fuzzing.h"
#include "maze/backtrack.h"
#include "system/files.h"
#include "toolkit/coursework.h"
#include "toolkit/marking.h"
#include "toolkit/read.h"

static void require_round_trip(const char *text)
{
    const AnswerSource source = {.first_line = 1};
    Answer answer;
    Answer copy;
    Failure failure;
    if (!answer_parse(&answer, text, &source, &failure)) {
        require_message(&failure);
        return;
    }
    Page page;
    path_write(page_open(&page), &(Maze){0}, (Notation){0}, &answer.places);
    page_close(&page);
    REQUIRE(answer_parse(&copy, page.bytes, &source, &failure));
    REQUIRE(copy.places.count == answer.places.count);
    for (int32_t i = 0; i < copy.places.count; i++) {
        REQUIRE(cell_equal(copy.places.cells[i], answer.places.cells[i]));
    }
    free(page.bytes);
    cell_list_free(&copy.places);
    cell_list_free(&answer.places);
}

static void require_marks(const Maze *maze, bool descends, const char *text, int32_t count)
{
    Marker markers[2];
    for (int32_t i = 0; i < count; i++) {
        REQUIRE(marker_begin(&markers[i], maze,
                             (Assignment){.rules.descends = descends, .max_length = ANY_LENGTH}));
    }
    char *copy = text_of((const uint8_t *)text, strlen(text));
    const Mark mark = markers_mark_set(markers, count, copy);
    REQUIRE(is_printable(mark.reason.text) && mark.right == (mark.reason.text[0] == '\0'));
    REQUIRE(!mark.right || (mark.length >= mark.shortest && (mark.length == 0) == (mark.shortest == 0)));
    free(copy);
    for (int32_t i = 0; i < count; i++) {
        marker_free(&markers[i]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char ROOMS[] = "+-+-+-+\n|S   E|\n+ +-+ +\n|     |\n+-+-+-+\n";
    Failure failure;
    char *text = text_file_decode((const char *)data, size, &failure);
    if (text == NULL) {
        require_message(&failure);
        return 0;
    }
    require_round_trip(text);
    MazeFile file;
    REQUIRE(maze_file_parse(&file, ROOMS, strlen(ROOMS), "rooms", (MazeReading){0}, &failure));
    require_marks(&file.maze, false, text, 1);
    require_marks(&file.maze, false, text, 2);
    maze_free(&file.maze);
    PrintedMazes printed;
    if (printed_mazes_parse(&printed, text, &failure)) {
        require_marks(&printed.mazes[0], true, text, 1);
        printed_mazes_free(&printed);
    } else {
        require_message(&failure);
    }
    free(text);
    return 0;
}
