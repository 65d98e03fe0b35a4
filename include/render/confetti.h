/* The celebration of a game won. */
#ifndef MAZEBOUND_RENDER_CONFETTI_H
#define MAZEBOUND_RENDER_CONFETTI_H
#include "render/ui.h"

/* Scraps thrown up from both lower corners at `since`, which have all fallen two seconds later. */
void draw_confetti(Ui *ui, Time since);

#endif
