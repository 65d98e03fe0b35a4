#include "game/view/view.h"

#include <inttypes.h>
#include <math.h>

enum { SMALLEST_POINTS = 13, LARGEST_POINTS = 56, EDGE_POINTS = 24 };

/* How far the ghost has come on its latest step. In a puzzle it moves as the player does. */
static float glide(Ui *ui, const Scene *scene, const Waypoint *latest)
{
    const int32_t age = scene->state->tick - latest->tick;
    if (board_is_clockless(scene->board)) {
        const Time turn = fmax(scene_time_of(scene, EVENT_STEPPED), scene_time_of(scene, EVENT_WAITED));
        return age > 0 ? 1 : ui_progress(ui, turn, scene->step_ms);
    }
    const bool jumps = ui->calm || latest->filled || scene->state->outcome != OUTCOME_PLAYING;
    return jumps ? 1 : clamp_unit((float)(age + 1) / STEP_TICKS);
}

void draw_at_edge(Ui *ui, Rect view, Piece piece, Point place)
{
    const Rect inner = rect_inset(view, ui_px(ui, EDGE_POINTS + 6), ui_px(ui, EDGE_POINTS + 6));
    const Point edge = {fminf(fmaxf(place.x, (float)inner.x), (float)rect_right(inner)),
                        fminf(fmaxf(place.y, (float)inner.y), (float)rect_bottom(inner))};
    const float side = EDGE_POINTS * ui->scale;
    const float distance = hypotf(place.x - edge.x, place.y - edge.y);
    draw_disc(ui->canvas, edge, 1.2F * side, colour_fade(ui->theme->background, 0.7F));
    draw_piece(ui, piece, edge, 0.8F * side);
    draw_arrowhead(ui->canvas, point_between(edge, place, 0.8F * side / distance),
                   (Point){place.x - edge.x, place.y - edge.y}, 0.28F * side, ui->theme->text);
}

static void hatch_fills(Ui *ui, const BoardLayout *layout, const Route *route, int32_t reached)
{
    const Fills fills = fills_of(route, reached);
    FOR_CELLS_IN_VIEW (cell, layout) {
        if (fills_cover(&fills, cell)) {
            const Rect rect = rect_inset(layout_rect(layout, cell), 1, 1);
            const Point from = {(float)rect.x, (float)rect_bottom(rect)};
            const Point to = {(float)rect_right(rect), (float)rect.y};
            /* The dark edge keeps it in sight on the player's paint. */
            draw_line(ui->canvas, from, to, 3 * ui->scale, colour_fade(ui->theme->background, 0.3F));
            draw_line(ui->canvas, from, to, 1.3F * ui->scale, colour_fade(ui->theme->text, 0.7F));
        }
    }
}

void draw_ghost(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const Route *route = scene->ghost;
    if (route == NULL) {
        return;
    }
    const int32_t reached = route_reached(route, scene->state->tick);
    const Waypoint *latest = &route->points[reached];
    const Point place = point_between(layout_centre(layout, route->points[max_int(reached - 1, 0)].cell),
                                      layout_centre(layout, latest->cell), glide(ui, scene, latest));
    if (latest->filled) {
        hatch_fills(ui, layout, route, reached);
    }
    if (rect_holds(layout->view, place)) {
        const float side =
            (float)clamp_int(layout->side, ui_px(ui, SMALLEST_POINTS), ui_px(ui, LARGEST_POINTS));
        /* Its bubble is wider than a piece, so it shows when the ghost passes under one. */
        draw_disc(ui->canvas, place, 0.75F * figure_size(ui, side), colour_fade(ui->theme->background, 0.5F));
        draw_ring(ui->canvas, place, 0.75F * figure_size(ui, side), 1.2F * ui->scale,
                  colour_fade(ui->theme->text, 0.55F));
        draw_piece(ui, PIECE_GHOST, place, 0.85F * side);
    } else {
        draw_at_edge(ui, layout->view, PIECE_GHOST, place);
    }
}

/* Hundredths tell any two ticks apart. */
static Label span_label(int64_t amount, bool in_turns)
{
    if (in_turns) {
        return label_of("%" PRId64 " turn%s", amount, amount == 1 ? "" : "s");
    }
    return amount < (int64_t)60 * TICKS_PER_SECOND ? label_of("%.2f s", (double)amount / TICKS_PER_SECOND)
                                                   : clock_label(amount);
}

Label lead_label(Lead lead)
{
    if (lead.amount == 0) {
        return label_of("%s", lead.boards > 0 ? "a dead heat" : "");
    }
    return label_of("%s %s", span_label(llabs(lead.amount), lead.in_turns).text,
                    lead.amount > 0 ? "ahead" : "behind");
}

Label race_label(const Ghost *ghost, const Try *try)
{
    const Route *route = ghost_beside(ghost, try);
    if (route == NULL) {
        return (Label){""};
    }
    if (route->outcome != OUTCOME_WON) {
        return label_of("ghost never won");
    }
    return try->score.outcome == OUTCOME_WON
               ? lead_label(ghost_lead(ghost, try))
               : label_of("%s to beat", span_label(route_ticks(route), board_is_clockless(try->board)).text);
}

Message race_summary(const Ghost *ghost, const Game *game)
{
    const Lead lead = ghost_total_lead(ghost, game);
    if (lead.boards == 0) {
        return message_of("%s",
                          ghost->game.try_count > 0 ? "The ghost won none of the boards that you won." : "");
    }
    return message_of("Against the ghost, over %d board%s: %s.", lead.boards, lead.boards == 1 ? "" : "s",
                      lead_label(lead).text);
}
