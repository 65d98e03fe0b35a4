#include "toolkit/case_file.h"

#include <string.h>

#include "toolkit/write.h"

#define BLANKS " \t\n"

/* Whether the text is so many rows of so many of those symbols, and nothing else. */
static bool has_rows(const char *text, int32_t rows, int32_t columns, const char *symbols)
{
    for (; rows > 0 && columns > 0 && strspn(text, symbols) == (size_t)columns; rows--) {
        text += (size_t)columns + strspn(text + columns, BLANKS);
    }
    return rows == 0 && *text == '\0';
}

static KeptKind kind_of(const KeptHead *head, int32_t count)
{
    enum { SMALLEST_BOARD = 4 }; /* a shorter line of lower numbers may be a maze of one row */
    const int32_t *numbers = head->numbers;
    const char *rows = head->rows;
    if (count == 2 || count == 3) {
        if (*rows == '\0') {
            return numbers[0] >= SMALLEST_BOARD && numbers[1] >= SMALLEST_BOARD ? KEPT_BOARD : KEPT_NONE;
        }
        const bool is_maze = has_rows(rows, numbers[0], numbers[1], "#.SE23456789") &&
                             strchr(rows, 'S') != NULL && strchr(rows, 'E') != NULL;
        return !is_maze ? KEPT_NONE : count == 2 ? KEPT_MAZE : KEPT_WITHIN;
    }
    if (count == 4) {
        return *rows != '\0' && has_rows(rows, numbers[0], numbers[1], "._") ? KEPT_FLOOD : KEPT_NONE;
    }
    return count == KEPT_MAX_NUMBERS && *rows != '\0' && rows[strspn(rows, DESCENT_LETTERS BLANKS)] == '\0'
               ? KEPT_DESCENT
               : KEPT_NONE;
}

KeptHead kept_head(const char *text)
{
    enum { DECIMAL = 10, MAX_DIGITS = 9 };
    KeptHead head = {0};
    const char *at = text + strspn(text, BLANKS);
    int32_t count = 0;
    for (size_t digits = 0;
         count < KEPT_MAX_NUMBERS && (digits = strspn(at, "0123456789")) > 0 && digits <= MAX_DIGITS;) {
        head.numbers[count++] = (int32_t)strtol(at, NULL, DECIMAL);
        at += digits + strspn(at + digits, " \t");
    }
    head.rows = at + strspn(at, BLANKS);
    if (count > 0 && (*at == '\n' || *at == '\0')) {
        head.kind = kind_of(&head, count);
    } else if (strstr(text, "Source coordinates: X:") != NULL) {
        head.kind = KEPT_SHEET;
    } else if (descent_set_is_one(text, strlen(text))) {
        head.kind = KEPT_PATHS;
    }
    return head;
}

const char *kept_refusal(KeptKind kind)
{
    switch (kind) {
    case KEPT_DESCENT:
    case KEPT_SHEET:
        return "is a Descent maze, whose moves go down; mazebound opens the file";
    case KEPT_FLOOD:
        return "is a flood case of mazetool grade, not a maze; mazebound opens the file";
    case KEPT_BOARD:
        return "is a carve or field case of mazetool grade, which has no board but the one in its .answer "
               "file";
    case KEPT_PATHS:
        return "holds only the paths of a Descent set; its mazes are what mazetool descent --set printed";
    default:
        return NULL;
    }
}
