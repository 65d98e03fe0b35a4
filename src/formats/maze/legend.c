/* What each symbol means. Flags come first. Otherwise the walls are the one usual kind that the maze holds,
 * and the floor and the marks are the usual ones. Any other symbol is refused, unless --wall makes it floor.
 */
#include "base/array.h"
#include "base/utf8.h"
#include "formats/maze/marks.h"
#include "formats/maze/reader.h"

static bool name_mark(Reader *reader, const char *flag, const char *value, Meaning meaning, uint8_t *symbol)
{
    if (value == NULL) {
        return true;
    }
    *symbol = utf8_length(value) == 1 ? text_symbol(&reader->text, utf8_next(&value)) : ' ';
    if (symbol_is_spacing(*symbol) || (meaning == MEANS_GOAL && *symbol == reader->start)) {
        return FAIL(reader->failure,
                    "%s needs one character of its own, as in %s X; --from and --to take positions", flag,
                    flag);
    }
    reader->walls.has[*symbol] = false;
    reader->meanings[*symbol] = (uint8_t)meaning;
    return true;
}

static Meaning usual_meaning(const MazeReading *said, uint8_t symbol)
{
    if (mark_is_start(symbol)) {
        return said->start == NULL ? MEANS_START : MEANS_SPARE;
    }
    if (mark_is_goal(symbol)) {
        return said->goal == NULL ? MEANS_GOAL : MEANS_FLOOR;
    }
    if (symbol_is_in(symbol, USUAL_FLOORS)) {
        return MEANS_FLOOR;
    }
    return said->walls != NULL ? MEANS_SPARE : MEANS_NOTHING;
}

bool legend_begin(Reader *reader)
{
    const MazeReading *said = &reader->said;
    for (const char *next = said->walls; next != NULL && *next != '\0';) {
        reader->walls.has[text_symbol(&reader->text, utf8_next(&next))] = true;
    }
    for (int32_t i = 0; i < SYMBOL_COUNT; i++) {
        reader->meanings[i] = (uint8_t)(reader->walls.has[i] ? MEANS_WALL : usual_meaning(said, (uint8_t)i));
    }
    return (said->walls == NULL || said->walls[0] != '\0' ||
            FAIL(reader->failure, "--wall needs at least one character")) &&
           name_mark(reader, "--start", said->start, MEANS_START, &reader->start) &&
           name_mark(reader, "--goal", said->goal, MEANS_GOAL, &reader->goal);
}

/* What a flag has named keeps its meaning. */
static void assign(Reader *reader, const char *symbols, Meaning meaning)
{
    for (const uint8_t *symbol = (const uint8_t *)symbols; *symbol != 0; symbol++) {
        if (!reader->walls.has[*symbol] && *symbol != reader->start && *symbol != reader->goal) {
            reader->meanings[*symbol] = (uint8_t)meaning;
        }
    }
}

void legend_tally(Reader *reader)
{
    memset(reader->counts, 0, sizeof reader->counts);
    for (int32_t row = 0; row < reader->text.count; row++) {
        const TextLine line = reader->text.lines[row];
        for (int32_t column = 0; column < line.length; column++) {
            reader->counts[line.symbols[column]]++;
        }
    }
}

int32_t legend_count(const Reader *reader, Meaning meaning)
{
    int32_t count = 0;
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        count += reader->meanings[symbol] == meaning ? reader->counts[symbol] : 0;
    }
    return count;
}

SymbolSet legend_symbols(const Reader *reader, Meaning meaning)
{
    SymbolSet set;
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        set.has[symbol] = reader->meanings[symbol] == meaning && reader->counts[symbol] > 0;
    }
    return set;
}

void legend_fix(Reader *reader, const char *walls, const char *floors)
{
    legend_tally(reader);
    for (int32_t symbol = 1; symbol < SYMBOL_COUNT; symbol++) {
        const Meaning fixed = symbol_is_in((uint8_t)symbol, walls) ? MEANS_WALL : MEANS_NOTHING;
        assign(reader, (char[]){(char)symbol, '\0'},
               reader->said.walls != NULL || symbol_is_in((uint8_t)symbol, floors) ? MEANS_FLOOR : fixed);
    }
}

/* A lone @ is the player, if no letter marks the start and there are other walls or a goal. */
static void notice_player(Reader *reader)
{
    const int32_t *counts = reader->counts;
    bool has_company = reader->said.walls != NULL || legend_count(reader, MEANS_GOAL) > 0;
    for (const char *wall = USUAL_WALLS; *wall != '\0'; wall++) {
        has_company |= *wall != '@' && counts[(uint8_t)*wall] > 0;
    }
    if (reader->meanings['@'] == MEANS_START && counts['@'] == 1 && legend_count(reader, MEANS_START) == 1 &&
        has_company) {
        assign(reader, "CMZ", MEANS_FLOOR); /* the game's own coins, map and zombies */
    } else {
        assign(reader, "@", reader->said.walls != NULL ? MEANS_SPARE : MEANS_NOTHING);
    }
}

/* Pac-Man's dots are goals, and his G is a ghost. Elsewhere a P may start a maze whose floor is dots. */
static void notice_pac_man(Reader *reader)
{
    const int32_t *counts = reader->counts;
    const int32_t goals = legend_count(reader, MEANS_GOAL);
    const bool other_floor = counts[' '] + counts['-'] > 0;
    if (counts['P'] + counts['p'] == 0 || counts['.'] == 0 || goals != counts['G'] ||
        (reader->goal != 0 && reader->goal != '.')) {
        return;
    }
    if (counts['%'] > 0 || (goals == 0 && (other_floor || counts['.'] == 1))) {
        assign(reader, ".", MEANS_GOAL);
        assign(reader, "Go", MEANS_FLOOR);
    } else if (other_floor) {
        assign(reader, ".", MEANS_GOAL); /* either may be the goal, so the marks will be in doubt */
    }
}

static bool find_walls(Reader *reader)
{
    uint8_t wall = 0;
    for (const uint8_t *next = (const uint8_t *)USUAL_WALLS; *next != 0; next++) {
        if (reader->counts[*next] == 0 || reader->meanings[*next] != MEANS_NOTHING) {
            continue;
        }
        if (wall != 0 && symbol_upper(wall) != symbol_upper(*next)) {
            const bool is_rarer = reader->counts[*next] < reader->counts[wall];
            const uint8_t common = is_rarer ? wall : *next;
            reader->meanings[wall] = MEANS_NOTHING;
            reader->meanings[common] = MEANS_WALL;
            return FAIL(reader->failure, "%.200s could be read two ways: %s or %s may be the walls; %s%s",
                        reader->text.name, text_quote(&reader->text, wall).text,
                        text_quote(&reader->text, *next).text,
                        legend_advise(reader, is_rarer ? *next : wall).text, body_advise_lines(reader).text);
        }
        wall = *next;
        reader->meanings[wall] = MEANS_WALL;
    }
    /* Zeroes are floor only beside ones, and there an empty cell is a value gone missing. */
    assign(reader, wall != 0 && wall != '1' ? "0" : reader->counts['0'] > 0 ? " " : "", MEANS_NOTHING);
    return true;
}

bool legend_deduce(Reader *reader)
{
    const int32_t *counts = reader->counts;
    reader->has_squares = true;
    notice_player(reader);
    notice_pac_man(reader);
    const int32_t blanks = reader->meanings[' '] == MEANS_FLOOR ? counts[' '] : 0;
    const int32_t drawn = legend_count(reader, MEANS_FLOOR) + legend_count(reader, MEANS_SPARE) - blanks;
    reader->blank_is_square = (counts['0'] == 0 || reader->walls.has['0']) && counts[' '] >= drawn;
    reader->file->family = counts['0'] + counts['1'] > 0 ? FAMILY_MATRIX : FAMILY_GRID;
    return reader->said.walls != NULL || find_walls(reader);
}

Message legend_advise_ends(const Reader *reader)
{
    SymbolSet lone = {0};
    uint8_t strays[2] = {0, 0};
    int32_t count = 0;
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        const bool is_stray = reader->meanings[symbol] >= MEANS_SPARE;
        lone.has[symbol] =
            reader->counts[symbol] == 1 && (is_stray || reader_is_mark(reader, (uint8_t)symbol));
        if (lone.has[symbol] && is_stray) {
            strays[min_int(count++, 1)] = (uint8_t)symbol;
        }
    }
    const Message first = text_quote(&reader->text, strays[0]);
    const bool has_start = legend_count(reader, MEANS_START) > 0;
    const bool has_goal = legend_count(reader, MEANS_GOAL) > 0;
    if (count == 1 && has_start != has_goal) {
        return message_of("%s %s", has_start ? "--goal" : "--start", first.text);
    }
    if (count == 2 && !has_start && !has_goal) {
        return message_of("--start %s --goal %s, or the reverse", first.text,
                          text_quote(&reader->text, strays[1]).text);
    }
    return count == 0 ? (Message){""}
                      : message_of("--start and --goal, each with one of %s",
                                   text_quote_set(&reader->text, &lone).text);
}

/* Each way to take a symbol of no known meaning, with the flags that say so. */
Message legend_advise(const Reader *reader, uint8_t unknown)
{
    const MazeText *text = &reader->text;
    const SymbolSet walls = legend_symbols(reader, MEANS_WALL);
    const bool has_floor = legend_count(reader, MEANS_FLOOR) > 0;
    SymbolSet more = has_floor ? walls : (SymbolSet){0};
    for (int32_t symbol = 0; has_floor && symbol < SYMBOL_COUNT; symbol++) {
        more.has[symbol] |= reader->meanings[symbol] == MEANS_NOTHING && reader->counts[symbol] > 1;
    }
    more.has[unknown] = true;
    const Message name = text_quote(text, unknown);
    const Message as_floor = legend_count(reader, MEANS_WALL) > 0
                                 ? message_of("--wall %s", text_quote_set(text, &walls).text)
                                 : message_of("--wall with the walls' character");
    const Message as_end = reader->counts[unknown] == 1
                               ? message_of("; if it marks an end, %s", legend_advise_ends(reader).text)
                               : (Message){""};
    return message_of("if %s is wall, give --wall %s; if floor, %s%s", name.text,
                      text_quote_set(text, &more).text, as_floor.text, as_end.text);
}
