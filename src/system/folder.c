#ifdef _WIN32
#include <windows.h>
#else
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include <dirent.h>
#include <signal.h>
#endif

#include "system/system.h"

#include <time.h>

#ifdef _WIN32

bool system_list_folder(const char *path, void (*visit)(const char *name, void *context), void *context)
{
    char text[PATH_CAPACITY];
    wchar_t pattern[PATH_CAPACITY];
    if (snprintf(text, sizeof text, "%s/*", path) >= PATH_CAPACITY ||
        MultiByteToWideChar(CP_UTF8, 0, text, -1, pattern, PATH_CAPACITY) == 0) {
        return false;
    }
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(pattern, &found);
    if (search == INVALID_HANDLE_VALUE) {
        return false;
    }
    do {
        if (WideCharToMultiByte(CP_UTF8, 0, found.cFileName, -1, text, PATH_CAPACITY, NULL, NULL) != 0) {
            visit(text, context);
        }
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return true;
}

int64_t system_time_ms(void)
{
    /* Windows counts tenths of a microsecond since 1601. */
    const int64_t ms_before_1970 = 11644473600000;
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    return (int64_t)(((uint64_t)now.dwHighDateTime << 32 | now.dwLowDateTime) / 10000) - ms_before_1970;
}

void system_survive_size_limit(void)
{
    /* Windows has no such limit. */
}

#else

bool system_list_folder(const char *path, void (*visit)(const char *name, void *context), void *context)
{
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return false;
    }
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        visit(entry->d_name, context);
    }
    closedir(folder);
    return true;
}

int64_t system_time_ms(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void system_survive_size_limit(void)
{
    signal(SIGXFSZ, SIG_IGN);
}

#endif

/* Unlike localtime_r, localtime notices that the zone has changed while the program runs. */
Moment system_moment(int64_t ms)
{
    const time_t seconds = (time_t)(ms / 1000);
    const struct tm *local = localtime(&seconds);
    const Date date =
        local != NULL ? (Date){local->tm_year + 1900, local->tm_mon + 1, local->tm_mday} : (Date){0};
    if (local == NULL || !date_exists(date)) {
        return (Moment){seconds, 0};
    }
    const int64_t minutes = ((int64_t)date_day(date) * 24 + local->tm_hour) * 60 + local->tm_min;
    return (Moment){seconds, (int32_t)(minutes * 60 + local->tm_sec - seconds)};
}
