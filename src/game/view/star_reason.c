#include "game/view/view.h"

static const struct {
    const char *tag;
    const char *sentence;
} FORFEITS[FORFEIT_COUNT] = {
    [FORFEIT_HINT] = {"hinted", "A hint cost the third star."},
    [FORFEIT_ANSWER] = {"way seen", "No third star: the way was shown before."},
    [FORFEIT_FEW_WALLS] = {"few walls", "Three stars take walls of .4 to .6."},
    [FORFEIT_MANY_WALLS] = {"many walls", "Three stars take walls of .4 to .6."},
};

const char *forfeit_tag(Forfeit forfeit)
{
    return FORFEITS[forfeit].tag;
}

Message star_reason(const Score *score)
{
    if (score->stars == ALL_STARS) {
        return (Message){""};
    }
    if (score->stars == 1) {
        return message_of("A second star needs a way within 50%% of the best.");
    }
    return message_of("%s", score->forfeit != FORFEIT_NONE
                                ? FORFEITS[score->forfeit].sentence
                                : "A third star needs a way within 15% of the best.");
}

Message star_reason_of_game(const Game *game)
{
    const Try *short_of_stars = NULL;
    for (int32_t stage = game_stage_count(game) - 1; stage >= 0; stage--) {
        const Try *win = game_last_win(game, stage);
        if (win != NULL && win->score.stars < ALL_STARS &&
            (short_of_stars == NULL || short_of_stars->score.forfeit == FORFEIT_NONE ||
             win->score.forfeit != FORFEIT_NONE)) {
            short_of_stars = win;
        }
    }
    if (short_of_stars == NULL) {
        return message_of("Every star is yours.");
    }
    return message_of("%s %d. %s", game_mode(game)->result_noun, short_of_stars->stage + 1,
                      star_reason(&short_of_stars->score).text);
}
