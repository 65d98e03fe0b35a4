#include "ui/screen.h"

#include <string.h>

#include "system/browser.h"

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

bool shell_copy(const char *line, const char *flags)
{
    if (!in_browser()) {
        return SDL_SetClipboardText(line) == 0;
    }
    char text[PROMPT_CAPACITY];
    SDL_snprintf(text, sizeof text, "%s%s%s%s%s", line, *line != '\0' ? " " : "", browser_address(),
                 *flags != '\0' ? "#" : "", flags);
    return SDL_SetClipboardText(text) == 0;
}

void shell_copy_result(Shell *shell, const char *line, const char *flags)
{
    if (shell_copy(line, flags)) {
        shell_notify(shell,
                     *line == '\0'  ? "The link is copied.%s"
                     : in_browser() ? "Copied, with a link: %s"
                                    : "Copied: %s",
                     line);
    } else {
        shell_notify(shell, "It could not be copied: %s", SDL_GetError());
    }
}
