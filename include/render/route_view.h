/* Small pictures of won boards, each with the route that was taken over a best one. */
#ifndef MAZEBOUND_RENDER_ROUTE_VIEW_H
#define MAZEBOUND_RENDER_ROUTE_VIEW_H

#include "engine/route.h"
#include "render/ui.h"

/* The paint that a route has poured by one of its waypoints. */
typedef struct {
    const Board *board;
    State state;
} Fills;

Fills fills_of(const Route *route, int32_t reached);

/* Any cell may be asked about. The route must have filled something. */
bool fills_cover(const Fills *fills, Cell cell);

typedef struct {
    Route taken;
    Route best;
    Label name;
    Label note; /* at the right of the name */
} RouteCard;

/* The cards in rows, over a line that explains their marks. */
void draw_route_cards(Ui *ui, Rect room, const RouteCard *cards, int32_t count);

#endif
