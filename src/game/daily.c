#include "game/flow.h"

#include "system/system.h"

Moment daily_now(void)
{
    return system_moment(system_time_ms());
}

Day daily_today(void)
{
    return moment_day(daily_now());
}

GameSetup daily_setup(Day day)
{
    return (GameSetup){.mode = MODE_CAMPAIGN,
                       .seed = day_number(day),
                       .wall_permille = DEFAULT_WALL_PERMILLE,
                       .zombie_count = NOT_SET,
                       .daily = true};
}

void daily_play_campaign(App *app, int32_t stage)
{
    const Day today = daily_today();
    const Records records = autosave_list(&app->autosave, &app->play.game);
    const Standing standing = standing_of_daily_campaign(&records, today);
    free(records.items);
    GameSetup setup = daily_setup(today);
    setup.first_stage = stage;
    setup.daily = !record_exists(&standing.win);
    const bool counts = setup.daily && stage == 0;
    if (counts && record_exists(&standing.unfinished)) {
        resume_game(app, standing.unfinished);
        return;
    }
    flow_new_game(app, &setup);
    if (!counts) {
        shell_notify(&app->shell, "%s This game is for practice.",
                     stage > 0 ? "The daily game begins at level 1." : "Your first win stands.");
    }
}

Message daily_summary(const Records *records, Day today)
{
    const Standing puzzle = standing_of_daily_puzzle(records, today);
    const char *state = record_exists(&puzzle.win)          ? "solved today"
                        : record_exists(&puzzle.unfinished) ? "begun today"
                                                            : "new today";
    const int32_t streak = streak_on(records, daily_now()).days;
    return streak > 0 ? message_of("%s, streak %d", state, streak) : message_of("%s", state);
}

/* As in ", 2 undos"; empty for none. */
static Label count_if_any(uint64_t count, const char *noun)
{
    return count > 0 ? label_of(", %d %s%s", (int)count, noun, count == 1 ? "" : "s") : (Label){""};
}

Message daily_line(const Records *records, Day day, Day today)
{
    const Record win = standing_of_daily_puzzle(records, day).win;
    const int32_t streak = streak_on(records, daily_now()).days;
    /* An old save counts no undos, so it is the number of actions that shows there were none. */
    const bool is_clean = win.actions == win.moves + win.hints;
    const Label run = win_is_on_time(&win) ? label_of(", streak %d", streak) : label_of(", solved later");
    const bool is_stale = win_is_on_time(&win) && day < today - 1;
    return message_of("Mazebound daily puzzle %s: %d/%d stars, %d turns (par %d)%s%s%s%s%s",
                      day_label(day).text, (int)win.stars, (int)win.most_stars, (int)win.moves, (int)win.par,
                      is_clean ? ", first try" : "", count_if_any(win.restarts, "restart").text,
                      count_if_any(win.undos, "undo").text, count_if_any(win.hints, "hint").text,
                      is_stale ? "" : run.text);
}
