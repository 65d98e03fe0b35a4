#include "engine/levels/flood/flood.h"

#include "base/text.h"

enum { ALPHABET = 26, MAX_LETTERS = 3 };

typedef struct {
    int32_t values[MAX_LETTERS]; /* A is 0 */
    int32_t count;
} Letters;

void coordinate_write(Cell cell, char text[COORDINATE_CAPACITY])
{
    text[0] = (char)('A' + cell.row);
    text[1] = (char)('A' + cell.column % ALPHABET);
    text[2] = (char)(cell.column < ALPHABET ? '\0' : text[1]);
    text[3] = '\0';
}

static bool read_letters(const char *text, Letters *letters, Failure *failure)
{
    *letters = (Letters){0};
    while (*text != '\0') {
        const char *start = text;
        const uint32_t character = utf8_next(&text);
        const uint32_t capital = character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
        if (character == ' ' || character == ',' || character == '\t') {
            continue;
        }
        if (capital < 'A' || capital > 'Z') {
            return FAIL(failure, "'%.*s' is not a letter from A to Z", (int)(text - start), start);
        }
        if (letters->count == MAX_LETTERS) {
            return FAIL(failure, "too many letters: a row, then a column like C or CC");
        }
        letters->values[letters->count++] = (int32_t)(capital - 'A');
    }
    return true;
}

static bool read_column(const Letters *letters, const Grid *grid, Cell *cell, Failure *failure)
{
    const bool doubled = letters->count == MAX_LETTERS;
    if (doubled && letters->values[1] != letters->values[2]) {
        return FAIL(failure, "no column %c%c: a long name doubles one letter, like %c%c",
                    'A' + letters->values[1], 'A' + letters->values[2], 'A' + letters->values[1],
                    'A' + letters->values[1]);
    }
    const int32_t column = letters->values[1] + (doubled ? ALPHABET : 0);
    if (column >= grid->columns) {
        char name[COORDINATE_CAPACITY];
        char last[COORDINATE_CAPACITY];
        coordinate_write((Cell){0, column}, name);
        coordinate_write((Cell){0, grid->columns - 1}, last);
        return FAIL(failure, "no column %s: columns end at %s", name + 1, last + 1);
    }
    cell->column = column;
    return true;
}

bool coordinate_read(const char *text, const Grid *grid, Cell *cell, Failure *failure)
{
    *cell = NO_CELL;
    Letters letters;
    if (!read_letters(text, &letters, failure)) {
        cell->row = letters.count > 0 && letters.values[0] < grid->rows ? letters.values[0] : -1;
        return false;
    }
    if (letters.count == 0) {
        return FAIL(failure, "type a row letter, then a column, like AC");
    }
    if (letters.values[0] >= grid->rows) {
        return FAIL(failure, "no row %c: rows run from A to %c", 'A' + letters.values[0],
                    'A' + grid->rows - 1);
    }
    cell->row = letters.values[0];
    if (letters.count == 1) {
        return FAIL(failure, "row %c needs a column too, like %cC", 'A' + cell->row, 'A' + cell->row);
    }
    return read_column(&letters, grid, cell, failure);
}

bool coordinate_is_unfinished(const char *text, const Grid *grid)
{
    Letters letters;
    Failure failure;
    return read_letters(text, &letters, &failure) && letters.count < 2 && letters.values[0] < grid->rows;
}
