#include "toolkit/worksheet.h"

#include <inttypes.h>
#include <string.h>

#include "base/array.h"
#include "base/random.h"
#include "maze/search.h"
#include "system/files.h"
#include "toolkit/read.h"

enum {
    PAGE_SHORT_MM = 184, /* what A4 and Letter both leave inside margins of 12 mm */
    PAGE_LONG_MM = 252,
    TEXT_MM = 66,             /* of a page's height, what the figure leaves at the least */
    MAX_UPRIGHT_COLUMNS = 60, /* a maze with more turns the page, if it is wide enough to gain by that */
    ANSWER_LINES = 22,        /* enough for the smallest maze; the page hides those that do not fit */
    MAX_LARGE_CELLS = 150,    /* a longer path is listed in small type */
    MAX_PRINTED_CELLS = 600,  /* and one longer than this only on the screen */
};

static const char STYLE[] =
    "*{box-sizing:border-box;margin:0}\n"
    "body{font:10.5pt/1.35 Helvetica,Arial,sans-serif;color:#000;background:#fff}\n"
    "section{display:flex;flex-direction:column;gap:3mm;margin:auto;break-inside:avoid}\n"
    "section+section{break-before:page}\n"
    "header{display:flex;align-items:baseline;gap:4mm;padding-bottom:2mm;border-bottom:.5mm solid}\n"
    "h1{font-size:22pt;line-height:1.2}\n"
    "header p{margin-left:auto}\n"
    ".blank{display:inline-block;width:68mm;border-bottom:.2mm solid}\n"
    "svg{flex:0 1 auto;min-height:0;width:100%}\n"
    ".answer{flex:1 0 17mm;height:0;overflow:hidden}\n"
    ".answer hr{height:8mm;border:0;border-bottom:.2mm solid #888}\n"
    ".small,.long{font-size:6pt;line-height:1.2}\n"
    ".cells span{white-space:nowrap}\n"
    ".ways{overflow-wrap:anywhere}\n"
    "footer{display:flex;justify-content:space-between;gap:4mm;margin-top:auto;font-size:7.5pt}\n"
    "@media print{section{overflow:hidden}.long{display:none}}\n"
    "@media "
    "screen{body{background:#ddd}.printed{display:none}.long{max-height:60mm;overflow:auto;flex:none}\n"
    "section{box-sizing:content-box;margin:8mm auto;padding:12mm;background:#fff}}\n";

typedef struct {
    FILE *out;
    const Worksheet *worksheet;
    PagesKind kind;
    int32_t width_mm;
    int32_t height_mm;
} Pages;

/* `mazetool descent` prints a maze with its answer, so a student gets neither that command nor its seed. */
static bool shows_seed(const Pages *pages)
{
    return pages->kind == PAGES_KEY || !pages->worksheet->descent;
}

static bool has_costs(const Pages *pages)
{
    return pages->worksheet->spec.cost_permille > 0;
}

static void write_header(const Pages *pages, const Sheet *sheet)
{
    fprintf(pages->out, "<section>\n<header><h1>Maze %d</h1>", sheet->number);
    if (shows_seed(pages)) {
        fprintf(pages->out, "<span>Seed %" PRIu64 "</span>", sheet->seed);
    }
    fprintf(pages->out, "\n<p>%s</p></header>\n",
            pages->kind == PAGES_KEY ? "<b>Answer key</b>" : "Name <span class=\"blank\"></span>");
}

/* The command that makes the sheet's maze again. Pages that were written earlier are known by it. */
static Message command_of(const Worksheet *worksheet, const Sheet *sheet)
{
    const CarveSpec *spec = &worksheet->spec;
    if (worksheet->descent) {
        return message_of("mazetool descent --size %d --seed %" PRIu64, spec->rows, sheet->seed);
    }
    return message_of(
        "mazetool generate --size %dx%d --algorithm %s --loops %g%s --seed %" PRIu64, spec->rows,
        spec->columns, carve_algorithm_name(spec->algorithm), (double)spec->loop_permille / PERMILLE,
        spec->cost_permille > 0 ? label_of(" --costs %g", (double)spec->cost_permille / PERMILLE).text : "",
        sheet->seed);
}

static void write_footer(const Pages *pages, const Sheet *sheet)
{
    fprintf(pages->out, "<footer><span>%s</span><span>%s</span></footer>\n</section>\n",
            sheet_file_name(sheet->number).text,
            shows_seed(pages) ? command_of(pages->worksheet, sheet).text : "");
}

static void write_figure(const Pages *pages, const Sheet *sheet, CellList path)
{
    const Figure figure = {&sheet->maze,    pages->worksheet->descent,  path,
                           pages->width_mm, pages->height_mm - TEXT_MM, NULL};
    figure_write(pages->out, &figure);
}

static void write_task(const Pages *pages, const Sheet *sheet)
{
    const bool descent = pages->worksheet->descent;
    const Cell start = sheet->maze.start;
    const Cell goal = sheet->maze.goals.cells[0];
    fprintf(pages->out, "<p>Find a %spath from <b>S (%d, %d)</b> to <b>E (%d, %d)</b>%s</p>\n",
            descent            ? ""
            : has_costs(pages) ? "cheapest "
                               : "shortest ",
            start.row, start.column, goal.row, goal.column,
            descent ? " on the white squares marked G, going one row down with each move, straight or "
                      "diagonally; or write &ldquo;None&rdquo; if there is none."
            : has_costs(pages)
                ? ", moving up, down, left or right. A square with a number costs that much to enter, "
                  "white ones and E cost 1, and S nothing."
                : " on white, moving up, down, left or right.");
    write_figure(pages, sheet, (CellList){0});
    fprintf(pages->out,
            "<p><b>Path</b>, as cells (row, column) from S to E. "
            "Its %s: <span class=\"blank\" style=\"width:20mm\"></span></p>\n"
            "<div class=\"answer\">",
            has_costs(pages) ? "cost" : "length in cells, with both ends");
    for (int32_t line = 0; line < ANSWER_LINES; line++) {
        fputs("<hr>", pages->out);
    }
    fputs("</div>\n", pages->out);
}

static void write_verdict(const Pages *pages, const Sheet *sheet, const CellList *path, const char *ways)
{
    const char *kind = pages->worksheet->descent ? "path"
                       : has_costs(pages)        ? "cheapest path"
                                                 : "shortest path";
    if (path->count == 0) {
        fputs("<p><b>A valid path does not exist!</b> The right answer is &ldquo;None&rdquo;.</p>\n",
              pages->out);
        return;
    }
    if (has_costs(pages)) {
        fprintf(pages->out, "<p class=\"ways\"><b>Cost: %d</b>. ", maze_path_cost(&sheet->maze, path));
    } else {
        fprintf(pages->out, "<p class=\"ways\"><b>Length: %d cells</b>, with both ends. ", path->count);
    }
    if (strcmp(ways, "1") == 0) {
        fprintf(pages->out, "This is the only %s.</p>\n", kind);
    } else {
        fprintf(pages->out, "This is one of <b>%s %ss</b>, and each of them is right.</p>\n", ways, kind);
    }
}

static void write_cells(const Pages *pages, const Sheet *sheet, const CellList *path)
{
    const char *type = path->count > MAX_LARGE_CELLS ? "small" : "large";
    if (path->count > MAX_PRINTED_CELLS) {
        type = "long";
        fprintf(
            pages->out,
            "<p class=\"printed\">Its cells are too many for this page. key.html lists them on the screen, "
            "and so does <b>mazetool solve %s%s</b>.</p>\n",
            sheet_file_name(sheet->number).text, has_costs(pages) ? " --cheapest" : "");
    }
    /* Each cell is a span, so that no line breaks between a row and its column. */
    fprintf(pages->out, "<p class=\"cells %s\">[", type);
    for (int32_t i = 0; i < path->count; i++) {
        fputs(i > 0 ? ", <span>" : "<span>", pages->out);
        position_write(pages->out, &sheet->maze, (Notation){0}, path->cells[i]);
        fputs("</span>", pages->out);
    }
    fputs("]</p>\n", pages->out);
}

static bool write_key_of(const Pages *pages, const Sheet *sheet, const CellList *path)
{
    const Descent ends = sheet_descent(sheet);
    char *ways = pages->worksheet->descent ? ways_count_down(&ends) : ways_count_cheapest(&sheet->maze);
    if (ways == NULL) {
        return false;
    }
    write_verdict(pages, sheet, path, ways);
    free(ways);
    write_figure(pages, sheet, *path);
    if (path->count > 0) {
        write_cells(pages, sheet, path);
    }
    return true;
}

static bool write_key(const Pages *pages, const Sheet *sheet)
{
    if (pages->worksheet->descent) {
        const Descent descent = sheet_descent(sheet);
        Cell cells[WORKSHEET_MAX_DESCENT_SIDE];
        const CellList path = {.cells = cells, .count = descent_solve(&descent, cells)};
        return path.count >= 0 && write_key_of(pages, sheet, &path);
    }
    CellList path;
    const bool written = (has_costs(pages) ? cheapest_solution : shortest_solution)(&path, &sheet->maze) &&
                         write_key_of(pages, sheet, &path);
    cell_list_free(&path);
    return written;
}

/* A sheet has ten blanks even if the search ends sooner, since their number would tell. */
static bool write_quiz(const Pages *pages, const Sheet *sheet)
{
    enum { LIST_MM = 50 };
    PaperQuiz quiz;
    if (!quiz_set(&quiz, &sheet->maze, pages->worksheet->quiz)) {
        return false;
    }
    const bool is_key = pages->kind == PAGES_KEY;
    fprintf(pages->out,
            "<p>%s</p>\n<p>It has just taken <b>S (%d, %d)</b>, and stops when it takes <b>E</b>. "
            "Which %d cells does it take next, as (row, column)?%s</p>\n",
            quiz.rule.text, sheet->maze.start.row, sheet->maze.start.column, QUIZ_QUESTIONS,
            pages->worksheet->quiz >= QUIZ_DIJKSTRA && pages->worksheet->quiz != QUIZ_BACKTRACK
                ? " A move goes up, down, left or right, and costs 1 or the digit that it enters."
                : "");
    figure_write(pages->out, &(Figure){.maze = &sheet->maze,
                                       .width_mm = pages->width_mm,
                                       .height_mm = pages->height_mm - TEXT_MM - LIST_MM,
                                       .quiz = is_key ? &quiz : NULL});
    fprintf(pages->out, "<ol style=\"%s\">\n", is_key ? "font-size:9.5pt" : "columns:2;line-height:10mm");
    for (int32_t i = 0; i < (is_key ? quiz.count : QUIZ_QUESTIONS); i++) {
        fprintf(pages->out, "<li>%s</li>\n",
                is_key ? quiz.answers[i].why.text : "<span class=\"blank\"></span>");
    }
    fputs("</ol>\n", pages->out);
    return true;
}

bool pages_write(FILE *out, const Worksheet *worksheet, PagesKind kind)
{
    const CarveSpec *spec = &worksheet->spec;
    const bool turned = spec->columns > max_int(MAX_UPRIGHT_COLUMNS, 2 * spec->rows);
    const Pages pages = {out, worksheet, kind, turned ? PAGE_LONG_MM : PAGE_SHORT_MM,
                         turned ? PAGE_SHORT_MM : PAGE_LONG_MM};
    fprintf(
        out,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>%s</title>\n<style>\n"
        "@page{size:%s;margin:12mm}\nsection{width:%dmm;height:%dmm}\n%s</style>\n</head>\n<body>\n",
        kind == PAGES_KEY ? "Mazes: answer key" : "Mazes", turned ? "landscape" : "portrait", pages.width_mm,
        pages.height_mm, STYLE);
    for (int32_t i = 0; i < worksheet->count && !ferror(out); i++) {
        const Sheet *sheet = &worksheet->sheets[i];
        write_header(&pages, sheet);
        if (kind == PAGES_SHEETS && worksheet->quiz == QUIZ_NONE) {
            write_task(&pages, sheet);
        } else if (!(worksheet->quiz != QUIZ_NONE ? write_quiz : write_key)(&pages, sheet)) {
            return false;
        }
        write_footer(&pages, sheet);
    }
    fputs("</body>\n</html>\n", out);
    return true;
}

bool pages_is_one(const char *bytes, size_t size)
{
    const TextHead head = text_file_head(bytes, size);
    return strstr(head.text, "<title>Mazes") != NULL && strstr(head.text, "<style>\n@page{size:") != NULL;
}

EarlierPages pages_read(const char *path)
{
    enum { DECIMAL = 10 };
    EarlierPages pages = {0};
    FILE *stream = system_open(path, "rb");
    if (stream == NULL) {
        return pages;
    }
    char line[MESSAGE_CAPACITY];
    while (fgets(line, sizeof line, stream) != NULL) {
        const char *footer = strstr(line, "<footer><span>maze-");
        const char *command = footer != NULL ? strstr(footer, "mazetool ") : NULL;
        const char *seed = command != NULL ? strstr(command, "--seed ") : NULL;
        pages.count += footer != NULL;
        if (seed != NULL) {
            pages.seed = pages.has_seed ? pages.seed : strtoull(seed + strlen("--seed "), NULL, DECIMAL);
            pages.has_seed = true;
            pages.commands = hash_bytes(pages.commands, command, strcspn(command, "<"));
        }
    }
    fclose(stream);
    return pages;
}

bool pages_begin_worksheet(const EarlierPages *pages, const Worksheet *worksheet)
{
    uint64_t commands = 0;
    for (int32_t i = 0; i < min_int(pages->count, worksheet->count); i++) {
        const Message command = command_of(worksheet, &worksheet->sheets[i]);
        commands = hash_bytes(commands, command.text, strlen(command.text));
    }
    return commands == pages->commands;
}
