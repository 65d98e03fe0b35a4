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
