#include "app/screens/record_table.h"

#include <inttypes.h>
#include <stdio.h>

typedef enum {
    COLUMN_PLACE,
    COLUMN_DATE,
    COLUMN_GAME,
    COLUMN_SEED,
    COLUMN_STARS,
    COLUMN_MOVES,
    COLUMN_TIME,
    COLUMN_HINTS,
    COLUMN_PACE,
    COLUMN_COUNT
} Column;

static const struct {
    const char *caption;
    int32_t characters;
    Align align;
} COLUMNS[COLUMN_COUNT] = {
    {"", 3, ALIGN_RIGHT},     {"DATE", 10, ALIGN_LEFT},  {"GAME", 13, ALIGN_LEFT},
    {"SEED", 8, ALIGN_RIGHT}, {"STARS", 5, ALIGN_RIGHT}, {"MOVES/PAR", 9, ALIGN_RIGHT},
    {"TIME", 6, ALIGN_RIGHT}, {"HINTS", 5, ALIGN_RIGHT}, {"PACE", 10, ALIGN_RIGHT},
};

enum { FONT_POINTS = 14, MARGIN_POINTS = 10 };

/* Each column has room for its characters, and they share out what is left as gaps. */
static Rect column_in(const Ui *ui, Rect row, Column column)
{
    const int32_t advance = font_advance(ui_font(ui, FONT_POINTS));
    int32_t before = 0;
    int32_t all = 0;
    for (int32_t i = 0; i < COLUMN_COUNT; i++) {
        before += i < (int32_t)column ? COLUMNS[i].characters * advance : 0;
        all += COLUMNS[i].characters * advance;
    }
    row = rect_inset(row, ui_px(ui, MARGIN_POINTS), 0);
    row.x += before + (row.width - all) * (int32_t)column / (COLUMN_COUNT - 1);
    row.width = COLUMNS[column].characters * advance;
    return row;
}

static bool shows_depth(const Record *record)
{
    return record_mode(record)->supply != NULL && record_is_finished(record);
}

void draw_record_captions(Ui *ui, Rect row, const Record *first)
{
    static const char *const OF_DEPTH[COLUMN_COUNT] = {[COLUMN_STARS] = "DEPTH", [COLUMN_HINTS] = "LIGHT"};
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        draw_text(ui, column_in(ui, row, column), COLUMNS[column].align, ui_font(ui, 12), ui->theme->dim,
                  shows_depth(first) && OF_DEPTH[column] != NULL ? OF_DEPTH[column]
                                                                 : COLUMNS[column].caption);
    }
}

static Label label_ratio(uint64_t part, uint64_t whole)
{
    Label figure = {"-"};
    if (whole > 0) {
        snprintf(figure.text, sizeof figure.text, "%d/%d", (int)part, (int)whole);
    }
    return figure;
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

void draw_record(Ui *ui, Rect row, const Record *record, int32_t place, bool selected)
{
    const Theme *theme = ui->theme;
    const Label figures[COLUMN_COUNT] = {
        [COLUMN_PLACE] = record_is_finished(record) ? label_number(place) : (Label){""},
        [COLUMN_DATE] = record_date(record),
        [COLUMN_GAME] = label_abridged(record_subject(record).text, COLUMNS[COLUMN_GAME].characters),
        [COLUMN_SEED] = label_seed(record),
        [COLUMN_STARS] = shows_depth(record) ? label_ratio((uint64_t)record_depth(record), DEEP_FLOORS)
                                             : label_ratio(record->stars, record->most_stars),
        [COLUMN_MOVES] = label_ratio(record->moves, record->par),
        [COLUMN_TIME] = clock_label((int64_t)record->ticks),
        [COLUMN_HINTS] = label_number((int64_t)(shows_depth(record) ? record->light : record->hints)),
        [COLUMN_PACE] = record_pace(record),
    };
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        const bool golden = column == COLUMN_STARS || (selected && column <= COLUMN_GAME);
        const bool faint =
            !selected && (column <= COLUMN_DATE || column == COLUMN_SEED || column >= COLUMN_HINTS);
        const Colour plain = faint ? theme->dim : theme->text;
        draw_text(ui, column_in(ui, row, column), COLUMNS[column].align,
                  (Font){ui_px(ui, FONT_POINTS), column == COLUMN_STARS}, golden ? theme->gold : plain,
                  figures[column].text);
    }
}
