#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

#include <shellapi.h>
#endif

#include "system/system.h"

#ifdef _WIN32

static bool leads_nowhere(FILE *stream)
{
    return _fileno(stream) < 0 || GetFileType((HANDLE)_get_osfhandle(_fileno(stream))) == FILE_TYPE_UNKNOWN;
}

/* A program with a window gets no console, so it borrows that of the prompt it was started from, if any. */
static void borrow_console(void)
{
    const bool wants_output = leads_nowhere(stdout);
    const bool wants_errors = leads_nowhere(stderr);
    if ((wants_output || wants_errors) && AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (wants_output) {
            freopen("CONOUT$", "w+", stdout);
        }
        if (wants_errors) {
            freopen("CONOUT$", "w+", stderr);
        }
    }
}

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
    borrow_console();
    keep_bytes(stdin);
    keep_bytes(stdout);
    SetConsoleOutputCP(CP_UTF8);
    allow_colours(STD_OUTPUT_HANDLE);
    allow_colours(STD_ERROR_HANDLE);
    return read_arguments(argc, argv);
}

void system_tell(FILE *stream, const char *text)
{
    enum { BOX_CAPACITY = 8192 };
    wchar_t wide[BOX_CAPACITY];
    if (!leads_nowhere(stream)) {
        fputs(text, stream);
    } else if (MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, BOX_CAPACITY) != 0) {
        MessageBoxW(NULL, wide, L"Mazebound", stream == stderr ? MB_ICONERROR : MB_ICONINFORMATION);
    }
}

#else

bool system_start(int *argc, char ***argv) /* NOLINT(readability-non-const-parameter) */
{
    (void)argc;
    (void)argv;
    return true;
}

void system_tell(FILE *stream, const char *text)
{
    fputs(text, stream);
}

#endif
