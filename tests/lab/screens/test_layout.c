/* Every screen of the Lab can be read at every window size and text size. */
#include "app/support/lab.h"
#include "app/support/layout.h"
#include "support/scratch.h"

static Player *begin(void)
{
    return lab_visit(player_open("--seed 7"), NULL);
}

static void look(Player *player, const char *keys, const char *showing)
{
    player_type(player, keys);
    lab_settle(player);
    assert_laid_out(player, showing);
}

static void back(Player *player)
{
    player_tap(player, KEY(ESCAPE));
}

TEST(the_menus_and_the_questions_fit)
{
    Player *player = begin();
    look(player, "", "Watch");
    player_tap(player, KEY(F1));
    look(player, "", "The Lab");
    back(player);
    look(player, "n", "A blank grid");
    look(player, "e", "Seed >>");
    look(player, "18446744073709551615\nl", "Loops >>");
    look(player, "\n1", "Size >>");
    look(player, "1x1\n", "Size >>");
    back(player);
    look(player, "o", "Open >>");
    back(player);
    player_type(player, "3d ");
    back(player);
    player_drop(player, scratch_write("lab.txt", "S.\n.E\n"));
    look(player, "", "Save them first");
    look(player, "v", "Save to >>");
    look(player, "\n", "Replace it");
    player_close(player);
}

TEST(every_demo_fits_from_start_to_end)
{
    Player *player = begin();
    player_type(player, "1");
    for (DemoKind kind = 0; kind < DEMO_COUNT; kind++) {
        const char *title = demo_info(kind)->title;
        look(player, "", demo_info(kind)->summary);
        look(player, kind == DEMO_DEPTH_LIMITED ? "\n\n" : "\n", title);
        player_chord(player, KEY(LSHIFT), KEY(RIGHT));
        look(player, "", title);
        player_tap(player, KEY(END));
        look(player, "", title);
        back(player);
        player_tap(player, KEY(DOWN));
    }
    player_close(player);
}

TEST(asking_and_editing_fit_small_and_large_mazes)
{
    Player *player = begin();
    look(player, "2", "Solutions in all");
    look(player, "1048576\n", "Within");
    back(player);
    look(player, "3", "Cursor");
    back(player);
    look(player, "n19x9\n", "9x9");
    back(player);
    look(player, "2", "Solutions in all");
    back(player);
    look(player, "n1200x200\n", "200x200");
    player_drop(player, scratch_write("art.txt", "+---+---+\n| S     |\n+---+   +\n| E     |\n+---+---+\n"));
    look(player, "3d", "door");
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_menus_and_the_questions_fit),
        cmocka_unit_test(every_demo_fits_from_start_to_end),
        cmocka_unit_test(asking_and_editing_fit_small_and_large_mazes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
