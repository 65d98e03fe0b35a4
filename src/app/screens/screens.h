/* The screens that belong to no one part of the game. */
#ifndef MAZEBOUND_APP_SCREENS_SCREENS_H
#define MAZEBOUND_APP_SCREENS_SCREENS_H

#include "render/ui.h"
#include "store/record.h"
#include "system/files.h"
#include "ui/screen.h"

/* help.c: The help, which lies over any screen and stops its time. */

extern const ScreenKind HELP_SCREEN;

/* keys.c: Rebinding: each command has a first key and may have a second. */

extern const ScreenKind KEYS_SCREEN;

/* record_table.c: The columns of the records screen, a line for each game. */

/* Which columns there are. */
typedef enum {
    TABLE_OF_GAMES,
    TABLE_OF_CAMPAIGNS,
    TABLE_OF_NIGHTS, /* from the second on */
    TABLE_OF_DESCENTS,
    TABLE_OF_PUZZLES,
    TABLE_OF_RUNS,
    TABLE_COUNT
} RecordTable;

void draw_record_captions(Ui *ui, Rect row, RecordTable table);

/* `place` counts from 1. */
void draw_record(Ui *ui, Rect row, RecordTable table, const Record *record, int32_t place, bool selected);

/* records.c: Four tabs, each with a ranked list for each of its kinds of game, and one of those not finished.
 */

/* Where the records were left. All zeroes is the top of the first tab. */
typedef struct {
    int32_t tab;
    int32_t row;
} RecordsPlace;

extern const ScreenKind RECORDS_SCREEN;

/* Opens at the bookmark, and keeps it up to date. */
void records_screen_open(Shell *shell, RecordsPlace *bookmark);

/* settings.c: The settings, over the title or the pause menu. */

extern const ScreenKind SETTINGS_SCREEN;

/* A menu action. */
void choose_settings(Screen *screen);

/* title.c: The home screen, at the bottom of the stack. */

extern const ScreenKind TITLE_SCREEN;

/* progress.c */
void choose_progress(Screen *screen);

/* Opens the browser's picker, or says how the desktop takes a file. */
void choose_file(Screen *screen);

/* Merges a file of all progress, whose stream it takes over. It fails as wait_for does. */
bool progress_bring_back(App *app, const InputFile *source, Failure *failure);

#endif
