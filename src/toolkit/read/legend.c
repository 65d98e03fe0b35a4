/* What each symbol means. Flags come first, then the usual meanings, and last a symbol's place in the maze.
 * One that is still unknown is a doubt. */
#include "toolkit/read/reader.h"

enum { SMALLEST_SIDE = 3, SQUARES_A_GAP = 7 };

void legend_assign(MazeReader *reader, const char *symbols, Meaning meaning)
{
    for (const uint8_t *symbol = (const uint8_t *)symbols; *symbol != 0; symbol++) {
        reader->meanings[*symbol] = reader->named[*symbol] ? reader->meanings[*symbol] : (uint8_t)meaning;
    }
}

/* Gives the last symbol that is named, or 0. */
static uint8_t name_symbols(MazeReader *reader, const char *characters, Meaning meaning)
{
    uint8_t symbol = 0;
    while (characters != NULL && *characters != '\0') {
        symbol = text_symbol(&reader->text, utf8_next(&characters));
        reader->named[symbol] = true;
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
    const uint8_t start = name_symbols(reader, said->start, MEANS_START);
    const uint8_t goal = name_symbols(reader, said->goal, MEANS_GOAL);
    const bool bad_start =
        said->start != NULL && (utf8_length(said->start) != 1 || symbol_is_in(start, SPACING));
    const bool bad_goal =
        said->goal != NULL && (utf8_length(said->goal) != 1 || symbol_is_in(goal, SPACING) || goal == start);
    reader->knows_start = said->start != NULL || said->start_is_placed;
    reader->knows_goal = said->goal != NULL || said->goal_is_placed;
    return !(bad_start || bad_goal) ||
           doubts_raise(reader, DOUBT_FAULT, 0,
                        message_of("needs one character of its own, such as X, to mark the %s",
                                   bad_start ? "start" : "goal"),
                        "; --from and --to take positions");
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

Symbols legend_find(const MazeReader *reader, int32_t meanings, Frequency frequency)
{
    Symbols found = {0};
    for (int32_t symbol = 1; symbol < SYMBOL_COUNT; symbol++) {
        const int32_t count = reader->counts[symbol];
        if ((meanings & ANY(reader->meanings[symbol])) != 0 && count > (frequency == REPEATED) &&
            (frequency != LONE || count == 1)) {
            found.list[found.kinds++] = (char)symbol;
            found.squares += count;
        }
    }
    return found;
}

int32_t legend_count(const MazeReader *reader, Meaning meaning)
{
    return legend_find(reader, ANY(meaning), HOWEVER_OFTEN).squares;
}

/* A lone @ is the player, if no letter marks the start and there are other walls or a goal. Pac-Man's dots
 * are goals, and his G is a ghost; elsewhere a P may start a maze whose floor is dots. */
void legend_notice_games(MazeReader *reader)
{
    const int32_t *counts = reader->counts;
    const int32_t goals = legend_count(reader, MEANS_GOAL);
    const bool has_company = reader->said.walls != NULL || goals + legend_count(reader, MEANS_NOTHING) > 0;
    if (reader->meanings['@'] == MEANS_START && counts['@'] == 1 && legend_count(reader, MEANS_START) == 1 &&
        has_company) {
        legend_assign(reader, "CMZ", MEANS_FLOOR); /* the game's own coins, map and zombies */
    } else {
        legend_assign(reader, "@", reader->said.walls != NULL ? MEANS_SPARE : MEANS_NOTHING);
    }
    const bool other_floor = counts[' '] + counts['-'] > 0;
    if (counts['P'] + counts['p'] > 0 && counts['.'] > 0 && goals == counts['G'] &&
        (reader->said.goal == NULL || reader->meanings['.'] == MEANS_GOAL)) {
        const bool is_pac_man = counts['%'] > 0 || (goals == 0 && (other_floor || counts['.'] == 1));
        /* Beside a G that is no ghost, the goals are then in different letters. */
        legend_assign(reader, is_pac_man || other_floor ? "." : "", MEANS_GOAL);
        legend_assign(reader, is_pac_man ? "Go" : "", MEANS_FLOOR);
    }
}

/* Costs may stand beside S, E and dots, or all by themselves. */
void legend_expect_costs(MazeReader *reader)
{
    bool holds[] = {false, false, false};
    bool are_alone = true;
    FOR_LINES (line, &reader->text) {
        are_alone =
            are_alone && (line->length == 0 || line_is_run_of(line, COSTS SPACING) || line_has_word(line));
        for (int32_t i = 0; i < COUNT_OF(holds); i++) {
            holds[i] = holds[i] || (symbol_is_in(".SE"[i], line -> symbols) && !line_has_word(line));
        }
    }
    reader->may_have_costs = reader->said.has_costs || are_alone || (holds[0] && holds[1] && holds[2]);
}

static int32_t count_unnamed(const MazeReader *reader, const char *symbols)
{
    int32_t count = 0;
    for (const uint8_t *symbol = (const uint8_t *)symbols; *symbol != 0; symbol++) {
        count += reader->named[*symbol] ? 0 : reader->counts[*symbol];
    }
    return count;
}

/* Digits are costs beside S, E and dots, or where they have taken the place of every dot among the usual
 * walls. Ones with no other digit and no other wall are left to be the walls, which doubts.c may question. */
void legend_notice_costs(MazeReader *reader)
{
    const int32_t *counts = reader->counts;
    const bool is_dotted =
        counts['.'] > 0 || (counts['#'] > 0 && count_unnamed(reader, USUAL_FLOORS "1") == 0);
    const bool ones_are_floor = counts['0'] == 0 && count_unnamed(reader, USUAL_WALLS) > counts['1'];
    reader->has_costs = reader->said.has_costs ||
                        (is_dotted && counts['S'] > 0 && counts['E'] > 0 &&
                         (count_unnamed(reader, "23456789") > 0 || (counts['1'] > 0 && ones_are_floor)));
    legend_assign(reader, reader->has_costs ? COSTS : "", MEANS_FLOOR);
    /* Where plain floor is written as 1, an empty cell is a value gone missing. */
    legend_assign(
        reader,
        reader->has_costs && reader->separator != '\0' && counts['1'] > 0 && reader->said.walls == NULL ? " "
                                                                                                        : "",
        MEANS_NOTHING);
}

bool legend_closes_border(const MazeReader *reader, const char *symbols)
{
    const MazeText *text = &reader->text;
    const int32_t right = text_columns(text) - 1;
    int32_t gaps = reader->edge_length;
    for (const uint8_t *symbol = (const uint8_t *)symbols; *symbol != 0; symbol++) {
        gaps -= reader->on_edge[*symbol];
    }
    return min_int(text_rows(text), right + 1) >= SMALLEST_SIDE &&
           gaps <= reader->edge_length / SQUARES_A_GAP && symbol_is_in(line_at(text->top, 0), symbols) &&
           symbol_is_in(line_at(text->top, right), symbols) &&
           symbol_is_in(line_at(text->bottom, 0), symbols) &&
           symbol_is_in(line_at(text->bottom, right), symbols);
}

/* Bytes that are no UTF-8 share one symbol, and so do characters past the last symbol. */
static bool is_one_character(const MazeReader *reader, uint8_t symbol)
{
    return reader->text.characters[symbol] != UTF8_INVALID && symbol != SYMBOL_COUNT - 1;
}

/* The symbol that closes the border, or else the commonest of the usual walls. A second kind stays unknown.
 * Floor may lie all round a maze, and the Lab's own E may too. */
static uint8_t find_wall(const MazeReader *reader)
{
    uint8_t usual = 0;
    for (const uint8_t *next = (const uint8_t *)USUAL_WALLS; *next != 0; next++) {
        usual = reader->counts[*next] > reader->counts[usual] && reader->meanings[*next] == MEANS_NOTHING
                    ? *next
                    : usual;
    }
    const uint8_t corner = line_at(reader->text.top, 0);
    const bool may_be_wall = reader->meanings[corner] != MEANS_FLOOR && !reader->named[corner] &&
                             !symbol_is_in(corner, "E.") && is_one_character(reader, corner) &&
                             (symbol_is_in(corner, USUAL_WALLS) || reader->counts[usual] <= 1);
    return may_be_wall && legend_closes_border(reader, ONLY(corner)) ? corner : usual;
}

/* A lone X is as likely a wall where the goal is placed already, or no other wall closes a grid. */
void legend_place_goal(MazeReader *reader)
{
    const Symbols lone = legend_find(reader, STRAYS, LONE);
    if (lone.kinds == 1 && legend_count(reader, MEANS_START) == 1 && legend_count(reader, MEANS_GOAL) == 0 &&
        reader->said.goal == NULL && is_one_character(reader, (uint8_t)lone.list[0]) &&
        !((reader->knows_goal || (reader->edge_length > 0 && !reader->is_closed)) &&
          symbol_is_in(lone.list[0], USUAL_WALLS))) {
        reader->meanings[(uint8_t)lone.list[0]] = MEANS_GOAL;
        reader->seen.goal_is_by_place = true;
    }
}

/* Where wall and floor are both unfamiliar, a few of one amid the other may be rocks in an open field.
 * Where both are digits, they may be costs. */
static void place_floor(MazeReader *reader, uint8_t wall, bool wall_is_usual)
{
    const Symbols repeated = legend_find(reader, ANY(MEANS_NOTHING), REPEATED);
    const Symbols other = repeated.kinds > 0 ? repeated : legend_find(reader, ANY(MEANS_NOTHING), LONE);
    const int32_t inside = (text_rows(&reader->text) - 2) * (text_columns(&reader->text) - 2);
    if (other.kinds == 1 && legend_count(reader, MEANS_FLOOR) == 0 &&
        !symbol_is_in(other.list[0], symbol_is_in(wall, COSTS) ? USUAL_WALLS COSTS : USUAL_WALLS) &&
        is_one_character(reader, (uint8_t)other.list[0]) && (wall_is_usual || other.squares * 3 >= inside)) {
        reader->meanings[(uint8_t)other.list[0]] = MEANS_FLOOR;
        reader->blank_is_square = false;
    }
}

void legend_settle(MazeReader *reader)
{
    const uint8_t wall = reader->said.walls == NULL ? find_wall(reader) : 0;
    const bool is_usual = wall == 0 || symbol_is_in(wall, USUAL_WALLS);
    if (reader->said.walls == NULL) {
        reader->file->ones_are_walls = wall == '1' && reader->counts['0'] > 0;
        legend_assign(reader, symbol_upper(wall) == 'X' ? "Xx" : ONLY(wall), MEANS_WALL);
        /* Zeroes are floor only beside ones, and there an empty cell is a value gone missing. */
        legend_assign(reader,
                      wall != 0 && wall != '1'  ? "0"
                      : reader->counts['0'] > 0 ? " "
                                                : "",
                      MEANS_NOTHING);
    }
    reader->is_closed =
        legend_closes_border(reader, legend_find(reader, ANY(MEANS_WALL), HOWEVER_OFTEN).list);
    legend_place_goal(reader);
    if (reader->is_closed) {
        place_floor(reader, wall, is_usual);
    }
    if (!is_usual && legend_count(reader, MEANS_FLOOR) == 0) {
        reader->meanings[wall] = MEANS_NOTHING; /* it may as well be the floor of an open field */
    }
}

MazeSpelling legend_spell(const MazeReader *reader)
{
    static const Role ROLES[] = {
        [MEANS_FLOOR] = ROLE_FLOOR, [MEANS_WALL] = ROLE_WALL,   [MEANS_START] = ROLE_START,
        [MEANS_GOAL] = ROLE_GOAL,   [MEANS_SPARE] = ROLE_FLOOR, [MEANS_NOTHING] = ROLE_UNKNOWN};
    MazeSpelling spelling = {0};
    for (int32_t symbol = 1; symbol < SYMBOL_COUNT; symbol++) {
        if (reader->counts[symbol] > 0) {
            spelling.characters[spelling.count] = text_character(&reader->text, (uint8_t)symbol);
            spelling.roles[spelling.count++] = ROLES[reader->meanings[symbol]];
        }
    }
    return spelling;
}
