/* The top of the screen in play: the stages, the level's name and goal, its figures, and the last result. */
#ifndef MAZEBOUND_RENDER_STATUS_BAR_H
#define MAZEBOUND_RENDER_STATUS_BAR_H

#include "engine/game.h"
#include "render/widgets.h"

typedef struct {
    const char *caption;
    Label value;
    Colour colour;
} Stat;

typedef struct {
    int32_t stage;
    int32_t stage_count;
    uint32_t stages_won; /* a bit for each */
    char title[96];
    char goal[160];
    Colour goal_colour;
    Stat stats[5];
    int32_t stat_count;
    const Try *result; /* of the stage before, or NULL */
    const char *stage_noun;
    Time result_since;
    Label race;          /* against a ghost: of the result if there is one, else of this stage; or empty */
    bool zombies_earned; /* level 2 decides their number */
    bool zombies_capped;
} Status;

/* "Level 2: Flood" in full, or "2  Flood" as the status bar has it. */
void stage_name(const Game *game, int32_t stage, bool in_full, char *name, size_t capacity);

/* The bar for a stage after so many of the game's tries, but for its goal and figures. */
Status stage_status(const Game *game, int32_t stage, int32_t try_count);

void status_add(Status *status, const char *caption, Label value, Colour colour);
void status_set_goal(Status *status, Colour colour, const char *format, ...) PRINTF_LIKE(3, 4);

/* Cuts the bar from the top of `*page`. Its height depends on the page alone. */
void draw_status_bar(Ui *ui, Rect *page, const Status *status);

#endif
