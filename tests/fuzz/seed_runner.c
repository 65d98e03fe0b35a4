/* Stands in for libFuzzer in ordinary builds: runs a target once on each file that is named. */
#include <stdlib.h>

#include "fuzz/support/fuzzing.h"

enum { MAX_SEED_BYTES = 1 << 16 };

int main(int count, char **paths)
{
    REQUIRE(count > 1);
    for (int i = 1; i < count; i++) {
        uint8_t data[MAX_SEED_BYTES];
        FILE *file = fopen(paths[i], "rb");
        REQUIRE(file != NULL);
        const size_t size = fread(data, 1, sizeof data, file);
        REQUIRE(feof(file));
        fclose(file);
        fprintf(stderr, "%s\n", paths[i]);
        LLVMFuzzerTestOneInput(data, size);
    }
    return EXIT_SUCCESS;
}
