#include "ui/screen.h"

#include <string.h>

enum { NOTICE_MS = 2500, NOTICE_MS_PER_CHARACTER = 45, NOTICE_SEEN_MS = 1000 };

void shell_notify(Shell *shell, const char *format, ...)
{
    Notice *notice = &shell->notice;
    va_list arguments;
    va_start(arguments, format);
    notice->message = message_of_list(format, arguments);
    va_end(arguments);
    notice->since = shell->now;
    notice->until = shell->now + NOTICE_MS + NOTICE_MS_PER_CHARACTER * (Time)strlen(notice->message.text);
}

void shell_drop_seen_notice(Shell *shell)
{
    if (shell->now >= shell->notice.since + NOTICE_SEEN_MS) {
        shell->notice.until = 0;
    }
}

void shell_copy_result(Shell *shell, const char *line)
{
    if (SDL_SetClipboardText(line) == 0) {
        shell_notify(shell, "Copied: %s", line);
    } else {
        shell_notify(shell, "It could not be copied: %s", SDL_GetError());
    }
}
