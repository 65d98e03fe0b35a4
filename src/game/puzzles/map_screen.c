#include "game/puzzles.h"

#include <string.h>

#include "engine/levels/puzzle/level.h"
#include "game/flow.h"
#include "render/pieces.h"
#include "ui/page.h"

/* The menu holds the book's puzzles in order, and then the buttons. */
enum { BUTTONS = 4, STARS_PER_PUZZLE = 3 };
_Static_assert(BOOK_PUZZLES + BUTTONS <= MAX_MENU_ITEMS, "the map is one menu");

typedef struct {
    int32_t number; /* of the puzzle on show, which stays while a button is selected; 0 at first */
    Puzzle puzzle;
    int32_t par;
} Preview;

static void follow_selection(Screen *screen)
{
    Preview *preview = screen->state;
    const int32_t number = screen->menu.selected + 1;
    if (number > BOOK_PUZZLES || number == preview->number) {
        return;
    }
    *preview = (Preview){.number = number, .puzzle = book_puzzle(number)};
    preview->par = (int32_t)screen->app->book.puzzles[number - 1].win.par;
    Board board;
    Failure failure;
    if (preview->par == 0 && puzzle_to_board(&board, &preview->puzzle, &failure)) {
        preview->par = board.par;
        board_free(&board);
    }
}

static void add_button(Menu *menu, char key, const char *label, MenuAction choose, const char *detail)
{
    const Rect place = {(menu->count - BOOK_PUZZLES) * CHAPTER_PUZZLES, BOOK_CHAPTERS, CHAPTER_PUZZLES, 1};
    MenuItem *item = menu_add(menu, key, label, choose);
    menu_set_detail(item, "%s", detail);
    item->place = place;
}

static void enter(Screen *screen)
{
    App *app = screen->app;
    Menu *menu = &screen->menu;
    const Records records = autosave_list(&app->autosave, &app->play.game);
    book_progress_read(&app->book, &records);
    for (int32_t i = 0; i < BOOK_PUZZLES; i++) {
        menu_add_value(menu, 0, "", choose_book_puzzle, i + 1)->place =
            (Rect){i % CHAPTER_PUZZLES * BUTTONS, i / CHAPTER_PUZZLES, BUTTONS, 1};
    }
    add_button(menu, 'G', "Daily", choose_daily, daily_summary(&records, daily_today()).text);
    add_button(menu, 'E', "The Deep", choose_deep, deep_summary(&records).text);
    add_button(menu, 'C', "Code", choose_code, "type or paste it");
    if (app->parts->open_puzzle_editor != NULL) {
        add_button(menu, 'M', "Make one", app->parts->open_puzzle_editor, "in the editor");
    }
    free(records.items);
    const Preview *preview = screen->state;
    if (preview->number == 0) {
        menu->selected = app->book.next - 1;
    }
    follow_selection(screen);
}

static void input(Screen *screen, const Input *input)
{
    if (code_paste_input(screen, input)) {
        return;
    }
    if (screen_tiles_input(screen, input)) {
        follow_selection(screen);
    } else if (input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    }
}

static void draw_heading_and_totals(Ui *ui, Rect heading, const BookProgress *book)
{
    draw_total(ui, &heading, "STARS", label_of("%d/%d", book->stars, BOOK_PUZZLES * STARS_PER_PUZZLE).text,
               ui->theme->gold);
    draw_total(ui, &heading, "SOLVED", label_of("%d/%d", book->solved, BOOK_PUZZLES).text, ui->theme->text);
    draw_text_and_advance(ui, &heading, ui_bold(ui, 26), ui->theme->text, "Puzzles", ui_px(ui, 22));
    draw_text(ui, heading, ALIGN_LEFT, ui_font(ui, 15), ui->theme->dim, "The hunters move only when you do.");
}

/* Its name over a bar that fills as it is solved, with its emblem and its subject where there is room. */
static void draw_chapter_name(const Screen *screen, Ui *ui, Rect room, int32_t chapter, bool roomy)
{
    static const char EMBLEMS[BOOK_CHAPTERS] = {'Z', 'C', 'R', '_', '@', 'E'};
    int32_t solved = 0;
    for (int32_t i = 0; i < CHAPTER_PUZZLES; i++) {
        solved += record_exists(&screen->app->book.puzzles[chapter * CHAPTER_PUZZLES + i].win);
    }
    if (roomy) {
        draw_puzzle_letter(ui, EMBLEMS[chapter], place_of_chapter(chapter),
                           rect_cut_left(&room, ui_px(ui, 42)));
        rect_cut_left(&room, ui_px(ui, 10));
    }
    room = rect_centred_in(room, room.width, ui_px(ui, roomy ? 48 : 28));
    draw_text(ui, rect_cut_top(&room, ui_px(ui, 21)), ALIGN_LEFT, ui_bold(ui, roomy ? 16 : 13),
              ui->theme->text, book_chapter(chapter)->name);
    Rect bar = rect_cut_bottom(&room, ui_px(ui, 4));
    if (roomy) {
        draw_text(ui, room, ALIGN_LEFT, ui_font(ui, 12), ui->theme->dim,
                  label_of("%d of %d solved", solved, CHAPTER_PUZZLES).text);
    }
    draw_box(ui->canvas, bar, 2 * ui->scale, ui->theme->line);
    bar.width = bar.width * solved / CHAPTER_PUZZLES;
    if (solved > 0) {
        draw_box(ui->canvas, bar, 2 * ui->scale, chapter_colour(ui->theme, chapter));
    }
}

/* The tiles are strung on a path, which is lit from each solved one to the next. */
static void draw_chapter_tiles(Screen *screen, Ui *ui, Rect row, int32_t chapter, bool roomy)
{
    const int32_t gap = ui_px(ui, roomy ? 4 : 2);
    const int32_t step = row.width / CHAPTER_PUZZLES;
    for (int32_t i = 0; i < CHAPTER_PUZZLES; i++) {
        const int32_t index = chapter * CHAPTER_PUZZLES + i;
        const PuzzleTile tile = book_tile(screen->app, ui->theme, index + 1, index == screen->menu.selected);
        const Rect cell = rect_cut_left(&row, step);
        const Rect face = rect_centred_in(cell, step - 2 * gap, min_int(cell.height - 2 * gap, step));
        if (i + 1 < CHAPTER_PUZZLES) {
            const Rect link = {rect_right(face), face.y, 2 * gap, face.height};
            draw_fill(ui->canvas, rect_centred_in(link, link.width, ui_px(ui, 3)),
                      tile.stars > 0 ? tile.tint : ui->theme->line);
        }
        screen->menu.items[index].rect = cell;
        draw_puzzle_tile(ui, face, &tile);
    }
}

/* A corridor through the chapter's place. Returns its floor. */
static Rect draw_corridor(Ui *ui, Rect room, int32_t chapter, int32_t rim)
{
    enum { MOST_CELLS = 64 };
    room = rect_inset(room, rim, rim);
    uint8_t tiles[MOST_CELLS];
    memset(tiles, TILE_FLOOR, sizeof tiles);
    const Grid grid = {1, min_int(room.width / max_int(room.height, 1) + 1, MOST_CELLS), tiles};
    const int32_t side = room.width / grid.columns;
    const Rect floor = rect_centred_in(room, side * grid.columns, side);
    const BoardLayout layout = {
        .rect = floor, .view = floor, .side = side, .end = {1, grid.columns}, .rim = rim};
    draw_ground(ui, &layout, &(Ground){.place = place_of_chapter(chapter), .grid = &grid});
    return floor;
}

static void draw_map(Screen *screen, Ui *ui, Rect room, bool roomy)
{
    const int32_t height = room.height / BOOK_CHAPTERS;
    for (int32_t chapter = 0; chapter < BOOK_CHAPTERS; chapter++) {
        const Rect band = rect_inset(rect_cut_top(&room, height), 0, ui_px(ui, 1));
        Rect row = rect_inset(draw_corridor(ui, band, chapter, ui_px(ui, roomy ? 10 : 4)),
                              ui_px(ui, roomy ? 10 : 6), 0);
        draw_chapter_name(screen, ui, rect_cut_left(&row, ui_px(ui, roomy ? 190 : 116)), chapter, roomy);
        rect_cut_left(&row, ui_px(ui, roomy ? 16 : 8));
        draw_chapter_tiles(screen, ui, row, chapter, roomy);
    }
}

static void draw_preview(const Screen *screen, Ui *ui, Rect room, bool roomy)
{
    const Preview *preview = screen->state;
    const Standing *standing = &screen->app->book.puzzles[preview->number - 1];
    const int32_t chapter = (preview->number - 1) / CHAPTER_PUZZLES;
    const bool solved = record_exists(&standing->win);
    draw_panel(ui, room);
    room = rect_inset(room, ui_px(ui, roomy ? 18 : 10), ui_px(ui, roomy ? 16 : 8));
    draw_text(ui, rect_cut_top(&room, ui_px(ui, 18)), ALIGN_CENTRE, ui_font(ui, 13),
              chapter_colour(ui->theme, chapter), label_of("Puzzle %d", preview->number).text);
    draw_text(ui, rect_cut_top(&room, ui_px(ui, roomy ? 34 : 24)), ALIGN_CENTRE, ui_bold(ui, roomy ? 22 : 16),
              ui->theme->text, preview->puzzle.title);
    if (roomy) {
        draw_text(ui, rect_cut_top(&room, ui_px(ui, 20)), ALIGN_CENTRE, ui_font(ui, 13), ui->theme->dim,
                  book_chapter(chapter)->subject);
    }
    Rect figures = rect_cut_bottom(&room, ui_px(ui, 42));
    draw_total(ui, &figures, "BEST", solved ? label_number((int64_t)standing->win.moves).text : "-",
               ui->theme->text);
    draw_total(ui, &figures, "PAR", label_number(preview->par).text, ui->theme->dim);
    figures.width += ui_px(ui, 20); /* most of the gap that the last total left */
    if (solved) {
        const int32_t star = ui_px(ui, roomy ? 30 : 20);
        draw_stars(ui, rect_centred_in(figures, figures.width, star), (int32_t)standing->win.stars, LONG_AGO);
    } else {
        const bool begun = record_exists(&standing->unfinished);
        draw_text(ui, figures, ALIGN_LEFT, ui_bold(ui, 15), begun ? ui->theme->gold : ui->theme->dim,
                  begun ? "Begun" : "New");
    }
    draw_puzzle(ui, &preview->puzzle, place_of_chapter(chapter),
                rect_inset(room, 0, ui_px(ui, roomy ? 14 : 5)));
}

static KeyLine keys_for(const Screen *screen)
{
    const int32_t selected = screen->menu.selected;
    KeyLine keys = {0};
    screen_add_directions(screen, &keys, "LURD", "choose");
    screen_add_key(screen, &keys, COMMAND_CONFIRM,
                   selected >= BOOK_PUZZLES                                         ? "select"
                   : record_exists(&screen->app->book.puzzles[selected].unfinished) ? "continue"
                                                                                    : "play");
    key_line_add(&keys, screen->shell->pad.in_use ? "" : "Ctrl+V", "play a code");
    screen_add_key(screen, &keys, COMMAND_HELP, "help");
    screen_add_key(screen, &keys, COMMAND_BACK, "back");
    return keys;
}

static void draw(Screen *screen, Ui *ui)
{
    const KeyLine keys = keys_for(screen);
    Rect page = begin_page(screen, ui, &keys, 1200, 650);
    const bool roomy = page.width >= ui_px(ui, 1080) && page.height >= ui_px(ui, 540);
    const int32_t gap = ui_px(ui, roomy ? 14 : 7);
    draw_heading_and_totals(ui, rect_cut_top(&page, ui_px(ui, roomy ? 62 : 44)), &screen->app->book);
    Rect buttons = rect_cut_bottom(&page, ui_px(ui, roomy ? 72 : 54));
    rect_cut_bottom(&page, gap);
    const int32_t quarter = (page.width - (BUTTONS - 1) * gap) / BUTTONS;
    for (int32_t i = BOOK_PUZZLES; i < screen->menu.count; i++) {
        MenuItem *item = &screen->menu.items[i];
        /* In a small window the first two, which have more to say, take room from the others. */
        const int32_t extra = roomy ? 0 : ui_px(ui, i < BOOK_PUZZLES + BUTTONS / 2 ? 30 : -30);
        item->rect = rect_cut_left(&buttons, quarter + extra);
        rect_cut_left(&buttons, gap);
        draw_button(ui, item->rect, &item->row, i == screen->menu.selected);
    }
    draw_preview(screen, ui, rect_cut_right(&page, quarter), roomy);
    rect_cut_right(&page, gap);
    draw_map(screen, ui, page, roomy);
}

const ScreenKind PUZZLES_SCREEN = {.takes = LEFT_AND_RIGHT,
                                   .state_size = sizeof(Preview),
                                   .keeps_row = true,
                                   .enter = enter,
                                   .input = input,
                                   .draw = draw,
                                   .help = puzzle_help};

void choose_puzzles(Screen *screen)
{
    screens_home(screen->shell);
    screen_push(screen->shell, &PUZZLES_SCREEN);
}

void map_offer(Screen *screen)
{
    book_refresh(screen->app);
    menu_add(&screen->menu, 'P', screen->app->book.solved > 0 ? "Back to the puzzles" : "On to the puzzles",
             choose_puzzles);
}

void choose_map(Screen *screen)
{
    const Game *game = &screen->app->play.game;
    screens_home(screen->shell);
    Screen *map = screen_push(screen->shell, &PUZZLES_SCREEN);
    if (map != NULL && !game_is_won(game)) {
        map->menu.selected = book_number(game) - 1;
        follow_selection(map);
    }
}
