#include "formats/maze/foreign.h"

#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "base/utf8.h"

#define REDRAW "write the maze as text, a character a square: # for wall, . for floor, S and E for its ends"
#define PICTURE(kind) "is a picture (" kind "), which is not read; " REDRAW
#define OFFICE "is an office file or an archive, which is not read; save the maze in it as plain text or CSV"
#define AS_LINE_ART                                                                                          \
    ", which is not read; redraw it as line art, with + at every corner and -- and | for walls"

enum { FIRST_BOX = 0x2500, LAST_BOX = 0x257F };

const char *foreign_bytes(const char *bytes, size_t size)
{
    /* In a signature, ? is any byte and ~ is a zero. */
    static const char *const FORMS[][2] = {
        {"\x89PNG", PICTURE("PNG")},
        {"\xFF\xD8\xFF", PICTURE("JPEG")},
        {"GIF8?a", PICTURE("GIF")},
        {"BM????~~~~", PICTURE("BMP")},
        {"RIFF????WEBP", PICTURE("WebP")},
        {"II*~", PICTURE("TIFF")},
        {"MM~*", PICTURE("TIFF")},
        {"%PDF-", "is a PDF document, which is not read; " REDRAW},
        {"PK\3\4", OFFICE},
        {"\xD0\xCF\x11\xE0", OFFICE},
        {"{\\rtf", OFFICE},
    };
    for (int32_t form = 0; form < COUNT_OF(FORMS); form++) {
        const char *sign = FORMS[form][0];
        size_t i = 0;
        while (i < size && sign[i] != '\0' &&
               (sign[i] == '?' || bytes[i] == (sign[i] == '~' ? 0 : sign[i]))) {
            i++;
        }
        if (sign[i] == '\0') {
            return FORMS[form][1];
        }
    }
    /* "P4" could be a title too, so the bytes of pixels must follow. */
    bool raw = false;
    for (size_t i = 2; i < size && bytes[0] == 'P' && bytes[1] >= '4' && bytes[1] <= '7' && !raw; i++) {
        raw = bytes[i] == '\0' || bytes[i] == '\xFF';
    }
    return raw ? PICTURE("PNM") : NULL;
}

/* P1 to P6, then width, height and a third number, with comments between. */
static bool is_pnm(const char *text)
{
    if (text[0] != 'P' || text[1] < '1' || text[1] > '6' || !isspace((unsigned char)text[2])) {
        return false;
    }
    const char *at = text + 2;
    for (int32_t numbers = 0; numbers < 3; numbers++) {
        for (at += strspn(at, " \t\r\n"); *at == '#'; at += strspn(at, " \t\r\n")) {
            at += strcspn(at, "\n");
        }
        if (!isdigit((unsigned char)*at) || (numbers < 2 && *at == '0')) {
            return false;
        }
        at += strspn(at, "0123456789");
    }
    return true;
}

/* Lines that branch or stop halfway are thin walls between rooms, which --wall would misread as squares.
 * A plain frame, or one such character throughout, may well be squares, and --wall says that it is. */
static bool is_box_drawing(const char *text, const char *walls)
{
    static const char THIN[] = "├┤┬┴┼╴╵╶╷┣┫┳┻╋╸╹╺╻╠╣╦╩╬";
    int32_t boxes = 0;
    int32_t others = 0;
    bool thin = false;
    bool upright = false;
    if (strchr(text, THIN[0]) == NULL) {
        return false;
    }
    while (*text != '\0') {
        const uint32_t character = utf8_next(&text);
        if (character >= FIRST_BOX && character <= LAST_BOX) {
            char spelled[UTF8_MAX_BYTES + 1] = "";
            utf8_encode(character, spelled);
            thin |= strstr(THIN, spelled) != NULL;
            upright |= strstr("│┃║", spelled) != NULL;
            boxes++;
        } else {
            others += character > ' ';
        }
    }
    return upright && (thin || (walls == NULL && boxes > others));
}

/* Here a character is a room and the wall under it at once. With other walls named, _ is just floor. */
static bool is_underscores(const char *text, const char *walls)
{
    if (strchr(text, '_') == NULL || (walls != NULL && strchr(walls, '_') == NULL)) {
        return false;
    }
    int32_t lines = 0;
    for (const char *line = text; *line != '\0'; line += *line == '\n') {
        const size_t size = strcspn(line, "\n");
        lines += strspn(line, "_| .SEse*\t\r") == size && memchr(line, '_', size) != NULL;
        line += size;
    }
    return lines > 1 && (strstr(text, "|_") != NULL || strstr(text, "_|") != NULL);
}

const char *foreign_text(const char *text, const char *walls)
{
    const char *first = text + strspn(text, " \t\r\n\"");
    if (*first == '<' && strstr(first, "<svg") != NULL) {
        return PICTURE("SVG");
    }
    if (is_pnm(text)) {
        return PICTURE("PNM");
    }
    if (strncmp(first, "cell", strlen("cell")) == 0 &&
        (strstr(first, "E,W,N,S") != NULL || strstr(first, "E;W;N;S") != NULL)) {
        return "is pyamaze's table of cells" AS_LINE_ART;
    }
    if (is_box_drawing(text, walls)) {
        return "is drawn in box-drawing characters" AS_LINE_ART;
    }
    return is_underscores(text, walls) ? "is drawn in underscores and bars" AS_LINE_ART : NULL;
}
