#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

#include <shellapi.h>
#endif

#include "system/start.h"

#include "system/system.h"

#ifdef _WIN32

/* In text mode Windows rewrites line ends and stops reading at byte 26, which spoils UTF-16. */
static void keep_bytes(FILE *stream)
{
    if (!system_is_terminal(stream)) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

static void allow_colours(DWORD stream)
{
    DWORD mode = 0;
    if (GetConsoleMode(GetStdHandle(stream), &mode)) {
        SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

static char *narrow(const wchar_t *wide)
{
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = size > 0 ? malloc((size_t)size) : NULL;
    if (text != NULL) {
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    }
    return text;
}

/* Those that main gets have lost every character outside the code page. Like them, these are never freed. */
static bool read_arguments(int *argc, char ***argv)
{
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), argc);
    *argv = wide != NULL ? calloc((size_t)*argc + 1, sizeof **argv) : NULL;
    bool read = *argv != NULL;
    for (int i = 0; read && i < *argc; i++) {
        (*argv)[i] = narrow(wide[i]);
        read = (*argv)[i] != NULL;
    }
    LocalFree(wide);
    return read;
}

bool system_start(int *argc, char ***argv)
{
    keep_bytes(stdin);
    keep_bytes(stdout);
    SetConsoleOutputCP(CP_UTF8);
    allow_colours(STD_OUTPUT_HANDLE);
    allow_colours(STD_ERROR_HANDLE);
    return read_arguments(argc, argv);
}

#else

bool system_start(int *argc, char ***argv) /* NOLINT(readability-non-const-parameter) */
{
    (void)argc;
    (void)argv;
    return true;
}

#endif
