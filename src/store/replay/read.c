#include <inttypes.h>
#include <string.h>

#include "store/puzzle_text.h"
#include "store/replay.h"
#include "store/replay/reader.h"

bool replay_is_one(const char *bytes, size_t size)
{
    const TextHead head = text_file_head(bytes, size);
    return strncmp(head.text, REPLAY_SIGNATURE, strlen(REPLAY_SIGNATURE)) == 0;
}

bool replay_check_text(ReplayReader *reader)
{
    uint32_t sum = 0;
    return reader_hex32(reader, &sum) &&
           (sum == reader->sum || FAIL(reader->failure, "the text does not match its checksum"));
}

static bool read_end(ReplayReader *reader, Game *game)
{
    if (!replay_check_text(reader) || !reader_end_line(reader)) {
        return false;
    }
    if (strcmp(reader->line, OPEN_WORD) == 0) {
        return replay_read_additions(reader, game);
    }
    return reader->at_end || FAIL(reader->failure, "there is text after the end");
}

static bool read_game(ReplayReader *reader, Game *game)
{
    if (!reader_end_line(reader) || !replay_read_header(reader, game)) {
        return false;
    }
    do {
        if (!replay_read_try(reader, game)) {
            return false;
        }
    } while (!reader_accept(reader, "end"));
    return read_end(reader, game);
}

/* Moves to the first line. Even one that is too long shows that the file is of another kind. */
static bool find_signature(ReplayReader *reader)
{
    const bool read = reader_advance(reader);
    const size_t size = strlen(reader->line);
    if (replay_is_one(reader->line, size) || (!read && size == 0)) {
        return read;
    }
    return puzzle_file_is_one(reader->line, size)
               ? FAIL(reader->failure, "a puzzle, not a replay; mazetool puzzle solves it")
               : FAIL(reader->failure, "not a replay, which would begin with '" REPLAY_SIGNATURE "'");
}

static bool read_version(ReplayReader *reader)
{
    return reader_expect(reader, "mazebound") && reader_expect(reader, "replay") &&
           reader_int(reader, "the version", 1, INT32_MAX, &reader->version);
}

static ReplayStatus read_replay(ReplayReader *reader, Game *game, const char *name)
{
    Failure *failure = reader->failure;
    game_init(game, &(GameSetup){0});
    reader->sum = TEXT_SUM_START;
    if (!find_signature(reader)) {
        failure_set(failure, "%.200s: %s", name, failure->message);
        return REPLAY_DAMAGED;
    }
    const bool has_version = read_version(reader);
    if (has_version && reader->version > REPLAY_VERSION) {
        failure_set(failure, "%.200s: a newer version of the game wrote it (format %d; this one reads %d)",
                    name, reader->version, REPLAY_VERSION);
        return REPLAY_TOO_NEW;
    }
    if (has_version && read_game(reader, game)) {
        return REPLAY_INTACT;
    }
    failure_set(failure, "%.200s, line %" PRId64 ": %s", name, reader->line_number,
                reader->text.unended && !reader->drifted ? "the replay is cut short" : failure->message);
    return reader->drifted ? REPLAY_DRIFTED : REPLAY_DAMAGED;
}

ReplayStatus replay_read_on(Game *game, const char *head, size_t size, FILE *stream, const char *name,
                            Failure *failure)
{
    ReplayReader reader = {.text = {.bytes = head, .size = size, .stream = stream}, .failure = failure};
    const ReplayStatus status = read_replay(&reader, game, name);
    text_file_free_lines(&reader.text);
    return status;
}

ReplayStatus replay_read(Game *game, FILE *stream, const char *name, Failure *failure)
{
    return replay_read_on(game, NULL, 0, stream, name, failure);
}

ReplayStatus replay_parse(Game *game, const char *bytes, size_t size, const char *name, Failure *failure)
{
    return replay_read_on(game, bytes, size, NULL, name, failure);
}

bool replay_read_setup(GameSetup *setup, FILE *stream)
{
    Failure failure;
    ReplayReader reader = {.text = {.stream = stream}, .sum = TEXT_SUM_START, .failure = &failure};
    Game game = {0};
    const bool read = find_signature(&reader) && read_version(&reader) && reader.version <= REPLAY_VERSION &&
                      reader_end_line(&reader) && replay_read_header(&reader, &game);
    text_file_free_lines(&reader.text);
    *setup = game.setup;
    return read;
}

bool replay_has_new_board(FILE *stream)
{
    Failure failure;
    ReplayReader reader = {.text = {.stream = stream}, .failure = &failure};
    bool found = false;
    while (!found && reader_advance(&reader) && !reader.at_end) {
        found = reader_accept(&reader, "variant") && !reader_accept(&reader, "0");
    }
    text_file_free_lines(&reader.text);
    return found;
}
