#ifdef _WIN32
#include <direct.h>
#include <io.h>
#include <windows.h>
#else
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define _DARWIN_C_SOURCE        /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

#include "system/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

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

/* Windows refuses a folder as a file with "Permission denied", which hides the cause. */
static bool refuse_folder(const char *path)
{
    WidePath wide;
    const DWORD attributes = GetFileAttributesW(widen(&wide, path));
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0) {
        return false;
    }
    errno = EISDIR;
    return true;
}

FILE *system_open(const char *path, const char *mode)
{
    WidePath wide[2];
    return refuse_folder(path) ? NULL : _wfopen(widen(&wide[0], path), widen(&wide[1], mode));
}

bool system_is_separator(char character)
{
    return character == '/' || character == '\\';
}

bool system_home(char home[PATH_CAPACITY])
{
    const wchar_t *wide = _wgetenv(L"USERPROFILE");
    return wide != NULL && WideCharToMultiByte(CP_UTF8, 0, wide, -1, home, PATH_CAPACITY, NULL, NULL) != 0;
}

bool system_exists(const char *path)
{
    WidePath wide;
    return _waccess(widen(&wide, path), 0) == 0;
}

static FileId id_of(HANDLE file)
{
    BY_HANDLE_FILE_INFORMATION about = {0};
    const bool is_file = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about);
    return (FileId){is_file, about.dwVolumeSerialNumber,
                    (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow};
}

FileId system_file_id(const char *path)
{
    WidePath wide;
    HANDLE file = CreateFileW(widen(&wide, path), 0, 0, NULL, OPEN_EXISTING, 0, NULL);
    const FileId id = id_of(file);
    CloseHandle(file);
    return id;
}

FileId system_stream_id(FILE *stream)
{
    return id_of((HANDLE)_get_osfhandle(_fileno(stream)));
}

WriteTarget system_write_target(const char *path, char target[PATH_CAPACITY])
{
    snprintf(target, PATH_CAPACITY, "%s", path);
    if (_stricmp(path, "NUL") == 0 || _stricmp(path, "CON") == 0) {
        return TARGET_STREAM;
    }
    if (refuse_folder(path)) {
        return TARGET_UNREACHABLE;
    }
    WidePath wide;
    HANDLE file = CreateFileW(widen(&wide, path), 0, 0, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return TARGET_FILE;
    }
    const bool on_disk = GetFileType(file) == FILE_TYPE_DISK;
    const DWORD length = on_disk ? GetFinalPathNameByHandleW(file, wide.text, PATH_CAPACITY, 0) : 0;
    CloseHandle(file);
    if (length > 0 && length < PATH_CAPACITY) {
        WideCharToMultiByte(CP_UTF8, 0, wide.text, -1, target, PATH_CAPACITY, NULL, NULL);
    }
    if (!on_disk) {
        return TARGET_STREAM;
    }
    return (GetFileAttributesW(wide.text) & FILE_ATTRIBUTE_READONLY) != 0 ? TARGET_PROTECTED : TARGET_FILE;
}

void system_copy_mode(const char *path, FILE *stream)
{
    (void)path; /* a new file has the permissions of its folder */
    (void)stream;
}

bool system_sync(FILE *stream)
{
    return fflush(stream) == 0 && _commit(_fileno(stream)) == 0;
}

/* After a failure: sets errno, and says whether to try again. A virus scanner or a sync tool that has a file
 * open blocks its renaming and removal, but only for a moment. */
static bool waits_for_file(int32_t tries)
{
    enum { MOST_TRIES = 8, PAUSE_MS = 10 };
    const DWORD error = GetLastError();
    errno = error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION ? EBUSY
            : error == ERROR_ACCESS_DENIED                                    ? EACCES
            : error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND  ? ENOENT
            : error == ERROR_DISK_FULL                                        ? ENOSPC
            : error == ERROR_WRITE_PROTECT                                    ? EROFS
            : error == ERROR_DIR_NOT_EMPTY                                    ? ENOTEMPTY
            : error == ERROR_INVALID_NAME                                     ? EINVAL
                                                                              : EIO;
    const bool waits = (errno == EBUSY || errno == EACCES) && tries < MOST_TRIES;
    if (waits) {
        Sleep(PAUSE_MS);
    }
    return waits;
}

bool system_rename(const char *from, const char *to)
{
    WidePath wide[2];
    for (int32_t tries = 1; !MoveFileExW(widen(&wide[0], from), widen(&wide[1], to),
                                         MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         tries++) {
        if (!waits_for_file(tries)) {
            /* Windows answers "access denied" for a target that is open. Opening it tells the true cause. */
            HANDLE target = CreateFileW(wide[1].text, DELETE, 0, NULL, OPEN_EXISTING, 0, NULL);
            errno =
                target == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION ? EBUSY : errno;
            CloseHandle(target);
            return false;
        }
    }
    return true;
}

bool system_remove(const char *path)
{
    WidePath wide;
    const bool is_folder = refuse_folder(path);
    for (int32_t tries = 1; !(is_folder ? RemoveDirectoryW : DeleteFileW)(widen(&wide, path)); tries++) {
        if (!waits_for_file(tries)) {
            return false;
        }
    }
    return true;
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
    DWORD mode = 0; /* _isatty would take NUL for a terminal */
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode) != 0;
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

bool system_home(char home[PATH_CAPACITY])
{
    const char *folder = getenv("HOME");
    return folder != NULL && snprintf(home, PATH_CAPACITY, "%s", folder) < PATH_CAPACITY;
}

bool system_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static FileId id_of(const struct stat *status)
{
    return (FileId){S_ISREG(status->st_mode), (uint64_t)status->st_dev, (uint64_t)status->st_ino};
}

FileId system_file_id(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? id_of(&status) : (FileId){0};
}

FileId system_stream_id(FILE *stream)
{
    struct stat status;
    return fstat(fileno(stream), &status) == 0 ? id_of(&status) : (FileId){0};
}

static bool names_open_stream(const char *path)
{
    return text_begins(path, "/dev/fd/") || text_begins(path, "/proc/") || strcmp(path, "/dev/stdout") == 0 ||
           strcmp(path, "/dev/stderr") == 0;
}

/* Unlike realpath, this also follows a link to a file that is not there yet. */
static bool follow_link(char path[PATH_CAPACITY])
{
    char link[PATH_CAPACITY] = "";
    if (readlink(path, link, sizeof link - 1) < 0) {
        return false;
    }
    const char *slash = strrchr(path, '/');
    const size_t folder = link[0] == '/' || slash == NULL ? 0 : (size_t)(slash + 1 - path);
    errno = ENAMETOOLONG;
    return (size_t)snprintf(path + folder, PATH_CAPACITY - folder, "%s", link) < PATH_CAPACITY - folder;
}

WriteTarget system_write_target(const char *path, char target[PATH_CAPACITY])
{
    enum { MOST_LINKS = 40 };
    snprintf(target, PATH_CAPACITY, "%s", path);
    for (int32_t links = 0; links <= MOST_LINKS; links++) {
        struct stat status;
        if (names_open_stream(target)) {
            return TARGET_STREAM;
        }
        if (lstat(target, &status) != 0) {
            return errno == ENOENT ? TARGET_FILE : TARGET_UNREACHABLE;
        }
        if (S_ISREG(status.st_mode)) {
            if ((status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0) {
                return TARGET_PROTECTED;
            }
            return access(target, W_OK) == 0 ? TARGET_FILE : TARGET_UNREACHABLE;
        }
        if (!S_ISLNK(status.st_mode)) {
            errno = EISDIR;
            return S_ISDIR(status.st_mode) ? TARGET_UNREACHABLE : TARGET_STREAM;
        }
        if (!follow_link(target)) {
            return TARGET_UNREACHABLE;
        }
    }
    errno = ELOOP;
    return TARGET_UNREACHABLE;
}

void system_copy_mode(const char *path, FILE *stream)
{
    struct stat status;
    if (stat(path, &status) == 0) {
        /* Only root may give a file away, but others may still keep its group. */
        const int owned = fchown(fileno(stream), geteuid() == 0 ? status.st_uid : (uid_t)-1, status.st_gid);
        (void)owned;
        fchmod(fileno(stream), status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
}

/* A file system that cannot sync, as some shared folders cannot, has done all that it can. */
static bool sync_to_disk(int descriptor)
{
#ifdef F_FULLFSYNC /* on macOS, fsync stops at the drive's cache */
    if (fcntl(descriptor, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool system_sync(FILE *stream)
{
    return fflush(stream) == 0 && sync_to_disk(fileno(stream));
}

/* A name is part of its folder, so a power cut can undo a rename until the folder is synced. */
static void sync_folder_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    char folder[PATH_CAPACITY];
    snprintf(folder, sizeof folder, "%.*s.", slash != NULL ? (int)(slash + 1 - path) : 0, path);
    const int descriptor = open(folder, O_RDONLY);
    if (descriptor >= 0) {
        sync_to_disk(descriptor);
        close(descriptor);
    }
}

bool system_rename(const char *from, const char *to)
{
    if (rename(from, to) != 0) {
        return false;
    }
    sync_folder_of(to);
    return true;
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
