#include <errno.h>
#include <string.h>

#include "base/array.h"
#include "system/system.h"
#include "toolkit/coursework.h"

enum { MAX_BYTES = TRACE_MAX_MIB << 20, MAX_MS = TRACE_MAX_SECONDS * 1000, CHUNK = 1 << 16, WAIT_MS = 1 };

bool trace_intake_step(TraceIntake *intake, const char *name, Failure *failure)
{
    intake->began_ms = intake->bytes == NULL ? system_time_ms() : intake->began_ms;
    char *bytes = array_reserve(intake->bytes, &intake->capacity, intake->size + CHUNK, 1);
    if (bytes == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    intake->bytes = bytes;
    const int32_t count = system_read_ready(intake->stream, bytes + intake->size, CHUNK, WAIT_MS);
    if (count == SYSTEM_READ_FAILED) {
        return FAIL(failure, "cannot read %.200s: %s", name, strerror(errno));
    }
    intake->size += max_int(count, 0);
    if (intake->size > MAX_BYTES) {
        intake->size = MAX_BYTES;
        intake->cut = message_of("it is over %d MiB", TRACE_MAX_MIB);
    } else if (count != 0 && system_time_ms() - intake->began_ms > MAX_MS &&
               !system_is_terminal(intake->stream) && !system_stream_id(intake->stream).is_file) {
        intake->cut = message_of("it had not ended after %d seconds", TRACE_MAX_SECONDS);
    }
    intake->is_over = count == 0 || intake->cut.text[0] != '\0';
    return true;
}
