/* From bytes to lines of symbols, a chunk at a time. */
#include <errno.h>
#include <string.h>

#include "base/array.h"
#include "base/utf8.h"
#include "formats/encoding.h"
#include "formats/maze/text.h"

enum {
    CHUNK_SIZE = 1 << 15,
    MEBIBYTE = 1 << 20,
    FULL_BLOCK = 0x2588,
    DOS_FULL_BLOCK = 0xDB, /* in code pages 437 and 850 */
    DOS_END_OF_FILE = 0x1A,
    NO_BREAK_SPACE = 0xA0,
    MULTIPLICATION_SIGN = 0xD7,
};

typedef struct {
    MazeText *text;
    Failure *failure;
    Encoding encoding;
    int32_t used; /* of the text's storage */
    int32_t capacity;
    int32_t line_capacity;
    int32_t line_start;
    int32_t dropped; /* characters of this line that left no symbol */
    int32_t returns; /* carriage returns whose meaning the next character decides */
} Decoder;

/* Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character. */
static Encoding detect_encoding(const uint8_t *bytes, int32_t size)
{
    const Encoding marked = encoding_by_mark(bytes, (size_t)size);
    if (marked != ENCODING_UTF8 || memchr(bytes, 0, (size_t)size) == NULL) {
        return marked;
    }
    int32_t zeroes[2] = {0, 0};
    int32_t blocks[2] = {0, 0};
    for (int32_t i = 0; i < size; i++) {
        zeroes[i % 2] += bytes[i] == 0;
        blocks[i % 2] += bytes[i] == FULL_BLOCK >> 8;
    }
    const int32_t high = zeroes[1] > zeroes[0];
    if (size % 2 != 0 || zeroes[!high] * 8 > zeroes[high] || zeroes[high] + blocks[high] < size / 4) {
        return ENCODING_UTF8; /* in which the zeroes show the file to be binary */
    }
    return high == 1 ? ENCODING_UTF16_LITTLE : ENCODING_UTF16_BIG;
}

/* A byte that is not UTF-8 comes from an older code page, and stands for itself. */
static uint32_t next_character(Encoding encoding, const uint8_t **bytes)
{
    const uint8_t *first = *bytes;
    if (encoding != ENCODING_UTF8) {
        return utf16_next(encoding, bytes, first + UTF8_MAX_BYTES); /* a chunk is padded by that much */
    }
    const char *next = (const char *)first;
    const uint32_t character = utf8_next(&next);
    *bytes = (const uint8_t *)next;
    if (character != UTF8_INVALID) {
        return character;
    }
    return *first == DOS_FULL_BLOCK ? FULL_BLOCK : *first;
}

static uint8_t symbol_of(MazeText *text, uint32_t character)
{
    if (character < SYMBOL_BLOCK) {
        return (uint8_t)character;
    }
    if (character == NO_BREAK_SPACE || character == MULTIPLICATION_SIGN) {
        return character == NO_BREAK_SPACE ? ' ' : 'x';
    }
    for (int32_t symbol = SYMBOL_BLOCK; symbol < SYMBOL_OTHER; symbol++) {
        if (text->characters[symbol] == character || text->characters[symbol] == 0) {
            text->characters[symbol] = character;
            return (uint8_t)symbol;
        }
    }
    return SYMBOL_OTHER;
}

static bool check_limits(const Decoder *decoder)
{
    const MazeText *text = decoder->text;
    const char *const limit = "a maze may have up to 4096 by 4096 squares";
    if (decoder->used - decoder->line_start + decoder->dropped > TEXT_MAX_LINE_LENGTH) {
        return FAIL_AT(text, text->count + 1, decoder->failure, "the line is longer than %d characters; %s",
                       TEXT_MAX_LINE_LENGTH, limit);
    }
    if (text->count + decoder->returns > TEXT_MAX_LINES) {
        return FAIL(decoder->failure, "%.200s has more than %d lines; %s", text->name, TEXT_MAX_LINES, limit);
    }
    if (decoder->used > TEXT_MAX_MEBIBYTES * MEBIBYTE) {
        return FAIL(decoder->failure, "%.200s holds more than %d MiB of text; %s", text->name,
                    TEXT_MAX_MEBIBYTES, limit);
    }
    return true;
}

static bool end_line(Decoder *decoder)
{
    MazeText *text = decoder->text;
    if (!check_limits(decoder)) {
        return false;
    }
    TextLine *lines = array_reserve(text->lines, &decoder->line_capacity, text->count + 1, sizeof *lines);
    if (lines == NULL) {
        return FAIL_NO_MEMORY(decoder->failure);
    }
    text->lines = lines;
    TextLine line = {.number = text->count + 1};
    while (decoder->used > decoder->line_start && symbol_is_spacing(text->storage[decoder->used - 1])) {
        line.had_delimiter |= symbol_is_delimiter(text->storage[--decoder->used]);
        line.trimmed++;
    }
    line.length = decoder->used - decoder->line_start;
    lines[text->count++] = line;
    decoder->line_start = decoder->used;
    decoder->dropped = 0;
    return true;
}

/* Returns before a line feed are part of it (a file converted twice has two); others each end a line. */
static bool take_character(Decoder *decoder, uint32_t character)
{
    if (character == '\r') {
        decoder->returns++;
        return true;
    }
    if (character == '\n') {
        decoder->returns = 0;
        return end_line(decoder);
    }
    while (decoder->returns > 0) {
        decoder->returns--;
        if (!end_line(decoder)) {
            return false;
        }
    }
    if (character == '"' || character == BYTE_ORDER_MARK || character == DOS_END_OF_FILE ||
        character == '\f') {
        decoder->dropped++;
        return true;
    }
    if (character < ' ' && character != '\t') {
        return FAIL_AT(decoder->text, decoder->text->count + 1, decoder->failure,
                       "this is binary data, not the text of a maze (control character 0x%02X)", character);
    }
    decoder->text->storage[decoder->used++] = symbol_of(decoder->text, character);
    return true;
}

/* Nearly all of a maze is plain ASCII, which needs only copying. */
static const uint8_t *copy_plain(Decoder *decoder, const uint8_t *bytes, const uint8_t *end)
{
    const uint8_t *next = bytes;
    while (next < end && *next >= ' ' && *next < SYMBOL_BLOCK && *next != '"') {
        next++;
    }
    memcpy(decoder->text->storage + decoder->used, bytes, (size_t)(next - bytes));
    decoder->used += (int32_t)(next - bytes);
    return next;
}

/* Decodes the characters that begin before `end`, and moves `*bytes` past them. */
static bool decode_chunk(Decoder *decoder, const uint8_t **bytes, const uint8_t *end)
{
    uint8_t *storage =
        array_reserve(decoder->text->storage, &decoder->capacity, decoder->used + CHUNK_SIZE, 1);
    if (storage == NULL) {
        return FAIL_NO_MEMORY(decoder->failure);
    }
    decoder->text->storage = storage;
    while (*bytes < end) {
        if (decoder->encoding == ENCODING_UTF8 && decoder->returns == 0) {
            *bytes = copy_plain(decoder, *bytes, end);
        }
        if (*bytes < end && !take_character(decoder, next_character(decoder->encoding, bytes))) {
            return false;
        }
    }
    return check_limits(decoder);
}

static int32_t source_read(TextSource *source, uint8_t *out, int32_t wanted)
{
    size_t size = source->size < (size_t)wanted ? source->size : (size_t)wanted;
    if (size > 0) {
        memcpy(out, source->bytes, size);
        source->bytes += size;
        source->size -= size;
    }
    if (source->stream != NULL) {
        size += fread(out + size, 1, (size_t)wanted - size, source->stream);
    }
    return (int32_t)size;
}

static bool decode_source(Decoder *decoder, TextSource *source)
{
    uint8_t chunk[CHUNK_SIZE + UTF8_MAX_BYTES];
    int32_t kept = 0;
    for (bool first = true, last = false; !last; first = false) {
        const int32_t size = kept + source_read(source, chunk + kept, CHUNK_SIZE - kept);
        if (source->stream != NULL && ferror(source->stream)) {
            return FAIL(decoder->failure, "cannot read %.200s: %s", decoder->text->name, strerror(errno));
        }
        memset(chunk + size, 0, UTF8_MAX_BYTES);
        if (first) {
            decoder->encoding = detect_encoding(chunk, size);
        }
        /* A character may straddle two chunks, so the last few bytes wait for the next. */
        last = size < CHUNK_SIZE;
        const uint8_t *next = chunk;
        if (!decode_chunk(decoder, &next, chunk + size - (last ? 0 : UTF8_MAX_BYTES))) {
            return false;
        }
        kept = last ? 0 : (int32_t)(chunk + size - next);
        memmove(chunk, next, (size_t)kept);
    }
    return end_line(decoder);
}

bool maze_text_decode(MazeText *text, TextSource source, const char *name, Failure *failure)
{
    *text = (MazeText){.name = name, .characters = {[SYMBOL_BLOCK] = FULL_BLOCK}};
    Decoder decoder = {.text = text, .failure = failure};
    if (!decode_source(&decoder, &source)) {
        return false;
    }
    /* Only now has the storage stopped moving. */
    uint8_t *symbols = text->storage;
    for (int32_t i = 0; i < text->count; i++) {
        text->lines[i].symbols = symbols;
        symbols += text->lines[i].length;
    }
    return true;
}
