/* A code is one large number, written in base 31. The puzzle is packed into it field by field, as hours,
 * minutes and seconds are packed into a count of seconds: multiply by how many values the field can take,
 * and add its value. Dividing takes the fields out again, and no fraction of a digit is wasted.
 *
 * Three last digits make the whole number a multiple of a prime. One wrong digit changes the number by a
 * small amount times a power of 31, and so does a swap of neighbours; the prime divides no such product, so
 * both always show. A code's length is even, so a character too few or too many always shows too. */
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "engine/levels/puzzle/hunt.h"
#include "store/puzzle_text.h"

/* Without 0, O, 1, I and L, which look alike. */
static const char DIGITS[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
static const char PIECES[] = "@ECZR";

enum {
    BASE = sizeof DIGITS - 1,
    MARK = 20, /* P, the first digit: it stands for this layout, and keeps a code from being all numerals */
    CHECK_DIGITS = 3,
    CHECK_PRIME = 29789, /* the largest below 31 * 31 * 31 */
    MAX_DIGITS = 180,
    MAX_PIECES = 2 + PUZZLE_MAX_COINS + PUZZLE_MAX_HUNTERS,
    PIECE_KINDS = sizeof PIECES - 1,
    DRY_TILES = 2, /* a board without water needs fewer digits */
    NO_BREAK_SPACE = 0xA0,
    FIRST_DASH = 0x2010, /* those that word processors put in */
    LAST_DASH = 0x2015,
};

/* The most significant digit comes first. */
typedef struct {
    uint8_t digits[MAX_DIGITS];
    int32_t count;
} Number;

static void pack(Number *number, int32_t value, int32_t values)
{
    for (int32_t i = number->count - 1; i >= 0; i--) {
        value += number->digits[i] * values;
        number->digits[i] = (uint8_t)(value % BASE);
        value /= BASE;
    }
}

static int32_t unpack(Number *number, int32_t values)
{
    int32_t rest = 0;
    for (int32_t i = 0; i < number->count; i++) {
        rest = rest * BASE + number->digits[i];
        number->digits[i] = (uint8_t)(rest / values);
        rest %= values;
    }
    return rest;
}

static int32_t check_of(Number number)
{
    return unpack(&number, CHECK_PRIME);
}

/* In the reverse of the order in which unpack_puzzle needs the fields. */
static void pack_puzzle(Number *number, const Puzzle *puzzle)
{
    const int32_t area = puzzle->rows * puzzle->columns;
    const bool wet = memchr(puzzle->tiles, TILE_WATER, (size_t)area) != NULL;
    int32_t pieces = 0;
    for (int32_t i = area - 1; i >= 0; i--) {
        const char *piece =
            strchr(PIECES, puzzle_letter(puzzle, (Cell){i / puzzle->columns, i % puzzle->columns}));
        if (piece != NULL) {
            pack(number, i * PIECE_KINDS + (int32_t)(piece - PIECES), area * PIECE_KINDS);
            pieces++;
        }
    }
    pack(number, pieces, MAX_PIECES + 1);
    for (int32_t i = area - 1; i >= 0; i--) {
        pack(number, puzzle->tiles[i], DRY_TILES + wet);
    }
    pack(number, wet, 2);
    pack(number, puzzle->pots, PUZZLE_MAX_POTS + 1);
    pack(number, puzzle->columns - 1, PUZZLE_MAX_COLUMNS);
    pack(number, puzzle->rows - 1, PUZZLE_MAX_ROWS);
}

static bool unpack_puzzle(Number *number, Puzzle *puzzle)
{
    const int32_t rows = unpack(number, PUZZLE_MAX_ROWS) + 1;
    const int32_t columns = unpack(number, PUZZLE_MAX_COLUMNS) + 1;
    puzzle_begin(puzzle, rows, columns);
    puzzle->pots = unpack(number, PUZZLE_MAX_POTS + 1);
    const int32_t tiles = DRY_TILES + unpack(number, 2);
    for (int32_t i = 0; i < rows * columns; i++) {
        puzzle->tiles[i] = (uint8_t)unpack(number, tiles);
    }
    Failure failure;
    for (int32_t pieces = unpack(number, MAX_PIECES + 1); pieces > 0; pieces--) {
        const int32_t piece = unpack(number, rows * columns * PIECE_KINDS);
        const Cell cell = {piece / PIECE_KINDS / columns, piece / PIECE_KINDS % columns};
        if (puzzle_letter(puzzle, cell) != '.' ||
            !puzzle_put(puzzle, cell, PIECES[piece % PIECE_KINDS], &failure)) {
            return false;
        }
    }
    Hunt hunt;
    return hunt_prepare(&hunt, puzzle, &failure);
}

static Number code_of(const Puzzle *puzzle)
{
    Number packed = {.count = MAX_DIGITS};
    pack_puzzle(&packed, puzzle);
    pack(&packed, 0, BASE * BASE * BASE);
    int32_t first = 0; /* leading zeroes go in pairs, and one stays to make room for the mark */
    while (first < MAX_DIGITS - 2 * CHECK_DIGITS && packed.digits[first + 1] == 0 &&
           packed.digits[first + 2] == 0) {
        first += 2;
    }
    Number code = {.count = MAX_DIGITS - first};
    memcpy(code.digits, packed.digits + first, (size_t)code.count);
    code.digits[0] = MARK;
    pack(&code, (CHECK_PRIME - check_of(code)) % CHECK_PRIME, 1);
    return code;
}

PuzzleCode puzzle_code_write(const Puzzle *puzzle)
{
    const Number number = code_of(puzzle);
    PuzzleCode code = {{0}};
    for (int32_t i = 0; i < number.count; i++) {
        code.text[i] = DIGITS[number.digits[i]];
    }
    return code;
}

/* A puzzle has one code, so digits are right if they are those of the puzzle that they unpack to. */
static bool decode(const Number *code, Puzzle *puzzle)
{
    Number number = *code;
    number.digits[0] = 0;
    unpack(&number, BASE * BASE * BASE);
    if (check_of(*code) != 0 || !unpack_puzzle(&number, puzzle)) {
        return false;
    }
    const Number own = code_of(puzzle);
    return own.count == code->count && memcmp(own.digits, code->digits, (size_t)own.count) == 0;
}

/* Takes out so many digits at a place, and puts others in. */
static bool is_mended_by(const Number *code, int32_t at, int32_t out, const uint8_t *in, int32_t in_count)
{
    Number mended = *code;
    mended.count += in_count - out;
    if (at + out > code->count || mended.count > MAX_DIGITS || mended.count % 2 != 0) {
        return false;
    }
    memcpy(mended.digits + at, in, (size_t)in_count);
    memcpy(mended.digits + at + in_count, code->digits + at + out, (size_t)(code->count - at - out));
    Puzzle puzzle;
    return decode(&mended, &puzzle);
}

/* What slip at this place would account for the digits; NULL if none. */
static const char *slip_at(const Number *code, int32_t at)
{
    if (at + 1 < code->count &&
        is_mended_by(code, at, 2, (uint8_t[]){code->digits[at + 1], code->digits[at]}, 2)) {
        return "seems swapped with the next";
    }
    for (int32_t i = 0; i < BASE; i++) {
        const uint8_t digit = (uint8_t)i;
        if (is_mended_by(code, at, 1, &digit, 1)) {
            return "seems wrong";
        }
        if (is_mended_by(code, at, 0, &digit, 1)) {
            return "seems to be missing";
        }
    }
    return is_mended_by(code, at, 1, code->digits, 0) ? "seems to be one too many" : NULL;
}

/* Tries every single slip. Slips side by side count as one: either of a doubled letter may be the extra. */
static void explain(const Number *code, Failure *failure)
{
    int32_t last = -1;
    bool is_clear = true;
    for (int32_t at = 0; at <= code->count; at++) {
        const char *slip = slip_at(code, at);
        if (slip != NULL) {
            is_clear = is_clear && (last < 0 || last == at - 1);
            last = at;
            failure_set(failure, "the code is mistyped: character %d %s", at + 1, slip);
        }
    }
    if (last < 0 && code->digits[0] != MARK) {
        failure_set(failure, "this is no puzzle's code, or one from a newer Mazebound: codes begin with P");
    } else if (last < 0 || !is_clear) {
        failure_set(failure, "the code is mistyped or cut short: compare its %d characters with the original",
                    code->count);
    }
}

static bool is_spacing(uint32_t character)
{
    return character <= ' ' || character == '-' || character == NO_BREAK_SPACE ||
           (character >= FIRST_DASH && character <= LAST_DASH);
}

static bool read_digits(Number *code, const char *text, Failure *failure)
{
    while (*text != '\0') {
        const char *start = text;
        if (is_spacing(utf8_next(&text))) {
            continue;
        }
        const char *digit = strchr(DIGITS, *start >= 'a' && *start <= 'z' ? *start - 'a' + 'A' : *start);
        if (digit == NULL) {
            return FAIL(failure,
                        "the code is mistyped: character %d is '%.*s', but codes have only letters "
                        "and digits, and no 0, O, 1, I or L",
                        code->count + 1, (int)(text - start), start);
        }
        if (code->count == MAX_DIGITS) {
            return FAIL(failure, "a puzzle's code has at most %d characters", MAX_DIGITS);
        }
        code->digits[code->count++] = (uint8_t)(digit - DIGITS);
    }
    return code->count > 0 || FAIL(failure, "the code is empty");
}

bool puzzle_code_read(Puzzle *puzzle, const char *text, Failure *failure)
{
    Number code = {.count = 0};
    if (!read_digits(&code, text, failure)) {
        return false;
    }
    const bool read = decode(&code, puzzle);
    if (!read) {
        explain(&code, failure);
    }
    return read;
}
