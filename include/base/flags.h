/* What people type: numbers and command lines. */
#ifndef MAZEBOUND_BASE_FLAGS_H
#define MAZEBOUND_BASE_FLAGS_H

#include <stdint.h>

#include "base/date.h"
#include "base/failure.h"

/* flags.c: Command lines, for both programs. Flags may stand before or after a file, take their value as the
 * next word or after '=', and end at "--". */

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

/* number.c: Numbers as people type them, the same in every locale. Spaces around them do not matter. */

/* `what` names the number in the message: "the seed". */
bool number_read_u64(const char *text, const char *what, uint64_t *value, Failure *failure);
bool number_read_int(const char *text, const char *what, int32_t low, int32_t high, int32_t *value,
                     Failure *failure);

/* A probability such as .45, 0.45, 0,45 or 45%, rounded to thousandths. */
bool number_read_permille(const char *text, int32_t *permille, Failure *failure);

/* Two numbers with an x between them, each within its limits. `what` names them: "the width", "the height".
 */
typedef struct {
    const char *what;
    int32_t low;
    int32_t high;
} NumberRange;

bool number_read_pair(const char *text, const char *example, const NumberRange ranges[2], int32_t values[2],
                      Failure *failure);

/* "X,Y". Whether that lies on any grid is for the caller to check. */
bool number_read_position(const char *text, int32_t values[2], Failure *failure);

/* A date of the form 2026-12-25. */
bool number_read_day(const char *text, Day *day, Failure *failure);

/* Whether the text holds nothing but spaces. */
bool text_is_blank(const char *text);

#endif
