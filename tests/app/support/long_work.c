#include "app/support/long_work.h"

#include "app/program.h"
#include "app/support/lab.h"
#include "app/support/saves.h"
#include "game/puzzles/play/play.h"
#include "lab/editors/editors.h"
#include "store/replay.h"
#include "support/games.h"
#include "support/scratch.h"

const LongWork LONG_WORK[LONG_WORK_COUNT] = {
    {"pasting a hopeless puzzle", HOPELESS_PUZZLE, PASTING, "It cannot be played"},
    {"opening a hopeless puzzle", HOPELESS_PUZZLE, OPENING, "It cannot be played"},
    {"pasting a slow puzzle", SLOW_PUZZLE, PASTING, "PAR"},
    {"opening a slow puzzle", SLOW_PUZZLE, OPENING, "PAR"},
    {"continuing a slow puzzle", SLOW_PUZZLE, CONTINUING, "PAR"},
    {"watching a slow puzzle", SLOW_PUZZLE, WATCHING, "Replay"},
    {"racing a slow puzzle", SLOW_PUZZLE, RACING, "PAR"},
    {"a slow puzzle's solution", SLOW_PUZZLE, SOLVING, "A best solution"},
    {"the editor's Play", SLOW_PUZZLE, EDITING, "PAR"},
    {"following a long trace", LONG_TRACE, FOLLOWING, "Legal steps"},
    {"opening a huge maze", HUGE_MAZE, OPENING, "PAR"},
    {"continuing a huge maze", HUGE_MAZE, CONTINUING, "PAR"},
    {"watching a huge maze", HUGE_MAZE, WATCHING, "Replay"},
    {"racing a huge maze", HUGE_MAZE, RACING, "PAR"},
    {"watching a long replay", LONG_REPLAY, OPENING, "Replay"},
};

static const char CORRIDOR[] = "################################\n"
                               "#S............................E#\n"
                               "################################\n";

/* Each coin doubles the positions, and each pot multiplies them. */
static void write_puzzle(FILE *out, bool has_way_out, bool is_full)
{
    enum { ROWS = 12, COLUMNS = 24, POOLS = 16 };
    char rows[ROWS][COLUMNS];
    memset(rows, '.', sizeof rows);
    for (int32_t i = 0; i < POOLS; i++) {
        rows[2 + i / 4 * 2][3 + i % 4 * 5] = '_';
    }
    for (int32_t i = 0; i < (is_full ? 6 : 4); i++) {
        rows[i % 2 == 0 ? ROWS - 1 : 1][COLUMNS - 4 - 3 * i] = 'C';
    }
    rows[0][0] = '@';
    rows[ROWS - 1][0] = 'E';
    rows[ROWS - 2][0] = rows[ROWS - 1][1] = has_way_out ? '.' : '#';
    fprintf(out, "mazebound puzzle 1\npots %d\n", is_full && !has_way_out ? 3 : 2);
    for (int32_t row = 0; row < ROWS; row++) {
        fprintf(out, "%.*s\n", COLUMNS, rows[row]);
    }
}

/* Each room opens upwards or to the left. */
static void write_maze(FILE *out, int32_t side)
{
    for (int32_t row = 0; row < side; row++) {
        for (int32_t column = 0; column < side; column++) {
            const Cell room = {row | 1, column | 1};
            const bool opens_up =
                room.column == 1 ||
                (room.row > 1 && random_mix((uint64_t)room.row, (uint64_t)room.column) % 2 == 0);
            const bool is_inside = min_int(row, column) > 0 && max_int(row, column) < side - 1;
            const bool is_floor = is_inside && (opens_up ? column : row) % 2 == 1;
            const bool is_end = row == column && (row == 1 || row == side - 2);
            fputc(is_end ? (row == 1 ? 'S' : 'E') : (is_floor ? '.' : '#'), out);
        }
        fputc('\n', out);
    }
}

static void write_replay(FILE *out, int32_t hours)
{
    Game game;
    games_begin_maze(&game, CORRIDOR, "corridor");
    while (game.history.clock < hours * 60 * 60 * TICKS_PER_SECOND) {
        games_act(&game, action_step(game.state.player.column == 1 ? DIRECTION_RIGHT : DIRECTION_LEFT));
        games_idle(&game, TURN_TICKS);
    }
    replay_write(out, &game);
    game_free(&game);
}

static void write_trace(FILE *out, int32_t lines)
{
    char line[512] = "Considering: [(1, 1)";
    for (int32_t column = 2; column < 30; column++) {
        snprintf(line + strlen(line), sizeof line - strlen(line), ", (1, %d)", column);
    }
    for (int32_t i = 0; i < lines; i++) {
        fprintf(out, "%s]\n", line);
    }
}

static void write_material(Material material, bool is_full)
{
    FILE *out = fopen(scratch_path(LONG_WORK_FILE), "wb");
    assert_non_null(out);
    if (material == HUGE_MAZE) {
        write_maze(out, is_full ? 4095 : 1025);
    } else if (material == LONG_REPLAY) {
        write_replay(out, is_full ? 50 : 2);
    } else if (material == LONG_TRACE) {
        write_trace(out, is_full ? 200000 : 10000);
    } else {
        write_puzzle(out, material == SLOW_PUZZLE, is_full);
    }
    assert_int_equal(fclose(out), 0);
}

Player *long_work_stage(const LongWork *work, bool is_full)
{
    static const char FLAGS[] = "--seed 7 --window 1280x720";
    Player *player = player_open(FLAGS);
    write_material(work->material, is_full);
    if (work->doing == EDITING || work->doing == FOLLOWING) {
        lab_visit(player, work->doing == FOLLOWING ? CORRIDOR : NULL);
    }
    const bool needs_save = work->doing == CONTINUING || work->doing == WATCHING || work->doing == RACING;
    if (needs_save || work->doing == SOLVING || work->doing == EDITING) {
        player_drop(player, scratch_path(LONG_WORK_FILE));
    }
    if (needs_save) {
        player_turn(player, action_step(DIRECTION_RIGHT));
        player_close(player);
        player = player_reopen(FLAGS);
    }
    player->is_impatient = true;
    return player;
}

void long_work_begin(Player *player, const LongWork *work)
{
    App *app = &player->app;
    Failure failure;
    switch (work->doing) {
    case PASTING:
        assert_int_equal(SDL_SetClipboardText(scratch_read(LONG_WORK_FILE)), 0);
        player_press(player, KEY(LCTRL));
        player_press(player, KEY(V));
        player_release(player, KEY(V));
        player_release(player, KEY(LCTRL));
        for (SDL_Event event; inbox_take(&app->shell.inbox, &event);) {
            program_handle_event(app, &event);
        }
        break;
    case OPENING:
        assert_true(open_file(app, scratch_path(LONG_WORK_FILE), (Opening){0}, &failure));
        break;
    case CONTINUING:
        resume_game(app, only_save());
        break;
    case WATCHING:
        resume_watch(app, only_save());
        break;
    case RACING:
        resume_race(app, only_save());
        break;
    case SOLVING:
        choose_best_solution(app->shell.top);
        break;
    case EDITING:
        puzzle_choose_play(app->shell.top);
        break;
    case FOLLOWING:
        assert_true(lab_follow(app->shell.top, scratch_path(LONG_WORK_FILE), false, &(Cue){0}, &failure));
        break;
    }
    screens_settle(&app->shell);
}
