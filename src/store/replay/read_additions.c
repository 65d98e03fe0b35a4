/* The additions to an open replay, which only the second release wrote. Each ends in a checksum, and counts
 * only once that has been read. The reader remembers how the game stood after the last one that counted, and
 * goes back there if the next is cut short or damaged. The last try is played once, at the end, however many
 * additions it is spread over. */
#include "engine/playback.h"
#include "store/replay/reader.h"

static bool begin_addition(ReplayReader *reader, Game *game)
{
    reader->next = replay_read_actions;
    if (reader->at_end) {
        replay_leave_additions(reader, game, true);
    }
    return true;
}

bool replay_read_saved(ReplayReader *reader, Game *game)
{
    Checkpoint next = {0};
    if (!replay_read_stop(reader, game, &next.stop) || !reader_end_line(reader) ||
        !reader_yes_line(reader, "turn-based", &next.pace.turn_based) ||
        !reader_int_line(reader, "speed", 0, INT32_MAX, &next.pace.speed_percent) ||
        !reader_expect(reader, "check") || !replay_check_text(reader)) {
        return false;
    }
    next.try_count = game->try_count;
    next.last_try = *game_try(game);
    reader->checkpoint = next;
    reader->next = begin_addition;
    return reader_end_line(reader);
}

bool replay_read_additions(ReplayReader *reader, Game *game)
{
    const Score *score = &game_try(game)->score;
    reader->checkpoint =
        (Checkpoint){game->try_count,
                     *game_try(game),
                     game->pace,
                     {score->ticks, (int32_t)score->outcome, game_try_checksum(game, game->try_count - 1)}};
    reader->in_additions = true;
    reader->next = begin_addition;
    return reader_advance(reader);
}

static bool judge_tail(ReplayReader *reader, Game *game)
{
    (void)game;
    reader->next = NULL;
    return !reader->is_unread && (!reader->tail_is_bad || reader->is_save);
}

void replay_leave_additions(ReplayReader *reader, Game *game, bool read)
{
    const Checkpoint good = reader->checkpoint;
    game->try_count = good.try_count;
    game->tries[good.try_count - 1] = good.last_try;
    game->entry_count = good.last_try.first_entry + good.last_try.entry_count;
    game->pace = good.pace;
    reader->in_additions = false;
    reader->good_tries = good.try_count - 1;
    reader->tail_is_bad = !read && (!reader->text.unended || reader->drifted);
    replay_play_to(reader, game, &good.stop, judge_tail);
}
