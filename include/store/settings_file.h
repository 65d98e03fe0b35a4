/* The settings in the data folder. */
#ifndef MAZEBOUND_STORE_SETTINGS_FILE_H
#define MAZEBOUND_STORE_SETTINGS_FILE_H

#include "formats/settings.h"
#include "store/data_folder.h"

#define SETTINGS_FILE_NAME "settings.txt"

typedef struct {
    const DataFolder *folder;
    const KeyCatalogue *catalogue;
    Settings stored; /* as the file had them when it was last read or written */
} SettingsFile;

/* Reads the file into `stored`, where a missing one means the defaults. Returns the number of bad lines, the
 * first of which the failure words; or -1, changing nothing, if it cannot be read. */
int32_t settings_file_load(SettingsFile *file, Failure *failure);

/* Writes the settings, which first take in whatever has changed in the file meanwhile. */
bool settings_file_save(SettingsFile *file, Settings *settings, Failure *failure);

#endif
