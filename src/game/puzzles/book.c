#include "game/puzzles.h"

#include "game/flow.h"

void book_refresh(App *app)
{
    const Records records = autosave_list(&app->autosave, &app->play.game);
    book_progress_read(&app->book, &records);
    free(records.items);
}

void book_play(App *app, int32_t number)
{
    book_refresh(app);
    const Standing standing = app->book.puzzles[number - 1];
    if (record_exists(&standing.unfinished)) {
        resume_game(app, standing.unfinished);
        return;
    }
    const Puzzle puzzle = book_puzzle(number);
    const GameSetup setup = {.mode = MODE_BOOK, .seed = (uint64_t)number};
    Failure failure;
    if (!flow_play_puzzle(app, &puzzle, &setup, &failure)) {
        shell_notify(&app->shell, "The puzzle could not start: %s.", failure.message);
    }
}

void choose_book_puzzle(Screen *screen, int32_t number)
{
    book_play(screen->app, number);
}

Colour chapter_colour(const Theme *theme, int32_t chapter)
{
    const Colour colours[BOOK_CHAPTERS] = {
        theme->zombie, theme->gold, colour_mix(theme->gold, theme->exit, 0.5F),
        theme->paint,  theme->exit, theme->player};
    return colours[chapter];
}

PuzzleTile book_tile(const App *app, const Theme *theme, int32_t number, bool selected)
{
    const Standing *standing = &app->book.puzzles[number - 1];
    return (PuzzleTile){.number = number,
                        .stars = (int32_t)standing->win.stars,
                        .begun = record_exists(&standing->unfinished),
                        .selected = selected,
                        .tint = chapter_colour(theme, (number - 1) / CHAPTER_PUZZLES)};
}

const HelpPage *puzzle_help(const Screen *screen)
{
    return screen->app->parts->levels[LEVEL_PUZZLE].view->help;
}

/* A replay may name any seed. */
int32_t book_number(const Game *game)
{
    return game->setup.seed >= 1 && game->setup.seed <= BOOK_PUZZLES ? (int32_t)game->setup.seed : 1;
}

void book_offer_next(Screen *pause)
{
    App *app = pause->app;
    book_refresh(app);
    const int32_t number = book_number(&app->play.game);
    const int32_t next = number < BOOK_PUZZLES ? number + 1 : app->book.next;
    if (game_is_won(&app->play.game) && next != number) {
        const bool opens_chapter = next == number + 1 && number % CHAPTER_PUZZLES == 0;
        menu_add_value(&pause->menu, 'N', opens_chapter ? "Next chapter" : "Next puzzle", choose_book_puzzle,
                       next);
    }
}

static int32_t first_of_chapter(const Game *game)
{
    return (book_number(game) - 1) / CHAPTER_PUZZLES * CHAPTER_PUZZLES + 1;
}

static Rect tile_in(Rect room, int32_t index)
{
    enum { ROWS = 2, COLUMNS = CHAPTER_PUZZLES / ROWS };
    return (Rect){room.x + room.width * (index % COLUMNS) / COLUMNS,
                  room.y + room.height * (index / COLUMNS) / ROWS, room.width / COLUMNS, room.height / ROWS};
}

void book_draw_panel(Screen *play, Ui *ui, Rect room)
{
    App *app = play->app;
    const int32_t first = first_of_chapter(&app->play.game);
    const int32_t gap = ui_px(ui, 3);
    draw_text(ui, rect_cut_top(&room, ui_px(ui, 20)), ALIGN_LEFT, ui_font(ui, 13), ui->theme->dim,
              book_chapter(first / CHAPTER_PUZZLES)->name);
    app->chapter_tiles = rect_inset(room, -gap, 0);
    for (int32_t i = 0; i < CHAPTER_PUZZLES; i++) {
        const PuzzleTile tile =
            book_tile(app, ui->theme, first + i, first + i == book_number(&app->play.game));
        draw_puzzle_tile(ui, rect_inset(tile_in(app->chapter_tiles, i), gap, gap), &tile);
    }
}

bool book_panel_input(Screen *play, const Input *input)
{
    App *app = play->app;
    for (int32_t i = 0; i < CHAPTER_PUZZLES && input->kind == INPUT_CLICK; i++) {
        const int32_t number = first_of_chapter(&app->play.game) + i;
        if (rect_holds(tile_in(app->chapter_tiles, i), input->point) &&
            number != book_number(&app->play.game)) {
            play->shell->feedback.chose = true;
            book_play(app, number);
            return true;
        }
    }
    return false;
}
