#include "app/support/lab_show.h"

#include <stdio.h>

#include "support/testing.h"

void show_begin(Show *show, const DemoSpec *spec)
{
    show->picture = (Picture){0};
    assert_true(demo_begin(&show->demo, spec));
    assert_true(demo_show(&show->demo, &show->picture, &show->words));
    assert_int_equal(show->words.line, NO_LINE);
}

bool show_step(Show *show)
{
    assert_true(demo_step(&show->demo));
    assert_true(demo_show(&show->demo, &show->picture, &show->words));
    return !show->demo.finished;
}

void show_end(Show *show)
{
    demo_free(&show->demo);
    picture_free(&show->picture);
}

void assert_lit(const Show *show, const char *words)
{
    assert_int_in_range(show->words.line, 0, MAX_CODE_LINES - 1);
    const char *line = demo_info(show->demo.spec.kind)->code[show->words.line];
    assert_non_null(line);
    assert_mentions(line, words);
}

void assert_structure(const Show *show, const Cell *cells, int32_t count)
{
    const Structure *structure = &show->words.structure;
    assert_int_equal(structure->count, count);
    assert_int_equal(structure->shown, min_int(count, STRUCTURE_WINDOW));
    assert_int_in_range(structure->first, 0, count - structure->shown);
    if (structure->next != NO_ITEM) {
        assert_int_in_range(structure->next, structure->first, structure->first + structure->shown - 1);
    }
    for (int32_t i = 0; i < structure->shown; i++) {
        const Cell cell = cells[structure->first + i];
        char text[32];
        snprintf(text, sizeof text, "%d,%d", cell.row, cell.column);
        assert_string_equal(structure->items[i].text.text, text);
    }
}
