/* The preview's picture: the doubt above, and then the file's text, the maze and the choices side by side. */
#include "game/mazes/preview.h"

#include <ctype.h>

#include "base/text.h"
#include "ui/page.h"

enum { GAP_POINTS = 10, CHOICES_POINTS = 380, ROOMY_POINTS = 560, ELLIPSIS = 0x2026, TAB_ARROW = 0x2192 };
enum { LARGEST_TEXT_POINTS = 24, SMALLEST_TEXT_POINTS = 11, SMALLEST_TEXT_PIXELS = 9, MOST_MEASURED = 200 };

static bool is_roomy(const Ui *ui)
{
    return ui->canvas->bitmap.height >= ui_px(ui, ROOMY_POINTS);
}

static Colour role_colour(const Theme *theme, Role role)
{
    const Colour colours[] = {[ROLE_WALL] = colour_mix(theme->wall, theme->text, 0.75F),
                              [ROLE_FLOOR] = theme->dim,
                              [ROLE_START] = theme->player,
                              [ROLE_GOAL] = theme->exit,
                              [ROLE_UNKNOWN] = theme->text};
    return colours[role];
}

static void draw_doubt(const Preview *preview, Ui *ui, Rect rect)
{
    const Study *study = &preview->study;
    const bool is_clear = study->is_read && study->doubt.kind == DOUBT_NONE;
    const Colour colour = is_clear ? ui->theme->player : study->is_read ? ui->theme->gold : ui->theme->exit;
    draw_box(ui->canvas, rect, 10 * ui->scale, colour_mix(ui->theme->panel, colour, 0.08F));
    draw_box_outline(ui->canvas, rect, 10 * ui->scale, (float)ui_px(ui, 1), colour);
    const Point badge = rect_centre(rect_cut_left(&rect, ui_px(ui, 50)));
    draw_disc(ui->canvas, badge, 13 * ui->scale, colour);
    draw_glyph_centred(ui->canvas, ui_bold(ui, 18),
                       is_clear         ? U'✓'
                       : study->is_read ? '?'
                                        : '!',
                       badge, ui->theme->background);
    Message words =
        message_of("%s.", is_clear ? "read this way, the file leaves no doubt" : study->doubt.sentence.text);
    words.text[0] = (char)toupper((unsigned char)words.text[0]);
    const Font font = ui_font(ui, is_roomy(ui) ? 16 : 14);
    rect_cut_right(&rect, ui_px(ui, GAP_POINTS));
    const int32_t height =
        min_int(paragraph_height(font, rect.width, words.text), rect.height - ui_px(ui, 4));
    draw_paragraph(ui, rect_centred_in(rect, rect.width, height), ALIGN_LEFT, font, ui->theme->text,
                   words.text);
}

/* Returns the room under its caption. */
static Rect draw_column(Ui *ui, Rect rect, const char *caption)
{
    draw_panel(ui, rect);
    Rect room = rect_inset(rect, ui_px(ui, GAP_POINTS), ui_px(ui, 6));
    if (is_roomy(ui)) {
        draw_text(ui, rect_cut_top(&room, ui_px(ui, 30)), ALIGN_LEFT, ui_bold(ui, 14), ui->theme->dim,
                  caption);
    }
    return room;
}

static bool ends_line(const char *at)
{
    return *at == '\0' || *at == '\r' || *at == '\n';
}

/* As large as shows the whole file, down to a size that can still be read. */
static Font text_font(const MazeSource *source, const Ui *ui, Rect room, int32_t margin)
{
    int32_t widest = 0;
    for (int32_t i = 0; i < min_int(source->line_count, MOST_MEASURED); i++) {
        int32_t width = 0;
        for (const char *at = source->lines[i]; !ends_line(at) && width < MOST_MEASURED; width++) {
            utf8_next(&at);
        }
        widest = max_int(widest, width);
    }
    Font font = ui_font(ui, LARGEST_TEXT_POINTS);
    while (font.size > max_int(ui_px(ui, SMALLEST_TEXT_POINTS), SMALLEST_TEXT_PIXELS) &&
           ((widest + margin) * font_advance(font) > room.width ||
            source->line_count * font_line_height(font) > room.height)) {
        font.size--;
    }
    return font;
}

/* Glyph by glyph, so that each stands in its column in the colour of its role, and none can join or steer. */
static void draw_file_line(const Preview *preview, Ui *ui, Rect rect, Font font, const char *at, bool is_maze)
{
    const int32_t advance = font_advance(font);
    const int32_t baseline = rect.y + (rect.height + font_cap_height(font)) / 2;
    for (int32_t x = rect.x; !ends_line(at) && x + advance <= rect_right(rect); x += advance) {
        uint32_t character = utf8_next(&at);
        const Role role = is_maze ? study_role(&preview->study, character) : ROLE_FLOOR;
        if (!ends_line(at) && x + 2 * advance > rect_right(rect)) {
            character = ELLIPSIS;
        } else if (!utf8_is_printable(character)) {
            character = character == '\t' ? TAB_ARROW : '?';
        }
        draw_glyph(ui->canvas, (Font){font.size, role != ROLE_FLOOR && role != ROLE_UNKNOWN}, character, x,
                   baseline, role_colour(ui->theme, role));
    }
}

static void draw_file(Preview *preview, Ui *ui, Rect room)
{
    const MazeSource *source = &preview->source;
    const int32_t digits = utf8_length(label_number(source->line_count).text);
    const Font font = text_font(source, ui, room, digits + 2);
    const int32_t height = font_line_height(font);
    const int32_t shown = clamp_int(room.height / height, 0, source->line_count);
    preview->top_line = clamp_int(preview->top_line, 0, source->line_count - shown);
    preview->places.text = (Rect){room.x, room.y, room.width, shown * height};
    preview->places.line_height = height;
    draw_scroll_bar(ui, room, preview->top_line, shown, source->line_count);
    for (int32_t line = preview->top_line + 1; line <= preview->top_line + shown; line++) {
        const bool is_maze =
            line >= preview_line(preview, ROW_FIRST_LINE) && line <= preview_line(preview, ROW_LAST_LINE);
        const bool has_focus = preview->row <= ROW_LAST_LINE && line == preview_line(preview, preview->row);
        Rect rect = rect_cut_top(&room, height);
        if (line == preview->study.doubt.line) {
            draw_fill(ui->canvas, rect, colour_mix(ui->theme->panel, ui->theme->gold, 0.25F));
        }
        draw_text(ui, rect_cut_left(&rect, digits * font_advance(font)), ALIGN_RIGHT,
                  (Font){font.size, has_focus}, has_focus ? ui->theme->gold : ui->theme->dim,
                  label_number(line).text);
        rect_cut_left(&rect, font_advance(font));
        if (is_maze) {
            draw_fill(ui->canvas, rect, ui->theme->background);
            draw_fill(ui->canvas, (Rect){rect.x, rect.y, ui_px(ui, 2), rect.height}, ui->theme->gold);
        }
        rect_cut_left(&rect, font_advance(font));
        draw_file_line(preview, ui, rect, font, source->lines[line - 1], is_maze);
    }
}

static void draw_fact(Ui *ui, Rect *room, const char *name, const char *figure, Colour colour)
{
    Rect line = rect_cut_bottom(room, ui_px(ui, is_roomy(ui) ? 26 : 16));
    draw_text_and_advance(ui, &line, ui_font(ui, is_roomy(ui) ? 14 : 12), ui->theme->dim, name, ui_px(ui, 6));
    draw_text(ui, line, ALIGN_RIGHT, ui_bold(ui, is_roomy(ui) ? 17 : 13), colour, figure);
}

static Message place_name(const Maze *maze, Cell square)
{
    const Cell place = maze_place_of(maze, square);
    return message_of("(%d, %d)", place.row, place.column);
}

static void draw_reading(Preview *preview, Ui *ui, Rect room)
{
    const Study *study = &preview->study;
    const Maze *maze = &study->maze;
    const Theme *theme = ui->theme;
    if (!study->is_read) {
        draw_paragraph(ui, rect_centred_in(room, room.width, min_int(room.height, ui_px(ui, 90))),
                       ALIGN_CENTRE, ui_font(ui, 15), theme->dim, "No maze yet.\nSay what you mean.");
        return;
    }
    if (study->ends_are_put) {
        draw_fact(ui, &room, "Ends", "put far apart", theme->gold);
    }
    draw_fact(ui, &room, "Shortest", study->shortest > 0 ? label_number(study->shortest).text : "no way",
              study->shortest > 0 ? theme->gold : theme->exit);
    draw_fact(ui, &room, maze->goals.count > 1 ? "Goals" : "Goal",
              maze->goals.count > 1 ? label_number(maze->goals.count).text
                                    : place_name(maze, maze->goals.cells[0]).text,
              theme->exit);
    draw_fact(ui, &room, "Start", place_name(maze, maze->start).text, theme->player);
    draw_fact(ui, &room, maze->in_rooms ? "Rooms" : "Size",
              message_of("%dx%d", maze_place_rows(maze), maze_place_columns(maze)).text, theme->text);
    rect_cut_bottom(&room, ui_px(ui, 4));
    draw_picture(ui, &(Picture){.inks = maze->grid, .ends = maze, .focus = NO_CELL}, &preview->mosaic, room);
}

/* What was chosen is filled in; what was worked out is only outlined. */
typedef struct {
    Colour colour;
    bool is_chosen;
    bool holds;
    bool has_focus;
} ButtonLook;

static void draw_choice(Ui *ui, Rect rect, const char *label, ButtonLook look)
{
    const Theme *theme = ui->theme;
    const float radius = 6 * ui->scale;
    const Rect box = rect_inset(rect, ui_px(ui, 2), ui_px(ui, 3));
    draw_box(ui->canvas, box, radius,
             look.is_chosen ? look.colour : colour_mix(theme->panel, theme->line, 0.4F));
    if (look.holds) {
        draw_box_outline(ui->canvas, box, radius, (float)ui_px(ui, 1), look.colour);
    }
    if (look.has_focus) {
        draw_box_outline(ui->canvas, rect_inset(rect, 0, ui_px(ui, 1)), radius + 2 * ui->scale,
                         (float)ui_px(ui, 2), theme->gold);
    }
    draw_text(ui, rect_inset(box, ui_px(ui, 1), 0), ALIGN_CENTRE,
              (Font){ui_px(ui, 13), look.is_chosen || look.holds},
              look.is_chosen ? theme->background
              : look.holds   ? theme->text
                             : theme->dim,
              label);
}

static void draw_number_row(const Preview *preview, Ui *ui, Rect label, Rect buttons, int32_t row)
{
    static const char *const NAMES[NUMBER_ROWS] = {"First line", "Last line", "Indent", "Pitch"};
    const int32_t chosen = preview_chosen(preview, row);
    const Label number = row <= ROW_LAST_LINE ? label_number(preview_line(preview, row))
                         : chosen > 0         ? label_number(chosen - (row == ROW_INDENT))
                                              : label_of("auto");
    const bool has_focus = preview->row == row;
    const int32_t width = buttons.width / ROLE_COUNT;
    draw_text(ui, label, ALIGN_LEFT, (Font){ui_px(ui, 14), has_focus},
              has_focus ? ui->theme->gold : ui->theme->text, NAMES[row]);
    draw_choice(ui, rect_cut_left(&buttons, width), "−", (ButtonLook){0});
    draw_choice(ui, rect_cut_right(&buttons, width), "+", (ButtonLook){0});
    draw_choice(ui, buttons, number.text,
                (ButtonLook){role_colour(ui->theme, ROLE_WALL), chosen > 0, true, has_focus});
}

/* A space is shown by the usual open box, which the typeface lacks. */
static void draw_character(Ui *ui, Rect room, uint32_t character, Colour colour)
{
    if (character == ' ') {
        Rect box = rect_centred_in(room, ui_px(ui, 13), ui_px(ui, 6));
        box.y += ui_px(ui, 3);
        draw_fill(ui->canvas, rect_cut_bottom(&box, ui_px(ui, 2)), colour);
        draw_fill(ui->canvas, rect_cut_left(&box, ui_px(ui, 2)), colour);
        draw_fill(ui->canvas, rect_cut_right(&box, ui_px(ui, 2)), colour);
    } else {
        Label name = {""};
        utf8_encode(character, name.text);
        draw_text(ui, room, ALIGN_CENTRE, ui_bold(ui, 18), colour, name.text);
    }
}

static void draw_character_row(const Preview *preview, Ui *ui, Rect label, Rect buttons, int32_t row)
{
    static const char *const NAMES[ROLE_COUNT] = {"wall", "floor", "start", "goal"};
    const Tally *tally = &preview->study.tallies[row - NUMBER_ROWS];
    const Role chosen = maze_choices_role(&preview->choices, tally->character);
    const Role seen = chosen != ROLE_UNKNOWN ? chosen : study_role(&preview->study, tally->character);
    draw_character(ui, rect_cut_left(&label, ui_px(ui, 15)), tally->character,
                   preview->row == row ? ui->theme->gold : ui->theme->text);
    draw_text(ui, label, ALIGN_RIGHT, ui_font(ui, 13), ui->theme->dim, label_of("×%d", tally->count).text);
    const int32_t width = buttons.width / ROLE_COUNT;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const bool is_cost = role == ROLE_FLOOR && tally->character >= '1' && tally->character <= '9';
        draw_choice(ui, rect_cut_left(&buttons, width), is_cost ? "cost" : NAMES[role],
                    (ButtonLook){role_colour(ui->theme, role),
                                 role == chosen || (is_cost && role == seen && preview->choices.has_costs),
                                 role == seen, preview->row == row && preview->column == role});
    }
}

static void draw_choices(Preview *preview, Ui *ui, Rect room)
{
    const int32_t count = preview_row_count(preview);
    const int32_t height = ui_px(ui, is_roomy(ui) ? 36 : 27);
    const int32_t shown = clamp_int(room.height / height, 0, count);
    preview->top_row = clamp_int(preview->top_row, preview->row - shown + 1, preview->row);
    preview->top_row = clamp_int(preview->top_row, 0, count - shown);
    room.height = shown * height;
    draw_scroll_bar(ui, room, preview->top_row, shown, count);
    Rect buttons = rect_cut_right(&room, room.width / 6 * ROLE_COUNT);
    preview->places.buttons = buttons;
    preview->places.row_height = height;
    rect_cut_right(&room, ui_px(ui, 6));
    for (int32_t row = preview->top_row; row < preview->top_row + shown; row++) {
        (row < NUMBER_ROWS ? draw_number_row : draw_character_row)(preview, ui, rect_cut_top(&room, height),
                                                                   rect_cut_top(&buttons, height), row);
    }
}

static void draw_flags(const Preview *preview, Ui *ui, Rect line)
{
    const Message flags = maze_choices_flags(&preview->choices);
    const bool has_any = flags.text[0] != '\0';
    draw_text_and_advance(ui, &line, ui_font(ui, 14), ui->theme->dim,
                          "The same for mazetool:", ui_px(ui, GAP_POINTS));
    draw_text(ui, line, ALIGN_LEFT, (Font){ui_px(ui, 14), has_any},
              has_any ? ui->theme->text : ui->theme->dim, has_any ? flags.text : "no flags");
}

static KeyLine preview_keys(const Screen *screen)
{
    const Preview *preview = screen->state;
    const bool lets_go = preview->row < NUMBER_ROWS && preview_chosen(preview, preview->row) > 0;
    KeyLine keys = {0};
    screen_add_directions(screen, &keys, "LUDR", "choose");
    screen_add_key(screen, &keys, COMMAND_WAIT, lets_go ? "unpick" : "pick");
    if (preview->places.text.height / preview->places.line_height < preview->source.line_count) {
        screen_add_directions(screen, &keys, "PN", "scroll");
    }
    screen_add_key(screen, &keys, COMMAND_FIRST, "reset");
    screen_add_key(screen, &keys, COMMAND_CONFIRM, preview->destination.verb);
    screen_add_key(screen, &keys, COMMAND_BACK, "cancel");
    return keys;
}

void preview_draw(Screen *screen, Ui *ui)
{
    Preview *preview = screen->state;
    const int32_t gap = ui_px(ui, is_roomy(ui) ? GAP_POINTS : 6);
    Rect page = ui_page(ui);
    Rect keys = rect_cut_bottom(&page, ui_px(ui, 42));
    Rect heading = rect_cut_top(&page, ui_px(ui, is_roomy(ui) ? 50 : 36));
    draw_text_and_advance(ui, &heading, ui_bold(ui, 22), ui->theme->text, "Is this your maze?",
                          ui_px(ui, 16));
    draw_text(ui, heading, ALIGN_RIGHT, ui_font(ui, 15), ui->theme->dim,
              label_abridged(preview->destination.name.text, 22).text);
    draw_doubt(preview, ui, rect_cut_top(&page, ui_px(ui, is_roomy(ui) ? 60 : 48)));
    rect_cut_top(&page, gap);
    draw_flags(preview, ui, rect_cut_bottom(&page, ui_px(ui, is_roomy(ui) ? 26 : 18)));
    rect_cut_bottom(&page, gap);
    const Rect choices = rect_cut_right(&page, min_int(ui_px(ui, CHOICES_POINTS), page.width * 9 / 20));
    rect_cut_right(&page, gap);
    draw_file(preview, ui, draw_column(ui, rect_cut_left(&page, (page.width - gap) / 2), "The file"));
    rect_cut_left(&page, gap);
    draw_reading(preview, ui, draw_column(ui, page, "As it is read"));
    draw_choices(preview, ui, draw_column(ui, choices, "What you mean"));
    const KeyLine line = preview_keys(screen);
    draw_key_line(ui, &keys, &line);
}
