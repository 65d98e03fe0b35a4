#include "app/support/lab.h"

#include "lab/lab.h"
#include "support/scratch.h"

Player *lab_visit(Player *player, const char *maze)
{
    player_type(player, "l");
    assert_ptr_equal(player_screen(player)->kind, &LAB_SCREEN);
    if (maze != NULL) {
        player_drop(player, scratch_write("given.txt", maze));
        assert_sees(player, "given.txt");
    }
    return player;
}

void lab_settle(Player *player)
{
    while (player_screen(player)->kind->update != NULL &&
           player_screen(player)->kind->update(player_screen(player)) == 0) {
    }
    player_frame(player, 0);
}

void lab_await_verdict(Player *player)
{
    do {
        SDL_Delay(1);
        player_frame(player, 0);
    } while (player_screen(player)->kind == &LAB_PUZZLE_SCREEN && /* no other screen asks after the judge */
             judge_is_busy(&player->app.lab->puzzle.judge));
    player_frame(player, 0);
}

void assert_gauge(const Player *player, const char *name, const char *figure)
{
    assert_sees(player, name);
    for (int32_t i = 0; i + 1 < player->log.count; i++) {
        if (strcmp(player->log.runs[i].text, name) == 0) {
            assert_string_equal(player->log.runs[i + 1].text, figure);
            return;
        }
    }
    fail_msg("no line reads \"%s\"", name);
}
