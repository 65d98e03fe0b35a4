#include "app/daily.h"

#include <time.h>

#include "engine/mode.h"

GameSetup daily_setup(int64_t seconds)
{
    const time_t moment = (time_t)seconds;
    const struct tm *day = gmtime(&moment);
    const int32_t date =
        day == NULL ? 0 : (day->tm_year + 1900) * 10000 + (day->tm_mon + 1) * 100 + day->tm_mday;
    return (GameSetup){.mode = MODE_CAMPAIGN,
                       .seed = (uint64_t)date,
                       .wall_permille = DEFAULT_WALL_PERMILLE,
                       .zombie_count = NOT_SET,
                       .daily = true};
}
