#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "store/puzzle_text.h"
#include "store/replay.h"
#include "store/replay/reader.h"

bool replay_is_one(const char *bytes, size_t size)
{
    const TextHead head = text_file_head(bytes, size);
    return text_begins(head.text, REPLAY_SIGNATURE);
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
    if (strcmp(reader->line, "more") == 0) {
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

/* The rules ignore an action for which there is no memory, so the lack may also show as drift. */
static void look_for_outer_cause(ReplayReader *reader)
{
    if (errno == ENOMEM) {
        (void)FAIL_NO_MEMORY(reader->failure);
    }
    reader->is_unread = reader->is_unread || strcmp(reader->failure->message, "out of memory") == 0 ||
                        (reader->text.stream != NULL && ferror(reader->text.stream));
}

static ReplayStatus name_fault(const ReplayReader *reader)
{
    Failure *failure = reader->failure;
    if (reader->is_unread) {
        failure_set(failure, "%.200s: %s", reader->name, failure->message);
        return REPLAY_UNREAD;
    }
    failure_set(failure, "%.200s, line %" PRId64 ": %s", reader->name, reader->line_number,
                reader->text.unended && !reader->drifted ? "the replay is cut short" : failure->message);
    return reader->drifted ? REPLAY_DRIFTED : REPLAY_DAMAGED;
}

static bool begin_game(ReplayReader *reader, Game *game)
{
    record_begin_game(&reader->header, game);
    reader->next = replay_read_try;
    return reader->header.is_note
               ? FAIL(reader->failure, "this is only a note of a game, whose replay could not be kept")
               : reader_end_line(reader);
}

static ReplayStatus read_opening(ReplayReader *reader, const char *name)
{
    Failure *failure = reader->failure;
    errno = 0;
    reader->sum = TEXT_SUM_START;
    if (!find_signature(reader)) {
        look_for_outer_cause(reader);
        failure_set(failure, "%.200s: %s", name, failure->message);
        return reader->is_unread ? REPLAY_UNREAD : REPLAY_DAMAGED;
    }
    const bool has_version = read_version(reader);
    if (has_version && reader->version > REPLAY_VERSION) {
        failure_set(failure, "%.200s: a newer version of the game wrote it (format %d; this one reads %d)",
                    name, reader->version, REPLAY_VERSION);
        return REPLAY_TOO_NEW;
    }
    if (has_version && reader_end_line(reader) && replay_read_header(reader, &reader->header)) {
        reader->next = begin_game;
        return REPLAY_INTACT;
    }
    look_for_outer_cause(reader);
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
    game_init(game, &(GameSetup){0});
    reader->status = read_opening(reader, name);
    return reader;
}

void replay_reading_expect(ReplayReader *reader, const Record *save)
{
    reader->is_save = true;
    reader->header.stars = record_exists(&reader->header) ? reader->header.stars : save->stars;
}

static void meet_fault(ReplayReader *reader, Game *game)
{
    look_for_outer_cause(reader);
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
    errno = 0;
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
    if (status == REPLAY_INTACT && reader->next == NULL) {
        game_keep_stars(reader->game, (int32_t)reader->header.stars);
    }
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
    return reader != NULL ? replay_reading_end(reader) : REPLAY_UNREAD;
}

ReplayStatus replay_read(Game *game, FILE *stream, const char *name, Failure *failure)
{
    return replay_read_on(game, NULL, 0, stream, name, failure);
}

ReplayStatus replay_parse(Game *game, const char *bytes, size_t size, const char *name, Failure *failure)
{
    return replay_read_on(game, bytes, size, NULL, name, failure);
}

ReplayStatus replay_read_save(Game *game, const Record *save, FILE *stream, bool *is_torn, Failure *failure)
{
    *game = (Game){0};
    ReplayReader *reader = replay_reading_begin(game, NULL, 0, stream, "save", failure);
    if (reader == NULL) {
        return REPLAY_UNREAD;
    }
    replay_reading_expect(reader, save);
    for (int32_t permille = 0; replay_reading_step(reader, &permille);) {
    }
    *is_torn = reader->tail_is_bad;
    return replay_reading_end(reader);
}

ReplayStatus replay_read_record(Record *record, FILE *stream)
{
    Failure failure;
    ReplayReader reader = {.text = {.stream = stream}, .failure = &failure, .name = "save"};
    const ReplayStatus status = read_opening(&reader, reader.name);
    text_file_free_lines(&reader.text);
    *record = reader.header;
    return status;
}
