/* The pieces of a puzzle, which are large enough to have faces. Each has its own shape and letter. */
#ifndef MAZEBOUND_RENDER_PUZZLE_FIGURES_H
#define MAZEBOUND_RENDER_PUZZLE_FIGURES_H

#include "engine/levels/puzzle/puzzle.h"
#include "render/ui.h"

typedef struct {
    Point centre;
    float side;  /* of the cell that it would fill */
    float faint; /* from 0 for the piece itself, towards 1 for a ghost of it */
} Pose;

typedef enum { MOOD_HUNTING, MOOD_STUCK, MOOD_GLOATING, MOOD_DOOMED } Mood;

Colour hunter_colour(const Theme *theme, HunterKind kind);

/* Its eyes follow `prey`. */
void draw_hunter(Ui *ui, Pose pose, HunterKind kind, Mood mood, Point prey);
void draw_hero(Ui *ui, Pose pose);
void draw_coin(Ui *ui, Pose pose);

/* The exit has a socket for each coin. `opening` runs from 0, barred, to 1. */
void draw_gate(Ui *ui, Pose pose, int32_t sockets, int32_t filled, float opening);

/* Two marks: where a hunter will stand, and a move that is caught. */
void draw_forecast_ring(Ui *ui, Pose pose, HunterKind kind);
void draw_danger(Ui *ui, Pose pose);

#endif
