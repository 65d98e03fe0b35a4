/* Why a win lacks a star, in words. */
#ifndef MAZEBOUND_RENDER_STAR_REASON_H
#define MAZEBOUND_RENDER_STAR_REASON_H

#include "engine/game.h"

/* A word or two, to follow a result. NULL for FORFEIT_NONE. */
const char *forfeit_tag(Forfeit forfeit);

/* A short sentence. It is empty where no star is missing. */
Message star_reason(const Score *score);

/* The same for a whole game: of the first stage with a forfeit, or else the first that lacks a star. */
Message star_reason_of_game(const Game *game);

#endif
