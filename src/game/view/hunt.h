/* Hunters on the screen, the same in a puzzle and in a night. */
#ifndef MAZEBOUND_GAME_VIEW_HUNT_H
#define MAZEBOUND_GAME_VIEW_HUNT_H

#include "game/scene.h"

/* cast.c: The player and the hunters, as they act out the last turn. The state is always ahead of the
 * picture, so a new turn simply cuts the last one short. */

enum { PLAYER_STEP_MS = 100 };

/* When each part of the last turn begins. All are long ago after an undo. */
typedef struct {
    Time player;
    Time hunters[MAX_HUNTERS]; /* its first step */
    Time end;
    Time hunter_step_ms; /* shorter while turns come fast, as in a replay, so that each step is still seen */
} Schedule;

/* The hunters set off `delay` after the player. `pace` is the time since the turn before. */
Schedule schedule_turn(const Motion *turn, Time began, Time delay, Time pace);

/* One frame of a hunt. */
typedef struct {
    const Scene *scene;
    BoardLayout layout;
    float figure; /* the side of a cell, or more where figures would be too small to find */
    int32_t hunter_count;
    HunterKind kinds[MAX_HUNTERS];
    Motion last;
    Schedule schedule;
    Motion foreseen[MOVE_COUNT];
} Shot;

static inline Point shot_centre(const Shot *shot, Cell cell)
{
    return layout_centre(&shot->layout, cell);
}

bool shot_is_previewing(const Shot *shot);

/* The move that is previewed, or else a wait. */
Move shot_next_move(const Shot *shot);

/* Those who share a cell shrink and stand apart, so that each can be seen. `cells` is one end of a Motion. */
Pose cast_pose(const Shot *shot, const Cell *cells, int32_t actor);

Pose cast_player_pose(Ui *ui, const Shot *shot);

/* Those that the last turn left on the board. */
void draw_hunters(Ui *ui, const Shot *shot, Point prey);

/* turn_marks.c: The marks and words that teach the rules: where the hunters will go, which moves are caught,
 * how a catch came about, and the hint's next turn. All of them are what the rules foresee. */

/* Those that lie on the ground, under the cast; and those that nothing may hide. */
void draw_turn_marks_below(Ui *ui, const Shot *shot);
void draw_turn_marks_above(Ui *ui, const Shot *shot);

/* "step left", or "wait". */
const char *move_name(Move move);

/* "runner" or "zombie": who caught the player in that turn. */
const char *catcher_name(const Motion *turn, const HunterKind *kinds);

/* Puts in place of the goal what a previewed move would bring. */
void describe_preview(Move move, const Motion *turn, const HunterKind *kinds, const Theme *theme,
                      Status *status);

/* cards.c: A card for each kind of piece, and for what the marks mean. */

typedef enum {
    CARD_ZOMBIE, /* these two in the order of HunterKind */
    CARD_RUNNER,
    CARD_WATER,
    CARD_DEEP_WATER,
    CARD_WALL,
    CARD_COIN,
    CARD_EXIT,
    CARD_FORECAST,
    CARD_DANGER,
    CARD_SQUARE,
    CARD_COUNT
} CardId;

typedef struct {
    bool has[CARD_COUNT];
} Deck;

typedef struct {
    Rect panel;
    Rect foot; /* a strip `foot_points` high at its foot; empty if the cards cannot spare it */
} Cards;

/* Cuts a panel from the right of `*room`, unless that is too narrow for both it and a board. */
Cards draw_cards(Ui *ui, Rect *room, const Deck *deck, Place place, int32_t foot_points);

/* A panel no higher than it need be, at the top of the room. */
void draw_loose_cards(Ui *ui, Rect room, const Deck *deck, Place place);

/* watch.c: The hunters of a night, on top of the level that they sleep in. All of these need a hunted board.
 */

/* Keep the scene's `watch` up to date. */
void watch_begin(Scene *scene);
void watch_observe(Scene *scene, const Event *event, Time when);

bool watch_is_alert(const Scene *scene); /* some hunter is awake */
Shot watch_shot(const Scene *scene, const BoardLayout *layout, float figure);

/* Round each hunter, the square within which it is awake. */
void draw_waking_squares(Ui *ui, const Shot *shot);

/* The cards of the hunters that are awake, until they are known. */
Deck watch_deck(const Scene *scene);

/* Puts what the hunters are up to in place of the level's goal, where that matters more. */
void watch_describe(const Scene *scene, const Theme *theme, Status *status);

#endif
