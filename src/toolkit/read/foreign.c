/* Forms in which people keep mazes, and which are not read here. */
#include "base/text.h"
#include "toolkit/read/reader.h"

#define REDRAW "write the maze as text, a character a square: # for wall, . for floor, S and E for its ends"
#define PICTURE(kind) "is a picture (" kind "), which is not read; save it as PNG (.png)"
#define OFFICE "is an office file or an archive, which is not read; save the maze in it as plain text or CSV"
#define AS_LINE_ART                                                                                          \
    ", which is not read; redraw it as line art, with + at every corner and -- and | for walls"
#define PNM_SIZE " %*[0-9]%*1[ ]%*[0-9] %*[0-9]"

enum { FIRST_BOX = 0x2500, LAST_BOX = 0x257F, HEAD_CAPACITY = 256 };

bool foreign_check_head(const MazeText *text, const char *bytes, size_t size)
{
    /* Patterns for scanf, in which ~ stands for a zero byte. */
    static const char *const FORMS[][2] = {
        {"\xFF\xD8\xFF%n", PICTURE("JPEG")},
        {"GIF8%*ca%n", PICTURE("GIF")},
        {"BM%*4c~~~~%n", PICTURE("BMP")},
        {"RIFF%*4cWEBP%n", PICTURE("WebP")},
        {"II*~%n", PICTURE("TIFF")},
        {"MM~*%n", PICTURE("TIFF")},
        {"P%*1[1-6]" PNM_SIZE "%n", PICTURE("PNM")},
        {"P%*1[1-6] #%*[^\n]" PNM_SIZE "%n", PICTURE("PNM")},
        {" <%*1[?s]%*1[xv]%*1[mg]%n", PICTURE("SVG or other XML")},
        {"%%PDF-%n", "is a PDF document, which is not read; " REDRAW},
        {"PK\3\4%n", OFFICE},
        {"\xD0\xCF\x11\xE0%n", OFFICE},
        {"{\\rtf%n", OFFICE},
        {"%*[ \"cel,;]E%*cW%*cN%*cS%n", "is pyamaze's table of cells" AS_LINE_ART},
    };
    char head[HEAD_CAPACITY] = "";
    for (size_t i = 0; i < size && i + 1 < sizeof head; i++) {
        head[i] = (char)(bytes[i] == '\0' ? '~' : bytes[i]);
    }
    for (int32_t i = 0, matched = 0; i < COUNT_OF(FORMS); i++) {
        if (sscanf(head, FORMS[i][0], &matched) == 0 && matched > 0) {
            return REFUSE(text, 0, "%s", FORMS[i][1]);
        }
    }
    return true;
}

/* Lines that branch or stop halfway are thin walls between rooms, which --wall would misread as squares.
 * A plain frame, or one such character throughout, may well be squares, and --wall says that it is. */
static bool is_box_drawing(const MazeReader *reader, const char *symbols)
{
    const uint32_t *characters = reader->text.characters;
    bool thin = false;
    bool upright = false;
    for (int32_t symbol = SYMBOL_BLOCK; symbol < SYMBOL_COUNT && characters[symbol] != 0; symbol++) {
        char spelled[UTF8_MAX_BYTES + 1] = "";
        utf8_encode(characters[symbol], spelled);
        thin |= strstr("├┤┬┴┼╴╵╶╷┣┫┳┻╋╸╹╺╻╠╣╦╩╬", spelled) != NULL;
        upright |= strstr("│┃║", spelled) != NULL;
    }
    int32_t lead = 0; /* of box drawing over all else */
    for (const uint8_t *at = (const uint8_t *)symbols; upright && *at != 0; at++) {
        lead += characters[*at] >= FIRST_BOX && characters[*at] <= LAST_BOX ? 1 : -(*at > ' ');
    }
    return upright && (thin || (reader->said.walls == NULL && lead > 0));
}

/* Here a character is a room and the wall under it at once. With other walls named, _ is just floor. */
static bool is_underscores(const MazeReader *reader, const char *symbols)
{
    int32_t lines = 0;
    for (const char *at = strchr(symbols, '_'); at != NULL; at = strchr(at + strcspn(at, "\n"), '_')) {
        lines += strspn(at, "_| .SEse*\t") == strcspn(at, "\n");
    }
    return lines > 1 && (reader->said.walls == NULL || strchr(reader->said.walls, '_') != NULL) &&
           (strstr(symbols, "|_") != NULL || strstr(symbols, "_|") != NULL);
}

/* Its bars would pass for floor. A table below a maze is a note, and walls that are bars must be named. */
static bool is_markdown_table(const MazeReader *reader, const char *symbols)
{
    const bool has_rule =
        strstr(symbols, "|---") != NULL || strstr(symbols, "| ---") != NULL || strstr(symbols, "|:-") != NULL;
    return has_rule && symbols[strspn(symbols, SPACING "\n")] == '|' &&
           (reader->said.walls == NULL || strchr(reader->said.walls, '|') == NULL);
}

bool foreign_check_drawing(const MazeReader *reader, const char *symbols)
{
    if (is_markdown_table(reader, symbols)) {
        return REFUSE(
            &reader->text, 0,
            "is a Markdown table, which is not read; keep only its cells, with commas between them");
    }
    const char *form = is_box_drawing(reader, symbols)   ? "box-drawing characters"
                       : is_underscores(reader, symbols) ? "underscores and bars"
                                                         : NULL;
    return form == NULL || REFUSE(&reader->text, 0, "is drawn in %s" AS_LINE_ART, form);
}
