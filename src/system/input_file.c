#include "system/files.h"

#include <errno.h>
#include <string.h>

#include "system/system.h"

static bool is_standard_input(const char *path)
{
    return strcmp(path, "-") == 0;
}

const char *input_file_name(const char *path)
{
    return is_standard_input(path) ? "standard input" : path;
}

FILE *input_file_open(const char *path, Failure *failure)
{
    FILE *stream = is_standard_input(path) ? stdin : system_open(path, "rb");
    if (stream == NULL) {
        failure_set(failure, "cannot open %.200s: %s", path, strerror(errno));
    }
    return stream;
}

bool input_file_peek(InputFile *input, const char *path, Failure *failure)
{
    *input = (InputFile){.stream = input_file_open(path, failure), .name = input_file_name(path)};
    if (input->stream == NULL) {
        return false;
    }
    input->size = fread(input->head, 1, sizeof input->head, input->stream);
    if (ferror(input->stream)) {
        failure_set(failure, "cannot read %.200s: %s", input->name, strerror(errno));
        input_file_close(input->stream);
        return false;
    }
    return true;
}

void input_file_close(FILE *stream)
{
    if (stream != stdin) {
        fclose(stream);
    }
}
