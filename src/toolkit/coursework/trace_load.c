/* Takes a trace's text from a file or a pipe, without trusting that it will ever end. */
#include <errno.h>
#include <string.h>
#include <time.h>

#include "base/array.h"
#include "system/files.h"
#include "system/system.h"
#include "toolkit/coursework.h"

enum { MAX_BYTES = TRACE_MAX_MIB << 20, CHUNK = 1 << 16, WAIT_MS = 100 };

typedef struct {
    char *bytes;
    int32_t size;
    int32_t capacity;
    Message cut; /* empty if the end was reached */
} Intake;

static bool take_in(Intake *intake, FILE *stream, const char *name, Failure *failure)
{
    const bool is_typed = system_is_terminal(stream);
    const time_t began = time(NULL);
    while (intake->size <= MAX_BYTES) {
        char *bytes = array_reserve(intake->bytes, &intake->capacity, intake->size + CHUNK, 1);
        if (bytes == NULL) {
            return FAIL_NO_MEMORY(failure);
        }
        intake->bytes = bytes;
        const int32_t count = system_read_ready(stream, bytes + intake->size, CHUNK, WAIT_MS);
        if (count == 0 || count == SYSTEM_READ_FAILED) {
            return count == 0 || FAIL(failure, "cannot read %.200s: %s", name, strerror(errno));
        }
        intake->size += max_int(count, 0);
        if (!is_typed && difftime(time(NULL), began) > TRACE_MAX_SECONDS) {
            intake->cut = message_of("it had not ended after %d seconds", TRACE_MAX_SECONDS);
            return true;
        }
    }
    intake->size = MAX_BYTES;
    intake->cut = message_of("it is over %d MiB", TRACE_MAX_MIB);
    return true;
}

bool trace_load(Trace *trace, const char *path, const Maze *maze, bool xy, Failure *failure)
{
    FILE *stream = input_file_open(path, failure);
    if (stream == NULL) {
        return false;
    }
    Intake intake = {0};
    TraceSource source = {maze, xy, input_file_name(path), NULL};
    const bool taken = take_in(&intake, stream, source.name, failure);
    input_file_close(stream);
    source.cut = intake.cut.text[0] != '\0' ? intake.cut.text : NULL;
    const bool read = taken && trace_parse(trace, intake.bytes, (size_t)intake.size, &source, failure);
    free(intake.bytes);
    return read;
}
