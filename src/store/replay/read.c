#include <inttypes.h>
#include <stdlib.h>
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

bool replay_read_end(ReplayReader *reader, Game *game)
{
    reader->next = NULL;
    if (!replay_check_text(reader) || !reader_end_line(reader)) {
        return false;
    }
    if (strcmp(reader->line, OPEN_WORD) == 0) {
        return replay_read_additions(reader, game);
    }
    return reader->at_end || FAIL(reader->failure, "there is text after the end");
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

static ReplayStatus name_fault(const ReplayReader *reader)
{
    Failure *failure = reader->failure;
    failure_set(failure, "%.200s, line %" PRId64 ": %s", reader->name, reader->line_number,
                reader->text.unended && !reader->drifted ? "the replay is cut short" : failure->message);
    return reader->drifted ? REPLAY_DRIFTED : REPLAY_DAMAGED;
}

static ReplayStatus read_opening(ReplayReader *reader, Game *game, const char *name)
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
    if (has_version && reader_end_line(reader) && replay_read_header(reader, game)) {
        reader->next = replay_read_try;
        return REPLAY_INTACT;
    }
    return name_fault(reader);
}

ReplayReader *replay_reading_begin(Game *game, const char *head, size_t size, FILE *stream, const char *name,
                                   Failure *failure)
{
    ReplayReader *reader = malloc(sizeof *reader);
    if (reader == NULL) {
        (void)FAIL_NO_MEMORY(failure);
        return NULL;
    }
    *reader = (ReplayReader){.text = {.bytes = head, .size = size, .stream = stream},
                             .failure = failure,
                             .game = game,
                             .name = name};
    reader->status = read_opening(reader, game, name);
    return reader;
}

static void meet_fault(ReplayReader *reader, Game *game)
{
    if (reader->in_additions) {
        replay_leave_additions(reader, game, false);
        return;
    }
    if (game->try_count > reader->good_tries) {
        playback_drop_try(game);
    }
    reader->next = NULL;
    reader->status = name_fault(reader);
}

bool replay_reading_step(ReplayReader *reader, int32_t *permille)
{
    for (reader->effort = 0; reader->next != NULL && reader->effort < REPLAY_STEP_EFFORT; reader->effort++) {
        if (!reader->next(reader, reader->game)) {
            meet_fault(reader, reader->game);
        }
    }
    *permille = reader->permille;
    return reader->next != NULL;
}

ReplayStatus replay_reading_end(ReplayReader *reader)
{
    const ReplayStatus status = reader->status;
    preparation_free(&reader->incoming.preparation);
    if (reader->incoming.board.rules != NULL) {
        board_free(&reader->incoming.board);
    }
    playback_free(&reader->playback);
    text_file_free_lines(&reader->text);
    free(reader);
    return status;
}

ReplayStatus replay_read_on(Game *game, const char *head, size_t size, FILE *stream, const char *name,
                            Failure *failure)
{
    *game = (Game){0};
    ReplayReader *reader = replay_reading_begin(game, head, size, stream, name, failure);
    int32_t permille = 0;
    while (reader != NULL && replay_reading_step(reader, &permille)) {
    }
    return reader != NULL ? replay_reading_end(reader) : REPLAY_DAMAGED;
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
