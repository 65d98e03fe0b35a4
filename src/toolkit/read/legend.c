/* What each symbol means. Flags come first. Otherwise the walls are the one usual kind that the maze holds,
 * and the floor and the marks are the usual ones. Any other symbol is refused, unless --wall is given. */
#include "base/text.h"
#include "toolkit/read/reader.h"

void legend_assign(MazeReader *reader, const char *symbols, Meaning meaning)
{
    for (const uint8_t *symbol = (const uint8_t *)symbols; *symbol != 0; symbol++) {
        reader->meanings[*symbol] = reader->named.has[*symbol] ? reader->meanings[*symbol] : (uint8_t)meaning;
    }
}

/* Gives the last symbol that is named, or 0. */
static uint8_t name_symbols(MazeReader *reader, const char *characters, Meaning meaning)
{
    uint8_t symbol = 0;
    while (characters != NULL && *characters != '\0') {
        symbol = text_symbol(&reader->text, utf8_next(&characters));
        reader->named.has[symbol] = true;
        reader->meanings[symbol] = (uint8_t)meaning;
    }
    return symbol;
}

bool legend_begin(MazeReader *reader)
{
    const MazeReading *said = &reader->said;
    memset(reader->meanings, said->walls != NULL ? MEANS_SPARE : MEANS_NOTHING, sizeof reader->meanings);
    legend_assign(reader, USUAL_FLOORS, MEANS_FLOOR);
    legend_assign(reader, START_MARKS, said->start == NULL ? MEANS_START : MEANS_SPARE);
    legend_assign(reader, GOAL_MARKS, said->goal == NULL ? MEANS_GOAL : MEANS_FLOOR);
    if (name_symbols(reader, said->walls, MEANS_WALL) == 0 && said->walls != NULL) {
        return FAIL(reader->text.failure, "--wall needs at least one character");
    }
    reader->start = name_symbols(reader, said->start, MEANS_START);
    reader->goal = name_symbols(reader, said->goal, MEANS_GOAL);
    const bool bad_start =
        said->start != NULL && (utf8_length(said->start) != 1 || symbol_is_in(reader->start, SPACING));
    const bool bad_goal =
        said->goal != NULL && (utf8_length(said->goal) != 1 || symbol_is_in(reader->goal, SPACING) ||
                               reader->goal == reader->start);
    return !(bad_start || bad_goal) ||
           FAIL(reader->text.failure,
                "%s needs one character of its own, such as X; --from and --to take positions",
                bad_start ? "--start" : "--goal");
}

void legend_tally(MazeReader *reader)
{
    memset(reader->counts, 0, sizeof reader->counts);
    FOR_LINES (line, &reader->text) {
        for (const uint8_t *symbol = (const uint8_t *)line->symbols; *symbol != 0; symbol++) {
            reader->counts[*symbol]++;
        }
    }
}

int32_t legend_count(const MazeReader *reader, Meaning meaning)
{
    int32_t count = 0;
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        count += reader->meanings[symbol] == meaning ? reader->counts[symbol] : 0;
    }
    return count;
}

SymbolSet legend_symbols(const MazeReader *reader, Meaning meaning)
{
    SymbolSet set;
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        set.has[symbol] = reader->meanings[symbol] == meaning && reader->counts[symbol] > 0;
    }
    return set;
}

/* A lone @ is the player, if no letter marks the start and there are other walls or a goal. Pac-Man's dots
 * are goals, and his G is a ghost; elsewhere a P may start a maze whose floor is dots. */
static void notice_games(MazeReader *reader)
{
    const int32_t *counts = reader->counts;
    const int32_t goals = legend_count(reader, MEANS_GOAL);
    bool has_company = reader->said.walls != NULL || goals > 0;
    for (const char *wall = USUAL_WALLS; *wall != '\0'; wall++) {
        has_company |= *wall != '@' && counts[(uint8_t)*wall] > 0;
    }
    if (reader->meanings['@'] == MEANS_START && counts['@'] == 1 && legend_count(reader, MEANS_START) == 1 &&
        has_company) {
        legend_assign(reader, "CMZ", MEANS_FLOOR); /* the game's own coins, map and zombies */
    } else {
        legend_assign(reader, "@", reader->said.walls != NULL ? MEANS_SPARE : MEANS_NOTHING);
    }
    const bool other_floor = counts[' '] + counts['-'] > 0;
    if (counts['P'] + counts['p'] > 0 && counts['.'] > 0 && goals == counts['G'] &&
        (reader->goal == 0 || reader->goal == '.')) {
        const bool is_pac_man = counts['%'] > 0 || (goals == 0 && (other_floor || counts['.'] == 1));
        legend_assign(reader, is_pac_man || other_floor ? "." : "",
                      MEANS_GOAL); /* beside a G, the ends are in doubt */
        legend_assign(reader, is_pac_man ? "Go" : "", MEANS_FLOOR);
    }
}

/* The commonest of the usual walls. A second kind is left with no meaning, and so refused where it is met. */
static void find_walls(MazeReader *reader)
{
    uint8_t wall = 0;
    for (const uint8_t *next = (const uint8_t *)USUAL_WALLS; *next != 0; next++) {
        wall = reader->counts[*next] > reader->counts[wall] && reader->meanings[*next] == MEANS_NOTHING
                   ? *next
                   : wall;
    }
    reader->file->ones_are_walls = wall == '1' && reader->counts['0'] > 0;
    legend_assign(reader, symbol_upper(wall) == 'X' ? "Xx" : (char[]){(char)wall, '\0'}, MEANS_WALL);
    /* Zeroes are floor only beside ones, and there an empty cell is a value gone missing. */
    legend_assign(reader, wall != 0 && wall != '1' ? "0" : reader->counts['0'] > 0 ? " " : "", MEANS_NOTHING);
}

void legend_deduce(MazeReader *reader)
{
    const int32_t *counts = reader->counts;
    notice_games(reader);
    const int32_t blanks = reader->meanings[' '] == MEANS_FLOOR ? counts[' '] : 0;
    const int32_t drawn = legend_count(reader, MEANS_FLOOR) + legend_count(reader, MEANS_SPARE) - blanks;
    reader->blank_is_square =
        (counts['0'] == 0 || reader->meanings['0'] == MEANS_WALL) && counts[' '] >= drawn;
    reader->file->family = counts['0'] + counts['1'] > 0 ? FAMILY_MATRIX : FAMILY_GRID;
    if (reader->said.walls == NULL) {
        find_walls(reader);
    }
}

Message legend_advise_ends(const MazeReader *reader)
{
    SymbolSet lone = {0};
    Message strays[2];
    int32_t count = 0;
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        lone.has[symbol] = reader->counts[symbol] == 1 && reader->meanings[symbol] >= MEANS_START;
        if (lone.has[symbol] && reader->meanings[symbol] >= MEANS_SPARE) {
            strays[min_int(count++, 1)] = text_quote(&reader->text, (uint8_t)symbol);
        }
    }
    const bool has_start = legend_count(reader, MEANS_START) > 0;
    const bool has_goal = legend_count(reader, MEANS_GOAL) > 0;
    if (count == 1 && has_start != has_goal) {
        return message_of("%s %s", has_start ? "--goal" : "--start", strays[0].text);
    }
    if (count == 1 && !has_start) {
        return message_of("--start %s or --goal %s", strays[0].text, strays[0].text);
    }
    if (count == 2 && !has_start && !has_goal) {
        return message_of("--start %s --goal %s, or the reverse", strays[0].text, strays[1].text);
    }
    return count == 0 ? (Message){""}
                      : message_of("--start and --goal, each with one of %s",
                                   text_quote_set(&reader->text, &lone).text);
}

/* Each way to take a symbol of no known meaning, with the flags that say so. */
Message legend_advise(const MazeReader *reader, uint8_t unknown)
{
    const MazeText *text = &reader->text;
    if (text->characters[unknown] == UTF8_INVALID) {
        return message_of("save the file as UTF-8");
    }
    const SymbolSet walls = legend_symbols(reader, MEANS_WALL);
    const bool has_floor = legend_count(reader, MEANS_FLOOR) > 0;
    SymbolSet more = {0};
    for (int32_t i = 0; i < SYMBOL_COUNT; i++) {
        more.has[i] =
            i == unknown ||
            (has_floor && (walls.has[i] || (reader->meanings[i] == MEANS_NOTHING && reader->counts[i] > 1)));
    }
    const bool is_lone = reader->counts[unknown] == 1;
    return message_of(
        "if it is wall, give --wall %s; if floor, --wall %s%s%s", text_quote_set(text, &more).text,
        legend_count(reader, MEANS_WALL) > 0 ? text_quote_set(text, &walls).text
                                             : "with the walls' character",
        is_lone ? "; if it marks an end, " : "", is_lone ? legend_advise_ends(reader).text : "");
}
