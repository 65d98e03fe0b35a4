#ifdef _WIN32
#include <direct.h>
#include <io.h>
#include <windows.h>
#else
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

#include "system/system.h"

#include <errno.h>

#ifdef _WIN32

/* Windows takes names outside its code page only as UTF-16. */
typedef struct {
    wchar_t text[PATH_CAPACITY];
} WidePath;

static const wchar_t *widen(WidePath *wide, const char *path)
{
    if (MultiByteToWideChar(CP_UTF8, 0, path, -1, wide->text, PATH_CAPACITY) == 0) {
        wide->text[0] = L'\0';
    }
    return wide->text;
}

FILE *system_open(const char *path, const char *mode)
{
    WidePath wide[2];
    return _wfopen(widen(&wide[0], path), widen(&wide[1], mode));
}

bool system_is_separator(char character)
{
    return character == '/' || character == '\\';
}

const char *system_home_variable(void)
{
    return "USERPROFILE";
}

bool system_exists(const char *path)
{
    WidePath wide;
    return _waccess(widen(&wide, path), 0) == 0;
}

bool system_is_special(const char *path)
{
    return _stricmp(path, "NUL") == 0 || _stricmp(path, "CON") == 0;
}

bool system_sync(FILE *stream)
{
    return fflush(stream) == 0 && _commit(_fileno(stream)) == 0;
}

bool system_rename(const char *from, const char *to)
{
    WidePath wide[2];
    errno = EACCES;
    return MoveFileExW(widen(&wide[0], from), widen(&wide[1], to),
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
}

bool system_remove(const char *path)
{
    WidePath wide;
    return _wremove(widen(&wide, path)) == 0;
}

bool system_make_folder(const char *path)
{
    WidePath wide;
    return _wmkdir(widen(&wide, path)) == 0 || errno == EEXIST;
}

int32_t system_read_ready(FILE *stream, void *bytes, int32_t capacity, int32_t milliseconds)
{
    DWORD ready = 0;
    if (PeekNamedPipe((HANDLE)_get_osfhandle(_fileno(stream)), NULL, 0, NULL, &ready, NULL) && ready == 0) {
        Sleep(milliseconds > 0); /* a pipe cannot be waited on, so the caller comes back */
        return SYSTEM_READ_WAITING;
    }
    return _read(_fileno(stream), bytes, (unsigned)capacity);
}

bool system_is_terminal(FILE *stream)
{
    return _isatty(_fileno(stream)) != 0;
}

int64_t system_process_id(void)
{
    return GetCurrentProcessId();
}

#else

FILE *system_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

bool system_is_separator(char character)
{
    return character == '/';
}

const char *system_home_variable(void)
{
    return "HOME";
}

bool system_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool system_is_special(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

bool system_sync(FILE *stream)
{
    return fflush(stream) == 0 && fsync(fileno(stream)) == 0;
}

bool system_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool system_remove(const char *path)
{
    return remove(path) == 0;
}

bool system_make_folder(const char *path)
{
    return mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) == 0 || errno == EEXIST;
}

int32_t system_read_ready(FILE *stream, void *bytes, int32_t capacity, int32_t milliseconds)
{
    struct pollfd wanted = {.fd = fileno(stream), .events = POLLIN};
    return poll(&wanted, 1, milliseconds) == 0 ? SYSTEM_READ_WAITING
                                               : (int32_t)read(wanted.fd, bytes, (size_t)capacity);
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

int64_t system_process_id(void)
{
    return getpid();
}

#endif
