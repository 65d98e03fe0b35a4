/* What the fuzz targets share. A target ends the program when one of its requirements fails. */
#ifndef MAZEBOUND_TESTS_FUZZ_SUPPORT_FUZZING_H
#define MAZEBOUND_TESTS_FUZZ_SUPPORT_FUZZING_H
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/failure.h"

/* The name by which libFuzzer calls a target. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size); // NOLINT(readability-identifier-naming)

_Noreturn void requirement_failed(const char *condition, const char *file, int line);
#define REQUIRE(condition) ((condition) ? (void)0 : requirement_failed(#condition, __FILE__, __LINE__))

bool is_printable(const char *text);

/* A refusal is one line that says something, and is safe to print. */
void require_message(const Failure *failure);

/* A copy that ends in a zero byte, which the caller frees. */
char *text_of(const uint8_t *data, size_t size);

/* A stream that writes to memory. After page_close the caller reads the bytes, and frees them. */
typedef struct {
    FILE *stream;
    char *bytes;
    size_t size;
} Page;

FILE *page_open(Page *page);
void page_close(Page *page);
bool pages_match(const Page *a, const Page *b);

#endif
