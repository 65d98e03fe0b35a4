/* What the views of all levels draw alike. */
#ifndef MAZEBOUND_GAME_VIEW_VIEW_H
#define MAZEBOUND_GAME_VIEW_VIEW_H

#include "engine/game.h"
#include "engine/playback.h"
#include "game/scene.h"
#include "render/ground.h"
#include "render/pieces.h"
#include "render/ui.h"
#include "render/widgets.h"
#include "ui/page.h"

/* camera.c: Which part of a board is on the screen, and how large: the whole of it, or a close-up that
 * follows the player and has an overview in a corner. The player's choice decides, or until there is one the
 * level's wish; a board that is too fine to play on whole begins close. */

/* Has the level's view draw the scene, adds the overview, and returns where the board lies. */
BoardLayout draw_scene(Ui *ui, Scene *scene, Rect room);

/* For a view: where its board lies in this frame. The whole board lies low in the room, so that spare height
 * is sky. A close-up fills the room, and cuts off what the view then draws at the room's edges. */
BoardLayout camera_layout(Ui *ui, Scene *scene, Rect room);

/* The wish of a view that has no close-up. */
Wish wish_only_whole(const Scene *scene);

/* Takes the close-up's key, the wheel, a click on the overview, and the pad's button of a command that has no
 * use on the screen. False if the input was none of them. */
bool camera_input(Scene *scene, const Input *input, Command button);
void camera_add_key(const Screen *screen, const Scene *scene, KeyLine *keys, Command button);

/* actors.c: What moves on a board, drawn the same way in every level. */

/* A board's ground as it is before play has changed it. */
void draw_board_ground(Ui *ui, const BoardLayout *layout, const Board *board, Place place);

/* Where the player is drawn, in cells from the grid's corner: between two cells during a step. */
Point player_position(Ui *ui, const Scene *scene);

/* A dot on every cell that the player has left, brightest on the latest. */
void draw_trail(Ui *ui, const Scene *scene, const BoardLayout *layout);

void draw_exit(Ui *ui, const Scene *scene, const BoardLayout *layout);
void draw_barred_exit(Ui *ui, const Scene *scene, const BoardLayout *layout);

/* Coins, zombies, a night's hunters and the player, with the answer to each event. */
void draw_actors(Ui *ui, const Scene *scene, const BoardLayout *layout);

/* The same without the coins, and with the player's halo in any colour. */
void draw_movers(Ui *ui, const Scene *scene, const BoardLayout *layout, Colour halo);

/* ghost_view.c: The ghost of a race: its figure on the board, and the words for how the race stands. */

/* The scene's ghost, if it has one. Call before the pieces are drawn, so that it hides none of them. */
void draw_ghost(Ui *ui, const Scene *scene, const BoardLayout *layout);

/* "2.35 s ahead", "1 turn behind" or "a dead heat"; empty if no board was won by both. */
Label lead_label(Lead lead);

/* What there is to beat or, once the try is won, how it went; empty if no ghost runs beside the try. */
Label race_label(const Ghost *ghost, const Try *try);

/* A sentence on a whole game; empty if it was no race. */
Message race_summary(const Ghost *ghost, const Game *game);

/* A piece that is out of view waits at the edge, with an arrow that points to its place. */
void draw_at_edge(Ui *ui, Rect view, Piece piece, Point place);

/* hint_view.c: A hint on the screen. It stays while the player follows it. */

/* Call after each of the player's steps and waits. */
void hint_follow(Scene *scene, Cell player);

void draw_hint(Ui *ui, const Scene *scene, const BoardLayout *layout);

/* Puts the hint's words in place of the goal, if one is on show. */
void hint_describe(const Scene *scene, const Theme *theme, bool turn_based, Status *status);

/* route_view.c: Small pictures of won boards, each with the route that was taken over a best one. */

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

/* score_table.c: The figures of a whole run: a row for each stage, and their totals. */

/* In points, when it has all the room it wants. */
int32_t score_table_points(const Game *game);

void draw_score_table(Ui *ui, Rect room, const Game *game, Time since);

/* star_reason.c: Why a win lacks a star, in words. */

/* A word or two, to follow a result. NULL for FORFEIT_NONE. */
const char *forfeit_tag(Forfeit forfeit);

/* A short sentence. It is empty where no star is missing. */
Message star_reason(const Score *score);

/* The same for a whole game: of the first stage with a forfeit, or else the first that lacks a star. */
Message star_reason_of_game(const Game *game);

/* timeline.c: A replay's timeline: a stretch for each try, and a knob at the present moment. */

/* Cuts its strip from the bottom of `*page`, and returns where the track lies. `pace` is a word or two. */
Rect draw_timeline(Ui *ui, Rect *page, const Playback *playback, const char *pace);

#endif
