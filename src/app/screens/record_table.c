#include "app/screens/screens.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "store/saves.h"

typedef enum {
    COLUMN_NONE,
    COLUMN_PLACE,
    COLUMN_DATE,
    COLUMN_GAME,
    COLUMN_PUZZLE,
    COLUMN_SOURCE,
    COLUMN_SEED,
    COLUMN_SIZE,
    COLUMN_FLOORS,
    COLUMN_LIGHT,
    COLUMN_STARS,
    COLUMN_MOVES,
    COLUMN_TURNS,
    COLUMN_TIME,
    COLUMN_HINTS,
    COLUMN_LEVELS,
    COLUMN_WALLS,
    COLUMN_ZOMBIES,
    COLUMN_TRIES,
    COLUMN_PACE,
    COLUMN_COUNT
} Column;

typedef enum { TONE_FAINT, TONE_PLAIN, TONE_NAME, TONE_SCORE } Tone;

static const struct {
    const char *caption;
    int32_t characters;
    Align align;
    Tone tone;
} COLUMNS[COLUMN_COUNT] = {
    [COLUMN_PLACE] = {"", 3, ALIGN_RIGHT, TONE_FAINT},
    [COLUMN_DATE] = {"DATE", 10, ALIGN_LEFT, TONE_FAINT},
    [COLUMN_GAME] = {"GAME", 16, ALIGN_LEFT, TONE_NAME},
    [COLUMN_PUZZLE] = {"PUZZLE", 22, ALIGN_LEFT, TONE_NAME},
    [COLUMN_SOURCE] = {"FROM", 11, ALIGN_LEFT, TONE_FAINT},
    [COLUMN_SEED] = {"SEED", 8, ALIGN_RIGHT, TONE_FAINT},
    [COLUMN_SIZE] = {"SIZE", 5, ALIGN_RIGHT, TONE_PLAIN},
    [COLUMN_FLOORS] = {"FLOORS", 6, ALIGN_RIGHT, TONE_SCORE},
    [COLUMN_LIGHT] = {"LIGHT", 5, ALIGN_RIGHT, TONE_NAME},
    [COLUMN_STARS] = {"STARS", 5, ALIGN_RIGHT, TONE_SCORE},
    [COLUMN_MOVES] = {"MOVES/PAR", 9, ALIGN_RIGHT, TONE_PLAIN},
    [COLUMN_TURNS] = {"TURNS/PAR", 9, ALIGN_RIGHT, TONE_PLAIN},
    [COLUMN_TIME] = {"TIME", 6, ALIGN_RIGHT, TONE_PLAIN},
    [COLUMN_HINTS] = {"HINTS", 5, ALIGN_RIGHT, TONE_FAINT},
    [COLUMN_LEVELS] = {"LEVELS", 6, ALIGN_LEFT, TONE_NAME},
    [COLUMN_WALLS] = {"WALLS", 5, ALIGN_RIGHT, TONE_PLAIN},
    [COLUMN_ZOMBIES] = {"ZOMBIES", 7, ALIGN_RIGHT, TONE_PLAIN},
    [COLUMN_TRIES] = {"TRIES", 5, ALIGN_RIGHT, TONE_FAINT},
    [COLUMN_PACE] = {"PACE", 10, ALIGN_RIGHT, TONE_FAINT},
};

/* Each ends at the first COLUMN_NONE. */
static const Column TABLES[TABLE_COUNT][COLUMN_COUNT] = {
    [TABLE_OF_GAMES] = {COLUMN_PLACE, COLUMN_DATE, COLUMN_GAME, COLUMN_SEED, COLUMN_STARS, COLUMN_MOVES,
                        COLUMN_TIME, COLUMN_TRIES, COLUMN_HINTS, COLUMN_PACE},
    [TABLE_OF_CAMPAIGNS] = {COLUMN_PLACE, COLUMN_DATE, COLUMN_LEVELS, COLUMN_SEED, COLUMN_STARS, COLUMN_MOVES,
                            COLUMN_TIME, COLUMN_WALLS, COLUMN_ZOMBIES, COLUMN_TRIES, COLUMN_HINTS,
                            COLUMN_PACE},
    [TABLE_OF_NIGHTS] = {COLUMN_PLACE, COLUMN_DATE, COLUMN_LEVELS, COLUMN_SEED, COLUMN_STARS, COLUMN_MOVES,
                         COLUMN_ZOMBIES, COLUMN_TRIES, COLUMN_HINTS},
    [TABLE_OF_DESCENTS] = {COLUMN_PLACE, COLUMN_DATE, COLUMN_GAME, COLUMN_SIZE, COLUMN_SEED, COLUMN_STARS,
                           COLUMN_MOVES, COLUMN_TIME, COLUMN_TRIES, COLUMN_HINTS, COLUMN_PACE},
    [TABLE_OF_PUZZLES] = {COLUMN_PLACE, COLUMN_DATE, COLUMN_PUZZLE, COLUMN_SOURCE, COLUMN_STARS, COLUMN_TURNS,
                          COLUMN_HINTS},
    [TABLE_OF_RUNS] = {COLUMN_PLACE, COLUMN_DATE, COLUMN_SEED, COLUMN_FLOORS, COLUMN_LIGHT, COLUMN_TURNS},
};

enum { FONT_POINTS = 14, MARGIN_POINTS = 10 };

/* The figures' size in pixels: the usual one, or less where that would leave no space between the columns. */
static int32_t size_that_fits(const Ui *ui, Rect row, const Column *columns)
{
    int32_t characters = 0;
    for (int32_t i = 0; columns[i] != COLUMN_NONE; i++) {
        characters += COLUMNS[columns[i]].characters + 1;
    }
    const int32_t width = rect_inset(row, ui_px(ui, MARGIN_POINTS), 0).width;
    int32_t size = ui_px(ui, FONT_POINTS);
    while (size > 1 && characters * font_advance((Font){size, false}) > width) {
        size--;
    }
    return size;
}

/* Each column has room for its characters, and they share out what is left as gaps. The first gap is always
 * the same, so that the dates of different tables line up. */
static Rect column_in(const Ui *ui, Rect row, const Column *columns, int32_t index)
{
    const int32_t advance = font_advance((Font){size_that_fits(ui, row, columns), false});
    int32_t before = 0;
    int32_t all = 0;
    int32_t count = 0;
    for (; columns[count] != COLUMN_NONE; count++) {
        before += count < index ? COLUMNS[columns[count]].characters * advance : 0;
        all += COLUMNS[columns[count]].characters * advance;
    }
    row = rect_inset(row, ui_px(ui, MARGIN_POINTS), 0);
    const int32_t first_gap = 2 * advance;
    row.x += index == 0
                 ? 0
                 : before + first_gap + (row.width - all - first_gap) * (index - 1) / max_int(count - 2, 1);
    row.width = COLUMNS[columns[index]].characters * advance;
    return row;
}

void draw_record_captions(Ui *ui, Rect row, RecordTable table)
{
    const Column *columns = TABLES[table];
    for (int32_t i = 0; columns[i] != COLUMN_NONE; i++) {
        draw_text(ui, column_in(ui, row, columns, i), COLUMNS[columns[i]].align,
                  (Font){min_int(ui_font(ui, 12).size, size_that_fits(ui, row, columns)), false},
                  ui->theme->dim, COLUMNS[columns[i]].caption);
    }
}

static Label label_source(const Record *record)
{
    if (record_is_daily_puzzle(record)) {
        return label_of(win_is_on_time(record) ? "daily" : "daily, late");
    }
    return record_is_of_book(record) ? label_of("book %d", (int)record->seed) : label_of("your own");
}

static Label label_ratio(uint64_t part, uint64_t whole)
{
    Label figure = {"-"};
    if (whole > 0) {
        snprintf(figure.text, sizeof figure.text, "%d/%d", (int)part, (int)whole);
    }
    return figure;
}

static Label label_if_known(uint64_t count)
{
    return count > 0 ? label_number((int64_t)count) : (Label){"-"};
}

/* A long seed shows its start here, and all of itself in the line of keys. */
static Label label_seed(const Record *record)
{
    Label figure = {"-"};
    if (record_mode(record)->has_seed) {
        snprintf(figure.text, sizeof figure.text, "%" PRIu64, record->seed);
    }
    return label_abridged(figure.text, COLUMNS[COLUMN_SEED].characters);
}

/* A label has too few bytes for a title in most of the world's scripts. */
static Message subject_within(const Record *record, int32_t characters)
{
    const Message subject = record_subject(record);
    const int kept = (int)(utf8_skip(subject.text, characters - 1) - subject.text);
    return utf8_length(subject.text) > characters ? message_of("%.*s…", kept, subject.text) : subject;
}

void draw_record(Ui *ui, Rect row, RecordTable table, const Record *record, int32_t place, bool selected)
{
    const Theme *theme = ui->theme;
    const Label figures[COLUMN_COUNT] = {
        [COLUMN_PLACE] = record_is_finished(record) ? label_number(place) : (Label){""},
        [COLUMN_DATE] = record_date(record),
        [COLUMN_SOURCE] = label_source(record),
        [COLUMN_FLOORS] =
            label_ratio((uint64_t)record_depth(record), (uint64_t)record_mode(record)->stage_count),
        [COLUMN_LIGHT] = label_number((int64_t)record->light),
        [COLUMN_TURNS] = label_ratio(record->moves, record->par),
        [COLUMN_SEED] = label_seed(record),
        [COLUMN_SIZE] =
            record->size > 0 ? label_of("%dx%d", (int)record->size, (int)record->size) : (Label){"-"},
        [COLUMN_STARS] = label_ratio(record->stars, record->most_stars),
        [COLUMN_MOVES] = label_ratio(record->moves, record->par),
        [COLUMN_TIME] =
            night_is_later(record_night(record)) ? (Label){"-"} : clock_label((int64_t)record->ticks),
        [COLUMN_HINTS] = label_number((int64_t)record->hints),
        [COLUMN_LEVELS] = record->first_level == record->level
                              ? label_number((int64_t)record->level)
                              : label_of("%d-%d", (int)record->first_level, (int)record->level),
        [COLUMN_WALLS] = record_walls(record),
        [COLUMN_ZOMBIES] = label_if_known(record->zombies),
        [COLUMN_TRIES] = label_if_known(record->tries),
        [COLUMN_PACE] = record_pace(record),
    };
    const Column *columns = TABLES[table];
    for (int32_t i = 0; columns[i] != COLUMN_NONE; i++) {
        const Tone tone = COLUMNS[columns[i]].tone;
        const bool is_subject = columns[i] == COLUMN_GAME || columns[i] == COLUMN_PUZZLE;
        const bool golden = tone == TONE_SCORE || (selected && tone == TONE_NAME);
        const Colour plain = !selected && tone == TONE_FAINT ? theme->dim : theme->text;
        draw_text(ui, column_in(ui, row, columns, i), COLUMNS[columns[i]].align,
                  (Font){size_that_fits(ui, row, columns), tone == TONE_SCORE}, golden ? theme->gold : plain,
                  is_subject ? subject_within(record, COLUMNS[columns[i]].characters).text
                             : figures[columns[i]].text);
    }
}
