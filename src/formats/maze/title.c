#include "formats/maze/title.h"

#include <string.h>

#include "base/array.h"
#include "formats/maze/marks.h"

enum {
    SAMPLED_ROWS = 16,
    WORD_LETTERS = 3,
    MOST_GAPS = 2,
    MIN_SPACED_CELLS = 3, /* the title "# Maze 1" has two */
};

RowSample rows_sample(const MazeText *text, int32_t last, const char *walls)
{
    RowSample sample = {.row = &text->lines[last], .walls_are_named = walls != NULL};
    for (int32_t row = max_int((last + 1) / 2, last + 1 - SAMPLED_ROWS); row <= last; row++) {
        for (int32_t column = 0; column < text->lines[row].length; column++) {
            sample.used[text->lines[row].symbols[column]] = true;
        }
    }
    Legend named;
    legend_name_walls(&named, text, walls != NULL ? walls : USUAL_WALLS);
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        sample.walls[symbol] = named.meanings[symbol] == MEANS_WALL;
    }
    return sample;
}

static bool is_letter(uint8_t symbol)
{
    const uint8_t upper = symbol_upper(symbol);
    return (upper >= 'A' && upper <= 'Z') || symbol > SYMBOL_BLOCK;
}

/* A word has three different letters, which neighbouring marks, or walls drawn in X, do not. */
bool line_has_word(const TextLine *line)
{
    uint8_t letters[WORD_LETTERS];
    size_t count = 0;
    for (int32_t i = 0; i < line->length && count < WORD_LETTERS; i++) {
        const uint8_t symbol = symbol_upper(line->symbols[i]);
        if (!is_letter(symbol)) {
            count = 0;
        } else if (symbol != 'X' && (count == 0 || memchr(letters, symbol, count) == NULL)) {
            letters[count++] = symbol;
        }
    }
    return count == WORD_LETTERS;
}

bool line_is_run_of(const TextLine *line, uint8_t symbol)
{
    int32_t column = line_skip_spacing(line, 0);
    while (line_at(line, column) == symbol) {
        column++;
    }
    return column == line->length && column > 0;
}

bool line_is_border(const TextLine *line, const RowSample *sample)
{
    const int32_t first = line_skip_spacing(line, 0);
    const uint8_t wall = line_at(line, first);
    if (first == line->length || !sample->walls[wall] || line->symbols[line->length - 1] != wall) {
        return false;
    }
    int32_t walls = 0;
    for (int32_t i = first; i < line->length; i++) {
        walls +=
            line->symbols[i] == wall || mark_is_start(line->symbols[i]) || mark_is_goal(line->symbols[i]);
    }
    const int32_t length = line->length - first;
    const int32_t squares = symbol_is_spacing(line_at(line, first + 1)) ? (length + 1) / 2 : length;
    return squares > MOST_GAPS && squares - walls <= MOST_GAPS && walls * 3 >= squares * 2;
}

static bool could_be_square(const RowSample *sample, uint8_t symbol)
{
    const bool is_bit = (symbol == '0' || symbol == '1') && (sample->used['0'] || sample->used['1']);
    return sample->used[symbol] || is_bit || (sample->walls_are_named && sample->walls[symbol]) ||
           mark_is_start(symbol) || mark_is_goal(symbol);
}

/* What a line is made of. */
typedef struct {
    int32_t letters;
    int32_t other_symbols; /* letters and digits that could be no square of this maze */
    int32_t walls;
    int32_t floors; /* the other squares, marks and spaces apart */
    int32_t cells;  /* squares that stand alone between separators */
} LineContent;

static LineContent content_of(const TextLine *line, const RowSample *sample)
{
    LineContent content = {0};
    for (int32_t i = 0; i < line->length; i++) {
        const uint8_t symbol = line->symbols[i];
        content.letters += is_letter(symbol) && symbol_upper(symbol) != 'X';
        if (!could_be_square(sample, symbol)) {
            content.other_symbols += is_letter(symbol) || symbol_is_digit(symbol);
        } else if (!symbol_is_spacing(symbol)) {
            content.walls += sample->walls[symbol];
            content.floors += !sample->walls[symbol] && !is_letter(symbol);
            content.cells += (i == 0 || symbol_is_spacing(line->symbols[i - 1])) &&
                             symbol_is_spacing(line_at(line, i + 1));
        }
    }
    return content;
}

static bool is_like_separated_row(const TextLine *line, LineContent content, const RowSample *sample)
{
    const int32_t indent = line_skip_spacing(line, 0);
    const uint8_t separator = line_at(sample->row, line_skip_spacing(sample->row, 0) + 1);
    return symbol_is_spacing(separator) &&
           memchr(line->symbols + indent, separator, (size_t)(line->length - indent)) != NULL &&
           content.cells >=
               max_int(content_of(sample->row, sample).cells - 1, separator == ' ' ? MIN_SPACED_CELLS : 1);
}

/* Dashes and equals signs are drawn without a break, so a break after every square tells rows from them. */
static bool sample_is_spaced(const RowSample *sample)
{
    return content_of(sample->row, sample).cells * 2 >
           sample->row->length - line_skip_spacing(sample->row, 0);
}

static bool has_drawn_floor(const RowSample *sample)
{
    return sample->used['.'] || sample->used['-'] || sample->used['0'];
}

/* A title such as "Q1" or "### MAZE ###" gives itself away by standing where no row can. */
static bool is_out_of_place(const TextLine *line, LineContent content, const TextLine *inner,
                            const RowSample *sample)
{
    const bool is_short = line->length * 2 <= sample->row->length;
    if (content.other_symbols < (is_short ? 1 : 2) || content.floors > content.other_symbols) {
        return false;
    }
    const bool mostly_words = content.walls <= content.other_symbols;
    if (line_is_border(inner, sample)) {
        return mostly_words ||
               (line_has_word(line) && memchr(line->symbols, ' ', (size_t)line->length) != NULL);
    }
    return mostly_words && has_drawn_floor(sample) && line->length != sample->row->length;
}

/* A row can hold a word too, by chance or by damage. But then it has the shape of the maze's other rows. */
bool line_is_title(const TextLine *line, const TextLine *inner, const RowSample *sample)
{
    if (line == sample->row) {
        return line_has_word(line) && !sample->walls_are_named;
    }
    const LineContent content = content_of(line, sample);
    if (is_like_separated_row(line, content, sample)) {
        return false;
    }
    const bool like_joined_row = line->length == sample->row->length &&
                                 (content.other_symbols == 0 || content.letters * 3 <= line->length);
    return (line_has_word(line) && !like_joined_row) || is_out_of_place(line, content, inner, sample);
}

/* Dashes could also be a row, if they are as long as one and other rows have them too. */
bool line_is_rule(const TextLine *line, const TextLine *inner, bool under_title, const RowSample *sample)
{
    const bool as_long = line->length == sample->row->length && !sample_is_spaced(sample);
    if (line_is_run_of(line, '=')) {
        return under_title && !(as_long && sample->walls['=']);
    }
    if (!line_is_run_of(line, '-')) {
        return false;
    }
    const bool is_foreign = !could_be_square(sample, '-');
    return under_title ? is_foreign || !as_long : is_foreign && line_is_border(inner, sample);
}

bool line_may_be_title(const TextLine *line, const RowSample *sample)
{
    const LineContent content = content_of(line, sample);
    return content.other_symbols >= 2 && content.walls + content.floors <= content.other_symbols &&
           line->length != sample->row->length;
}
