#include "lab/editors/editors.h"

#include <math.h>

#include "lab/screens/screens.h"

static Message describe_idle(const PuzzleJudge *judge)
{
    const PuzzleVerdict *verdict = &judge->verdict;
    const bool spare_pot = judge->puzzle.pots > 0 && !verdict->last_pot_matters;
    const int32_t marked = verdict->idle_count - spare_pot;
    if (!verdict->complete) {
        return message_of(judge_is_busy(judge) ? "Weighing each piece…"
                                               : "Some pieces are too much work to weigh.");
    }
    if (marked > 0) {
        return message_of("%d marked %s not matter%s.", marked, marked == 1 ? "piece does" : "pieces do",
                          spare_pot ? ", nor does the last pot" : "");
    }
    if (spare_pot) {
        return message_of("The last pot does not matter.");
    }
    return message_of(judge->puzzle.hunter_count > 0 ? "Every piece matters."
                                                     : "Add a hunter to make it a puzzle.");
}

static Message explain(const PuzzleJudge *judge)
{
    switch (judge->verdict.best.status) {
    case SOLVE_FOUND:
        return describe_idle(judge);
    case SOLVE_NONE:
        return message_of(judge->verdict.par_without_hunters > 0
                              ? "The hunters stop every way."
                              : "Walls or water cut off the exit or a coin.");
    case SOLVE_TOO_LARGE:
        return message_of("The search needs over %d MiB. Take away a hunter or a coin.", SOLVER_MAX_MIB);
    default:
        return message_of("You can go on editing.");
    }
}

static void draw_moves(Ui *ui, Rect room, const Solution *best)
{
    enum { MOST_MOVES = 100 };
    static const char *const SIGNS[MOVE_COUNT] = {"←", "↑", "→", "↓", "o"};
    char text[MOST_MOVES * sizeof "← "] = "";
    for (int32_t turn = 0; turn < min_int(best->turns, MOST_MOVES); turn++) {
        SDL_strlcat(text, turn > 0 ? " " : "", sizeof text);
        SDL_strlcat(text, SIGNS[best->moves[turn]], sizeof text);
    }
    const Font font = ui_font(ui, 17);
    if (best->turns <= MOST_MOVES && paragraph_height(font, room.width, text) <= room.height) {
        draw_paragraph(ui, room, ALIGN_LEFT, font, ui->theme->player, text);
    }
}

void draw_verdict(Ui *ui, Rect panel, const PuzzleJudge *judge, bool moves)
{
    static const char *const HEADLINES[] = {[SOLVE_WORKING] = "Solving…",
                                            [SOLVE_FOUND] = "It can be won",
                                            [SOLVE_NONE] = "It cannot be won",
                                            [SOLVE_TOO_LARGE] = "Too large to solve"};
    const Theme *theme = ui->theme;
    const PuzzleVerdict *verdict = &judge->verdict;
    const SolveStatus status = verdict->best.status;
    const bool won = status == SOLVE_FOUND;
    const bool has_detour = won && verdict->par_without_hunters > 0;
    draw_text(ui, rect_cut_top(&panel, clamp_int(panel.height / 7, ui_px(ui, 30), ui_px(ui, 46))), ALIGN_LEFT,
              ui_bold(ui, 22), won ? theme->player : (status == SOLVE_WORKING ? theme->dim : theme->exit),
              HEADLINES[status]);
    lab_draw_gauge(ui, &panel, "Par", won ? label_number(verdict->best.turns).text : "-",
                   won ? theme->gold : theme->dim);
    lab_draw_gauge(ui, &panel, "Detour",
                   has_detour ? label_number(verdict->best.turns - verdict->par_without_hunters).text : "-",
                   has_detour ? theme->text : theme->dim);
    lab_draw_gauge(ui, &panel, "Pots", label_number(judge->puzzle.pots).text, theme->paint);
    rect_cut_top(&panel, ui_px(ui, 6));
    draw_paragraph(ui, panel, ALIGN_LEFT, ui_font(ui, 15), theme->text, explain(judge).text);
    rect_cut_top(&panel, paragraph_height(ui_font(ui, 15), panel.width, explain(judge).text) + ui_px(ui, 12));
    if (moves && won) {
        draw_moves(ui, panel, &verdict->best);
    }
}

/* A struck-out disc at the cell's corner. */
static void draw_idle_mark(Ui *ui, const BoardLayout *layout, Cell cell)
{
    const float radius = fmaxf(layout_length(layout, 0.17F), 6 * ui->scale);
    const Point middle = layout_centre(layout, cell);
    const Point at = {middle.x + layout_length(layout, 0.3F), middle.y - layout_length(layout, 0.3F)};
    const float reach = 0.4F * radius;
    draw_disc(ui->canvas, at, 1.2F * radius, ui->theme->background);
    draw_disc(ui->canvas, at, radius, ui->theme->text);
    draw_line(ui->canvas, (Point){at.x - reach, at.y + reach}, (Point){at.x + reach, at.y - reach},
              0.35F * radius, ui->theme->background);
}

void draw_idle_marks(Ui *ui, const BoardLayout *layout, const PuzzleJudge *judge)
{
    if (judge->verdict.best.status != SOLVE_FOUND) {
        return;
    }
    for (int32_t i = 0; i < judge->puzzle.hunter_count; i++) {
        if (!judge->verdict.hunter_matters[i]) {
            draw_idle_mark(ui, layout, judge->puzzle.hunters[i].cell);
        }
    }
    for (int32_t i = 0; i < judge->puzzle.coin_count; i++) {
        if (!judge->verdict.coin_matters[i]) {
            draw_idle_mark(ui, layout, judge->puzzle.coins[i]);
        }
    }
}

/* The line drifts across its cells from the first turn to the last, so that a way back lies beside the way
 * there. */
static Point point_at_turn(const BoardLayout *layout, Cell cell, int32_t turn, int32_t turns)
{
    const Point middle = layout_centre(layout, cell);
    const float drift = layout_length(layout, 0.6F) * ((float)turn / (float)turns - 0.5F);
    return (Point){middle.x + drift, middle.y + drift};
}

void draw_best_solution(Ui *ui, const BoardLayout *layout, const PuzzleJudge *judge)
{
    const Solution *best = &judge->verdict.best;
    const int32_t turns = best->status == SOLVE_FOUND ? min_int(best->turns, SOLUTION_MAX_KEPT) : 0;
    const float width = fmaxf(layout_length(layout, 0.04F), 1.5F);
    const Colour colour = ui->theme->player;
    Cell cell = judge->puzzle.player;
    for (int32_t turn = 0; turn < turns; turn++) {
        const Point from = point_at_turn(layout, cell, turn, turns);
        if (best->moves[turn] == MOVE_WAIT) {
            draw_ring(ui->canvas, from, 3.5F * width, width, colour);
            continue;
        }
        const Cell way = cell_step((Cell){0, 0}, (Direction)best->moves[turn]);
        cell = cell_step(cell, (Direction)best->moves[turn]);
        const Point to = point_at_turn(layout, cell, turn + 1, turns);
        draw_line(ui->canvas, from, to, width, colour);
        draw_arrowhead(ui->canvas, point_between(from, to, 0.5F), (Point){(float)way.column, (float)way.row},
                       2.6F * width, colour);
    }
}
