/* Seeking in long replays, against a viewer that has no bookmarks and so plays every try from its start. */
#include "app/support/player.h"
#include "base/random.h"
#include "engine/levels/puzzle/level.h"
#include "game/screens.h"
#include "game/viewer.h"
#include "store/puzzle_text.h"
#include "support/games.h"

enum { INTERVALS = 4, SEEKS = 10, TICKS_PER_HOUR = 60 * 60 * TICKS_PER_SECOND };

static uint64_t picture(Player *player)
{
    const Bitmap *bitmap = &player->app.shell.canvas.bitmap;
    frame_draw(&player->app.shell);
    return hash_bytes(0, bitmap->pixels, (size_t)bitmap->width * (size_t)bitmap->height * sizeof(uint32_t));
}

static void assert_seeks_as_it_plays(Game *game)
{
    Player *player = player_open("");
    replay_screen_open(&player->app.shell, game);
    Viewer *viewer = player_screen(player)->state;
    viewer->paused = true;
    player_wait(player, 1000);
    const Bookmarks bookmarks = viewer->bookmarks;
    assert_true(bookmarks.count >= INTERVALS);
    const int32_t length = (int32_t)playback_length(&viewer->game);
    Random random = {1};
    for (int32_t i = 0; i < SEEKS; i++) {
        const int32_t position =
            i < INTERVALS ? (i + 1) * BOOKMARK_TICKS + i - 1 : random_below(&random, length);
        viewer->bookmarks = (Bookmarks){0};
        viewer_seek(viewer, position, player->now);
        const uint64_t played = picture(player);
        viewer->bookmarks = bookmarks;
        viewer_seek(viewer, position, player->now);
        assert_int_equal(picture(player), played);
    }
    viewer_seek(viewer, BOOKMARK_TICKS + 1, player->now);
    viewer->paused = false;
    for (int32_t elapsed = 0; !viewer->paused && !viewer->playback.drifted; elapsed += 50) {
        viewer_advance(viewer, player->now + elapsed);
    }
    assert_false(viewer->playback.drifted);
    assert_int_equal(playback_position(&viewer->playback), length);
    player_close(player);
}

static void wander(Game *game, int32_t ticks, Random *random)
{
    while (game->history.clock < ticks) {
        assert_int_equal(game->state.outcome, OUTCOME_PLAYING);
        games_act(game, action_step((Direction)random_below(random, DIRECTION_COUNT)));
    }
}

static void begin_in_a_yard(Game *game)
{
    enum { SIDE = 201 }; /* too large to be seen at once, so it has an overview */
    static char text[SIDE * (SIDE + 1) + 1];
    for (int32_t i = 0; i < SIDE * (SIDE + 1); i++) {
        const Cell cell = {i / (SIDE + 1), i % (SIDE + 1)};
        const bool wall = cell.row % (SIDE - 1) == 0 || cell.column % (SIDE - 1) == 0;
        text[i] = *(cell.column == SIDE ? "\n" : wall ? "#" : ".");
    }
    text[SIDE + 2] = 'S';
    text[(SIDE - 1) * (SIDE + 1) - 3] = 'E';
    games_begin_maze(game, text, "yard");
}

TEST(a_maze_keeps_its_trail_and_overview_in_each_try)
{
    Game game;
    Random random = {2};
    Failure failure;
    begin_in_a_yard(&game);
    wander(&game, INTERVALS * BOOKMARK_TICKS + 9, &random);
    assert_true(game_retry(&game, 0, &failure));
    wander(&game, INTERVALS * BOOKMARK_TICKS, &random);
    assert_seeks_as_it_plays(&game);
}

TEST(a_flood_keeps_its_paint_and_its_last_fill)
{
    Game game;
    Random random = {3};
    games_begin(&game, CAMPAIGN_FROM(1, 5));
    for (int32_t fills = 0; fills < 3;) {
        fills += games_act(&game, action_fill(grid_random_cell(&game_board(&game)->grid, &random)));
    }
    games_idle(&game, INTERVALS * BOOKMARK_TICKS + 9);
    assert_seeks_as_it_plays(&game);
}

TEST(a_puzzle_is_undone_past_many_bookmarks)
{
    static const char TEXT[] = "mazebound puzzle 1\n@......E\n....####\n....#Z..\n";
    Puzzle puzzle;
    Board board;
    Game game;
    Failure failure;
    game_init(&game, &(GameSetup){.mode = MODE_PUZZLE});
    assert_true(puzzle_file_parse(&puzzle, TEXT, strlen(TEXT), "puzzle", &failure));
    assert_true(puzzle_to_board(&board, &puzzle, &failure) && game_play(&game, 0, &board, &failure));
    Random random = {4};
    while (game.history.clock < INTERVALS * BOOKMARK_TICKS + 9) {
        const int32_t dice = random_below(&random, 100);
        const int32_t undos = game.history.clock < INTERVALS / 2 * BOOKMARK_TICKS ? 10 : 90;
        const bool nears_exit = game.state.player.column > 4;
        games_act(&game, dice == 0 ? (Action){.kind = ACTION_RESTART}
                         : dice <= undos || nears_exit
                             ? (Action){.kind = ACTION_UNDO}
                             : move_action((Move)random_below(&random, MOVE_COUNT)));
    }
    assert_seeks_as_it_plays(&game);
}

TEST(no_seek_plays_more_than_one_interval)
{
    Game game;
    Random random = {5};
    begin_in_a_yard(&game);
    wander(&game, TICKS_PER_HOUR, &random);
    Viewer viewer;
    viewer_begin(&viewer, &PARTS, &game, &(Bookmarks){0}, 0);
    for (int32_t i = 0; i < 100; i++) {
        const int32_t position = random_below(&random, TICKS_PER_HOUR);
        assert_int_equal(viewer_seek(&viewer, position, 0), position % BOOKMARK_TICKS);
        assert_int_equal(playback_position(&viewer.playback), position);
    }
    viewer_free(&viewer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_maze_keeps_its_trail_and_overview_in_each_try),
        cmocka_unit_test(a_flood_keeps_its_paint_and_its_last_fill),
        cmocka_unit_test(a_puzzle_is_undone_past_many_bookmarks),
        cmocka_unit_test(no_seek_plays_more_than_one_interval),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
