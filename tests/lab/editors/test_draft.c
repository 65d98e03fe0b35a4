/* Editing, against a model that keeps every version of the maze whole. */
#include <stdio.h>

#include "app/support/lab_mazes.h"
#include "lab/editors/draft.h"
#include "support/oracle.h"
#include "support/testing.h"
#include "toolkit/write.h"

enum { ROUNDS = 60, MOVES = 200, TEXT_CAPACITY = 4096 };

typedef struct {
    uint64_t versions[MOVES + 1];
    int32_t at;
    int32_t last;
    int32_t saved;
} Model;

/* Returns whether anything changed. */
static bool scribble(Draft *draft, Random *random)
{
    bool changed = false;
    draft_begin_stroke(draft);
    for (int32_t touches = 1 + random_below(random, 4); touches > 0; touches--) {
        const uint64_t before = maze_fingerprint(&draft->maze);
        const Cell cell = grid_random_cell(&draft->maze.grid, random);
        const ChangeKind kind = (ChangeKind)random_below(random, CHANGE_COST + 1);
        Failure failure;
        const bool done =
            kind == CHANGE_TILE   ? draft_set_tile(draft, cell, (Tile)random_below(random, 2), &failure)
            : kind == CHANGE_COST ? draft_set_cost(draft, cell, random_between(random, 1, MAX_COST), &failure)
                                  : draft_move_end(draft, kind, 0, cell, &failure);
        const bool differs = maze_fingerprint(&draft->maze) != before;
        assert_true(done || !differs);
        changed |= differs;
    }
    return changed;
}

static void make_a_move(Draft *draft, Model *model, Random *random)
{
    const int32_t move = random_below(random, 8);
    if (move == 0) {
        draft->saved = draft->done;
        model->saved = model->at;
    } else if (move <= 2) {
        assert_int_equal(draft_undo(draft), model->at > 0);
        model->at -= model->at > 0;
    } else if (move <= 4) {
        assert_int_equal(draft_redo(draft), model->at < model->last);
        model->at += model->at < model->last;
    } else if (scribble(draft, random)) {
        model->saved = model->saved > model->at ? -1 : model->saved;
        model->last = ++model->at;
        model->versions[model->at] = maze_fingerprint(&draft->maze);
    }
}

static void assert_reads_back(const Maze *maze)
{
    char text[TEXT_CAPACITY] = "";
    FILE *stream = tmpfile();
    assert_non_null(stream);
    assert_true(maze_write_text(stream, maze));
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    assert_int_in_range(fread(text, 1, sizeof text - 1, stream), 1, sizeof text - 2);
    fclose(stream);
    Maze read = maze_from_text(text);
    if (maze_fingerprint(&read) != maze_fingerprint(maze)) {
        fail_msg("this reads back as another maze:\n%s", text);
    }
    maze_free(&read);
}

static void assert_facts(const Draft *draft)
{
    const Maze *maze = &draft->maze;
    Picture picture = {0};
    DraftFacts facts;
    assert_true(draft_paint(draft, &picture, &facts));
    const int32_t moves = oracle_steps(&maze->grid, maze->start, maze->goals.cells[0]);
    assert_int_equal(facts.shortest, moves == FAR ? 0 : moves / maze_stride(maze) + 1);
    bool seen[ORACLE_CELLS] = {false};
    int32_t regions = 0;
    for (int32_t i = 0; i < grid_area(&maze->grid); i++) {
        if (maze->grid.tiles[i] == TILE_FLOOR && !seen[i]) {
            const Walks walks = oracle_walks(&maze->grid, grid_cell(&maze->grid, i), NO_CELL);
            for (int32_t other = 0; other < grid_area(&maze->grid); other++) {
                seen[other] |= walks.at[other] != FAR;
            }
            assert_int_equal(picture.inks.tiles[i] == INK_FLOOR,
                             walks.at[grid_index(&maze->grid, maze->start)] != FAR);
            regions++;
        }
    }
    assert_int_equal(facts.regions, regions);
    picture_free(&picture);
}

TEST(undo_redo_and_the_saved_mark_follow_every_stroke)
{
    Random random = {1};
    for (int32_t round = 0; round < ROUNDS; round++) {
        Maze maze = round % 3 == 0 ? maze_of_rooms(2 + round % 4, (uint64_t)round)
                                   : maze_scattered(2 + round % 5, 2 + round % 7, 300, &random);
        Model model = {.versions = {maze_fingerprint(&maze)}};
        Draft draft = {0};
        draft_replace(&draft, &maze);
        for (int32_t move = 0; move < MOVES; move++) {
            make_a_move(&draft, &model, &random);
            assert_int_equal(maze_fingerprint(&draft.maze), model.versions[model.at]);
            assert_int_equal(draft_is_unsaved(&draft), model.at != model.saved);
            assert_true(grid_is_floor(&draft.maze.grid, draft.maze.start));
            assert_true(grid_is_floor(&draft.maze.grid, draft.maze.goals.cells[0]));
            if (move % 20 == 0) {
                assert_facts(&draft);
                assert_reads_back(&draft.maze);
            }
        }
        draft_free(&draft);
    }
}

TEST(saved_text_reads_back_from_no_walls_to_nothing_but_walls)
{
    Random random = {2};
    for (int32_t round = 0; round < 1500; round++) {
        Maze maze = maze_scattered(2 + random_below(&random, 7), 2 + random_below(&random, 7),
                                   round % 11 * 100, &random);
        assert_reads_back(&maze);
        maze_free(&maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_redo_and_the_saved_mark_follow_every_stroke),
        cmocka_unit_test(saved_text_reads_back_from_no_walls_to_nothing_but_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
