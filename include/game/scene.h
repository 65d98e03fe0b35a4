/* A level as it is seen and heard. */
#ifndef MAZEBOUND_GAME_SCENE_H
#define MAZEBOUND_GAME_SCENE_H

#include "engine/game.h"
#include "engine/level.h"
#include "engine/playback.h"
#include "game/sounds.h"
#include "render/ground.h"
#include "render/pieces.h"
#include "render/ui.h"
#include "render/widgets.h"

/* scene.c: A try as it is seen: the board and state, and when each thing last happened, which is all that the
 * animations need. It listens to the engine's events and changes nothing in the game. */

enum { TRAIL_LENGTH = 48 };

typedef struct {
    Time at;
    Cell cell;
    Cell from;
} Sight;

/* What a level would have the camera show. The player's choice comes before the first two. */
typedef enum { WISH_WHOLE, WISH_CLOSE, WISH_ONLY_WHOLE } Wish;

/* A close-up always shows so many cells on each side of the player, and its overview covers none of them. */
enum { CLOSE_REACH = 5 };

/* See camera.c in view.h. */
typedef struct {
    bool has_choice; /* the player's, which lasts from one board to the next */
    bool chose_close;
    Overview *overview; /* NULL if memory ran out */

    /* The rest is as last drawn. */
    bool is_set; /* false before the first frame, which has no change of view */
    bool close;
    Time changed_at;
    bool is_following;
    Point focus; /* the place in the middle of the close-up, in cells */
    Time drawn_at;
    Rect overview_rect; /* empty if there is none */
    bool overview_is_right;
    bool is_map; /* the whole board has too many cells to draw, so its overview stands for it */
} Camera;

/* The hunters are numbered as on their board, and the player comes after them. */
enum { THE_PLAYER = MAX_HUNTERS };

/* A turn among hunters that was played, or that might be. NO_CELL is for one that is not on the board. */
typedef struct {
    Cell before[THE_PLAYER + 1];
    Cell after[THE_PLAYER + 1];
    int32_t counts[MAX_HUNTERS]; /* of each hunter's steps */
    Cell steps[MAX_HUNTERS][RUNNER_STEPS];
    bool sleeps[MAX_HUNTERS]; /* afterwards */
    HuntOutcome outcome;
} Motion;

static inline bool motion_catches(const Motion *turn, int32_t hunter)
{
    return cell_equal(turn->after[hunter], turn->after[THE_PLAYER]);
}

/* See watch.c in hunt.h. */
typedef struct {
    Motion last; /* at the start, or after an undo, a turn in which nothing moved */
    Motion foreseen[MOVE_COUNT];
    Time turn_at;
    Time pace;     /* how long after the turn before */
    Time slept_at; /* when the last hunter fell asleep */
} NightWatch;

/* How well the player knows a kind of hunter. */
typedef struct {
    int32_t turns;
    bool is_learnt;
} Lesson;

typedef struct LevelView LevelView;

typedef struct {
    const LevelView *view;
    const Board *board; /* both borrowed */
    const State *state;
    const Route *ghost; /* borrowed too; NULL unless this is a race */
    Place place;
    Camera camera;
    NightWatch watch;                  /* on a hunted board */
    Lesson lessons[HUNTER_KIND_COUNT]; /* which last from one board to the next */
    Time began;
    bool is_fresh; /* a new try, in which no key has been pressed */
    float lantern; /* how brightly a mode's supply of light burns, up to 1; 0 where there is none */
    Sight last[EVENT_KIND_COUNT];
    int32_t beat;
    Time beat_at;
    bool in_turns; /* whether play is turn-based */
    Time step_ms;  /* how long a glide takes */

    uint8_t *visited;         /* by grid index; NULL if memory ran out */
    Cell trail[TRAIL_LENGTH]; /* a ring: step n of the player's left trail[n % TRAIL_LENGTH] */
    int32_t steps;

    bool has_hint;
    Hint hint;
    int32_t hint_turn; /* how far the player has followed it */
    Time hint_at;
    int32_t undo_advice; /* of a hint where no win is left: how many turns to undo; else 0 */

    Action preview;          /* a step or a wait whose outcome is shown, or none */
    int32_t wants_mode_room; /* the height, in points, that the mode asks for at the foot of the side panel */
    Rect side_panel;         /* as last drawn; empty if there is none */
    Rect mode_room;          /* where the last drawing left it that room; empty if there was none to spare */

    Cell aim;  /* where the player points, or as much of a coordinate as has been typed */
    void *own; /* the level's view makes, reads and frees it; NULL if memory ran out */
} Scene;

/* Where a board of that game lies, and where a chapter of the book does, counting from 0. */
Place place_of(const GameSetup *setup, LevelId level);
Place place_of_chapter(int32_t chapter);

/* Starts afresh on a state, which may be in the middle of its try. The scene must be zeroed or in use. */
void scene_begin(Scene *scene, const LevelView *view, const GameSetup *setup, const Board *board,
                 const State *state, Time now);
void scene_free(Scene *scene);

/* Call after each tick, with the time at which that tick began. */
void scene_observe(Scene *scene, const Events *events, Time when);

/* For a scene that is never drawn: as scene_begin and scene_observe, but only `last` and the trail are kept.
 */
void scene_begin_unseen(Scene *scene, const Board *board, const State *state, Time now);
void scene_note(Scene *scene, const Event *event, Time when);

/* For a scene that began in the middle of its try: a cell that the player has left, and the states that undo
 * goes back to. */
void scene_visit(Scene *scene, Cell cell);
void scene_recall(Scene *scene, const History *history);

/* The hint must be for the state as it is now. */
void scene_show_hint(Scene *scene, const Hint *hint, Time now);

static inline Time scene_time_of(const Scene *scene, EventKind kind)
{
    return scene->last[kind].at;
}

static inline bool scene_is_previewing(const Scene *scene)
{
    return scene->preview.kind != ACTION_NONE && scene->state->outcome == OUTCOME_PLAYING;
}

/* status_bar.c: The top of the screen in play: the stages, the level's name and goal, its figures, and the
 * last result. */

typedef struct {
    const char *caption;
    Label value;
    Colour colour;
} Stat;

typedef struct {
    int32_t stage;
    int32_t stage_count;
    int32_t night;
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

/* A walk's moves, its par, and its time if it has a clock. */
void status_add_walk(Status *status, const Scene *scene, const Theme *theme);
void status_set_goal(Status *status, Colour colour, const char *format, ...) PRINTF_LIKE(3, 4);

/* Cuts the bar from the top of `*page`. Its height depends on the page alone. */
void draw_status_bar(Ui *ui, Rect *page, const Status *status);

/* The scenery behind the bar and round a board. `room` is what the bar left of the page. */
void draw_place(Ui *ui, Place place, int32_t night, Rect room, Rect board);

/* How a level looks and sounds. */

enum { LOW_STEPS = 6 }; /* with no more left than this, level 4's light gutters */

struct LevelView {
    const char *summary;       /* a few words for a menu */
    const char *night_summary; /* from the second night on; NULL for the same */
    const HelpPage *help;
    const HelpPage *night_help; /* in its place from the second night on; or NULL */
    /* Each may be NULL. They make `scene->own`, keep it up to date, and free it. */
    void (*begin)(Scene *scene);
    void (*observe)(Scene *scene, const Event *event);
    void (*free_own)(void *own);
    /* Its part in scene_recall. It may be NULL, and is called only if there is an `own`. */
    void (*recall)(Scene *scene, const History *history);
    /* Fills in the goal and the figures. */
    void (*describe)(const Scene *scene, const Theme *theme, Status *status);
    /* Draws the board and all that is on it, and returns where it lies. Of the scene it may set `mode_room`.
     */
    BoardLayout (*draw)(Ui *ui, Scene *scene, Rect room);

    /* Whether the camera should close in now. NULL is a wish for the whole board. */
    Wish (*wish)(const Scene *scene);
    /* What the overview shows besides the player, coins and zombies. NULL for the exit alone. */
    void (*draw_small_goals)(Ui *ui, const Scene *scene, const SmallBoard *small);

    /* Words a hint that is on show, where the usual words do not fit. May be NULL. */
    void (*describe_hint)(const Scene *scene, const Theme *theme, Status *status);

    /* These may be NULL too. The level's own heading for the way that it ended, or NULL for the usual one. */
    const char *(*heading)(const Board *board, const State *state);
    /* Whether a win has no moves and par worth showing, as a true claim in Descent has not. */
    bool (*hides_figures)(const State *state);
    /* Adds to the cues of a tick's events what only its states tell. */
    Cues (*add_cues)(Cues cues, const Board *board, const State *before, const State *after);
    /* From 0 to 1, for the music: how near the level's own dangers are. Zombies, and a night's hunters, count
     * anyway. */
    float (*danger)(const Scene *scene);
};

static inline Cues hunter_step_cue(HunterKind kind)
{
    return cue(kind == HUNTER_ZOMBIE ? SOUND_ZOMBIE_STEP : SOUND_RUNNER_STEP);
}

/* The sounds of play that led from `before` to the scene's state, with these events. */
Cues cues_of_play(const Scene *scene, const State *before, const Events *events);

/* From 0 to 1: how much the music tightens. */
float danger_of_play(const Scene *scene);

#endif
