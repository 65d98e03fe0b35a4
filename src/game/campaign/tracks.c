#include "game/campaign/drawing.h"

#include <math.h>

/* In a crowd, tracks farther than this from the player are faint, so that those that matter stand out.
 * Among hunters, where nobody is in a hurry, they are left out unless they could soon be met. */
enum { CROWD = 60, NEAR_CELLS = 12, MEETING_CELLS = 7 };

ZombieTrack zombie_track(const Board *board, const State *state, int32_t zombie)
{
    ZombieTrack track;
    Zombie walker = state->zombies[zombie];
    for (int32_t step = 0; step < FORESEEN_STEPS; step++) {
        zombie_step(&board->grid, board->rules->gait, &board->zombies[zombie],
                    state->tick / board_beat_ticks(board) + 1 + step, &walker);
        track.cells[step] = walker.cell;
    }
    return track;
}

/* It keeps to its right, so that a step there and a step back lie side by side. */
static void draw_step(Ui *ui, const BoardLayout *layout, const Cell *cells, float size, Colour colour)
{
    const Point heading = {(float)(cells[1].column - cells[0].column), (float)(cells[1].row - cells[0].row)};
    const float aside = layout_length(layout, 0.13F) / fmaxf(hypotf(heading.x, heading.y), 1);
    const Point middle = layout_centre(layout, cells[0]);
    const Point from = {middle.x - heading.y * aside, middle.y + heading.x * aside};
    const Point to = {from.x + layout_length(layout, heading.x), from.y + layout_length(layout, heading.y)};
    const Point head = point_between(from, to, 0.88F);
    draw_line(ui->canvas, point_between(from, to, 0.15F), head, fmaxf(layout_length(layout, 0.35F * size), 1),
              colour);
    draw_arrowhead(ui->canvas, head, heading, layout_length(layout, size), colour);
}

void draw_zombie_tracks(Ui *ui, const Scene *scene, const BoardLayout *layout, float shown)
{
    static const struct {
        float size;
        float strength;
    } LOOKS[FORESEEN_STEPS] = {[1] = {0.26F, 1}, [2] = {0.19F, 0.75F}};
    const Board *board = scene->board;
    const Colour colour = colour_mix(ui->theme->zombie, ui->theme->text, 0.3F);
    for (int32_t i = 0; i < board->zombie_count; i++) {
        const ZombieTrack track = zombie_track(board, scene->state, i);
        const int32_t away = cell_distance(track.cells[0], scene->state->player);
        const bool faint = board->zombie_count > CROWD && away > NEAR_CELLS;
        if (board_is_hunted(board) && away > MEETING_CELLS) {
            continue;
        }
        for (int32_t step = 1; step < FORESEEN_STEPS && !cell_equal(track.cells[0], track.cells[1]); step++) {
            draw_step(ui, layout, &track.cells[step - 1], LOOKS[step].size,
                      colour_fade(colour, shown * LOOKS[step].strength * (faint ? 0.4F : 1)));
        }
    }
}
