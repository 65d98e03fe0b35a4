#include "formats/maze/legend.h"

#include <string.h>

#include "base/array.h"
#include "base/utf8.h"
#include "formats/maze/marks.h"

typedef struct {
    int32_t of[SYMBOL_COUNT];
    int32_t start_letters;
    int32_t goal_letters;
} SymbolCounts;

static SymbolCounts count_symbols(const MazeText *text)
{
    SymbolCounts counts = {0};
    for (int32_t row = 0; row < text->count; row++) {
        const TextLine line = text->lines[row];
        for (int32_t column = 0; column < line.length; column++) {
            counts.of[line.symbols[column]]++;
        }
    }
    for (int32_t symbol = 0; symbol < SYMBOL_BLOCK; symbol++) {
        counts.start_letters += symbol != '@' && mark_is_start((uint8_t)symbol) ? counts.of[symbol] : 0;
        counts.goal_letters += mark_is_goal((uint8_t)symbol) ? counts.of[symbol] : 0;
    }
    return counts;
}

static void assign(Legend *legend, const char *symbols, Meaning meaning)
{
    for (; *symbols != '\0'; symbols++) {
        if (legend->meanings[(uint8_t)*symbols] != MEANS_WALL) {
            legend->meanings[(uint8_t)*symbols] = (uint8_t)meaning;
        }
    }
}

void legend_name_walls(Legend *legend, const MazeText *text, const char *walls)
{
    memset(legend->meanings, MEANS_FLOOR, sizeof legend->meanings);
    while (*walls != '\0') {
        const uint32_t character = utf8_next(&walls);
        for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
            if (maze_text_character(text, (uint8_t)symbol) == character) {
                legend->meanings[symbol] = MEANS_WALL;
            }
        }
    }
}

/* A lone @ is the player, if no letter marks the start and there are other walls or a goal. */
static bool at_sign_is_start(const SymbolCounts *counts, const Legend *usual)
{
    bool other_walls = false;
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        other_walls |= usual->meanings[symbol] == MEANS_WALL && symbol != '@' && counts->of[symbol] > 0;
    }
    return counts->of['@'] == 1 && counts->start_letters == 0 && (other_walls || counts->goal_letters > 0);
}

static bool guess_walls(Legend *legend, const SymbolCounts *counts, const MazeText *text, Failure *failure)
{
    memset(legend->meanings, MEANS_NOTHING, sizeof legend->meanings);
    Legend usual;
    legend_name_walls(&usual, text, USUAL_WALLS);
    uint8_t wall = 0;
    for (uint8_t symbol = 0; symbol <= (uint8_t)SYMBOL_BLOCK; symbol++) {
        if (usual.meanings[symbol] != MEANS_WALL || counts->of[symbol] == 0 ||
            (symbol == '@' && at_sign_is_start(counts, &usual))) {
            continue;
        }
        if (wall != 0 && symbol_upper(wall) != symbol_upper(symbol)) {
            return FAIL(failure,
                        "%.200s could be read two ways: '%s' or '%s' may be the walls; name them with --wall",
                        text->name, maze_text_spell(text, wall).text, maze_text_spell(text, symbol).text);
        }
        wall = symbol;
        legend->meanings[wall] = MEANS_WALL;
    }
    assign(legend, wall == 0 || wall == '1' ? " .-0" : " .-", MEANS_FLOOR);
    return true;
}

/* Pac-Man's dots are goals, and his G is a ghost. Elsewhere a P may start a maze whose floor is dots. */
static void notice_pac_man(Legend *legend, const SymbolCounts *counts)
{
    if (counts->of['P'] + counts->of['p'] == 0 || counts->of['.'] == 0 ||
        counts->goal_letters != counts->of['G']) {
        return;
    }
    const bool other_floor = counts->of[' '] > 0 || counts->of['-'] > 0;
    if (counts->of['%'] > 0 || (counts->goal_letters == 0 && (other_floor || counts->of['.'] == 1))) {
        assign(legend, ".", MEANS_MARK);
        assign(legend, "Go", MEANS_FLOOR);
    } else if (other_floor) {
        assign(legend, ".", MEANS_MARK); /* either may be the goal, so the marks will be in doubt */
    }
}

bool legend_deduce(Legend *legend, const MazeText *text, const char *walls, Failure *failure)
{
    const SymbolCounts counts = count_symbols(text);
    if (walls != NULL) {
        legend_name_walls(legend, text, walls);
    } else if (!guess_walls(legend, &counts, text, failure)) {
        return false;
    }
    for (int32_t symbol = 0; symbol < SYMBOL_BLOCK; symbol++) {
        const bool letter =
            symbol != '@' && (mark_is_start((uint8_t)symbol) || mark_is_goal((uint8_t)symbol));
        if (letter && legend->meanings[symbol] != MEANS_WALL) {
            legend->meanings[symbol] = MEANS_MARK;
        }
    }
    if (counts.of['@'] == 1 && counts.start_letters == 0 && legend->meanings['@'] != MEANS_WALL) {
        assign(legend, "@", MEANS_MARK);
        assign(legend, "CMZ", MEANS_FLOOR); /* the game's own coins, map and zombies */
    }
    notice_pac_man(legend, &counts);
    int32_t drawn_floor = 0;
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        drawn_floor += symbol != ' ' && legend->meanings[symbol] == MEANS_FLOOR ? counts.of[symbol] : 0;
    }
    legend->is_matrix = counts.of['0'] + counts.of['1'] > 0;
    legend->blank_is_square = counts.of['0'] == 0 && counts.of[' '] >= drawn_floor;
    if (counts.of['0'] > 0 && walls == NULL) {
        assign(legend, " ", MEANS_NOTHING); /* beside zeroes, an empty cell is a value gone missing */
    }
    return true;
}
