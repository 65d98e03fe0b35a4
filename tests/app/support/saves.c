#include "app/support/saves.h"

#include "support/scratch.h"

DataFolder scratch_data_folder(void)
{
    DataFolder folder;
    data_folder_locate(&folder, scratch_path(""));
    return folder;
}

int32_t count_saves(void)
{
    const DataFolder folder = scratch_data_folder();
    const Records records = saved_games_list(&folder);
    free(records.items);
    return records.count;
}

Record only_save(void)
{
    const DataFolder folder = scratch_data_folder();
    const Records records = saved_games_list(&folder);
    const Record record = records.count > 0 ? records.items[0] : (Record){0};
    free(records.items);
    assert_int_equal(records.count, 1);
    return record;
}

void player_await_save(Player *player)
{
    while (player->app.autosave.job != NULL) {
        SDL_Delay(1);
        player_frame(player, 0);
    }
}

typedef struct {
    Message release;
    const char *subfolder;
} Copying;

static void copy_released(const Copying *copying, const char *from, const char *to)
{
    char *text = SDL_LoadFile(message_of("%s/%s", copying->release.text, from).text, NULL);
    assert_non_null(text);
    scratch_write(to, text);
    SDL_free(text);
}

static void copy_released_file(const char *name, void *context)
{
    const Copying *copying = context;
    const Message place = message_of("%s/%s", copying->subfolder, name);
    if (name[0] != '.') {
        copy_released(copying, message_of("data/%s", place.text).text, place.text);
    }
}

void lay_out_release(const char *release)
{
    static const char *const SUBFOLDERS[] = {"games", "seen"};
    Copying copying = {.release = message_of(SOURCE_DIR "/tests/release/%s", release)};
    for (size_t i = 0; i < sizeof SUBFOLDERS / sizeof SUBFOLDERS[0]; i++) {
        copying.subfolder = SUBFOLDERS[i];
        system_make_folder(scratch_path(SUBFOLDERS[i]));
        system_list_folder(message_of("%s/data/%s", copying.release.text, SUBFOLDERS[i]).text,
                           copy_released_file, &copying);
    }
    char *list = SDL_LoadFile(message_of("%s/games.txt", copying.release.text).text, NULL);
    for (const char *stored = strtok(list, " "); stored != NULL; stored = strtok(NULL, " ")) {
        copy_released(&copying, message_of("replays/%s", stored).text,
                      message_of("games/%s", strtok(NULL, "\n")).text);
    }
    SDL_free(list);
}
