/* Command lines, for both programs. Flags may stand before or after a file, take their value as the next
 * word or after '=', and end at "--". */
#ifndef MAZEBOUND_FORMATS_FLAGS_H
#define MAZEBOUND_FORMATS_FLAGS_H

#include <stdint.h>

#include "base/failure.h"

typedef enum { EXIT_YES = 0, EXIT_NO = 1, EXIT_ERROR = 2 } ExitStatus;

/* Reads a flag's value into its target. */
typedef bool (*FlagReader)(const char *text, void *target, Failure *failure);

typedef struct {
    const char *name; /* with its dashes */
    FlagReader read;  /* NULL for a flag without a value, whose target is a bool */
    void *target;
} Flag;

/* Reads `count` words. The one that is no flag goes to `*file`; pass NULL if none is allowed. */
bool flags_read(const Flag *flags, int32_t flag_count, char *const *words, int32_t count, const char **file,
                Failure *failure);

typedef struct {
    const char **names;
    int32_t capacity;
    int32_t count;
} FileNames;

/* The same for a command that takes several files, which are added in their order. */
bool flags_read_files(const Flag *flags, int32_t flag_count, char *const *words, int32_t count,
                      FileNames *files, Failure *failure);

/* Whether the flag stands among the words: for --help, which wins over any mistake beside it. */
bool flags_mention(char *const *words, int32_t count, const char *name);

/* A seed that may be left out. */
typedef struct {
    bool given;
    uint64_t value;
} SeedFlag;

bool flag_read_text(const char *text, void *target, Failure *failure);     /* const char * */
bool flag_read_seed(const char *text, void *target, Failure *failure);     /* SeedFlag */
bool flag_read_permille(const char *text, void *target, Failure *failure); /* int32_t */

#endif
