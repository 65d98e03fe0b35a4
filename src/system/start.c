#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <shellapi.h>
#endif

#include "system/system.h"

#ifdef _WIN32

static bool leads_nowhere(FILE *stream)
{
    return _fileno(stream) < 0 || GetFileType((HANDLE)_get_osfhandle(_fileno(stream))) == FILE_TYPE_UNKNOWN;
}

/* The code page belongs to the console, which outlives the program. */
static UINT old_code_page;

static void restore_code_page(void)
{
    fflush(NULL);
    SetConsoleOutputCP(old_code_page);
}

static BOOL WINAPI restore_at_interrupt(DWORD event)
{
    (void)event;
    SetConsoleOutputCP(old_code_page);
    return FALSE;
}

static void print_utf8(void)
{
    old_code_page = GetConsoleOutputCP();
    /* Of two programs in a pipeline, only the one that made the change takes it back. */
    if (old_code_page != CP_UTF8 && SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_code_page);
        SetConsoleCtrlHandler(restore_at_interrupt, TRUE);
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
    keep_bytes(stdin);
    keep_bytes(stdout);
    print_utf8();
    allow_colours(STD_OUTPUT_HANDLE);
    allow_colours(STD_ERROR_HANDLE);
    return read_arguments(argc, argv);
}

/* A program with a window gets no console, so it borrows that of the prompt it was started from, if any. It
 * lets go at once, since closing a console ends every program that is attached to it. */
static bool tell_prompt(const wchar_t *text)
{
    if (!AttachConsole(ATTACH_PARENT_PROCESS)) {
        return false;
    }
    HANDLE console = CreateFileW(L"CONOUT$", GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                                 OPEN_EXISTING, 0, NULL);
    DWORD written = 0;
    const bool told = WriteConsoleW(console, text, (DWORD)wcslen(text), &written, NULL) != 0;
    CloseHandle(console);
    FreeConsole();
    return told;
}

void system_tell(FILE *stream, const char *text)
{
    if (!leads_nowhere(stream)) {
        fputs(text, stream);
        return;
    }
    const int size = (int)strlen(text) + 1;
    wchar_t *wide = calloc((size_t)size, sizeof *wide);
    if (wide != NULL && MultiByteToWideChar(CP_UTF8, 0, text, size, wide, size) != 0 && !tell_prompt(wide)) {
        MessageBoxW(NULL, wide, L"Mazebound", stream == stderr ? MB_ICONERROR : MB_ICONINFORMATION);
    }
    free(wide);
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
