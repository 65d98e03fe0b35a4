/* The additions to an open replay. Each ends in a checksum, and counts only once that has been read. The
 * reader remembers how the game stood after the last one that counted, and goes back there if the file ends
 * within the next. The last try is played once, at the end, however many additions it is spread over. */
#include "engine/playback.h"
#include "store/replay/reader.h"

typedef struct {
    int32_t try_count;
    Try last_try;
    Pace pace;
    Stop stop;
} Checkpoint;

static bool read_play(ReplayReader *reader, Game *game)
{
    bool read = replay_read_actions(reader, game);
    while (read && !reader_accept(reader, "saved")) {
        read = replay_end_try(reader, game) && replay_begin_try(reader, game) &&
               replay_read_actions(reader, game);
    }
    return read;
}

static bool read_addition(ReplayReader *reader, Game *game, Checkpoint *checkpoint)
{
    Checkpoint next = {0};
    if (!read_play(reader, game) || !replay_read_stop(reader, game, &next.stop) || !reader_end_line(reader) ||
        !replay_read_pace(reader, &next.pace) || !reader_expect(reader, "check") ||
        !replay_check_text(reader)) {
        return false;
    }
    next.try_count = game->try_count;
    next.last_try = *game_try(game);
    *checkpoint = next;
    return reader_end_line(reader);
}

bool replay_read_additions(ReplayReader *reader, Game *game)
{
    const Score *score = &game_try(game)->score;
    Checkpoint good = {game->try_count,
                       *game_try(game),
                       game->pace,
                       {score->ticks, (int32_t)score->outcome, game_try_checksum(game, game->try_count - 1)}};
    bool read = reader_advance(reader);
    while (read && !reader->at_end) {
        read = read_addition(reader, game, &good);
    }
    game->try_count = good.try_count;
    game->tries[good.try_count - 1] = good.last_try;
    game->entry_count = good.last_try.first_entry + good.last_try.entry_count;
    game->pace = good.pace;
    if (!replay_play_to(reader, game, &good.stop)) {
        playback_drop_try(game);
        return false;
    }
    return read || (reader->text.unended && !reader->drifted);
}
