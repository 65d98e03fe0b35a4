/* The settings file. Settings and commands are numbered together here, as its entries. */
#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "base/flags.h"
#include "base/text.h"
#include "store/settings.h"

enum { ENTRIES = SETTING_COUNT + COMMAND_COUNT, BLANK = -1, UNKNOWN = -2, LINE_CAPACITY = 256 };

#define KEY_SEPARATOR " or "
#define AUTO_WORD "auto"

typedef struct {
    const char *start; /* the line as it stands, without its ending */
    size_t size;
    int32_t number;
    int32_t entry;   /* or BLANK, for a comment too, or UNKNOWN */
    bool has_remark; /* a comment after the value */
    char name[LINE_CAPACITY];
    char value[LINE_CAPACITY];
} Line;

typedef struct {
    const char *next;
    const char *end;
    int32_t number;
} Lines;

static const char *entry_name(int32_t entry)
{
    return entry < SETTING_COUNT ? setting_info((Setting)entry)->name
                                 : command_info((Command)(entry - SETTING_COUNT))->name;
}

static Lines lines_of(const char *text, size_t size)
{
    const size_t mark = utf8_mark_size(text, size);
    return (Lines){text + mark, text + size, 0};
}

static void copy_trimmed(char out[LINE_CAPACITY], const char *start, const char *end)
{
    while (start < end && isspace((unsigned char)*start)) {
        start++;
    }
    while (end > start && isspace((unsigned char)end[-1])) {
        end--;
    }
    snprintf(out, LINE_CAPACITY, "%.*s", min_int((int32_t)(end - start), LINE_CAPACITY - 1), start);
}

static bool same_word(const char *a, const char *b)
{
    while (*a != '\0' && tolower((unsigned char)*a) == tolower((unsigned char)*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

/* A remark begins with " # ". Some keys' names end in '#', but they are followed by nothing or by "or". */
static bool cut_remark(char value[LINE_CAPACITY])
{
    char *mark = strstr(value, " # ");
    if (mark == NULL || mark == strstr(value, " #" KEY_SEPARATOR)) {
        return false;
    }
    while (mark > value && isspace((unsigned char)mark[-1])) {
        mark--;
    }
    *mark = '\0';
    return true;
}

static void split(Line *line)
{
    const char *end = line->start + line->size;
    const char *equals = memchr(line->start, '=', line->size);
    copy_trimmed(line->name, line->start, equals != NULL ? equals : end);
    copy_trimmed(line->value, equals != NULL ? equals + 1 : end, end);
    line->has_remark = cut_remark(line->value);
    const bool whole = line->size < LINE_CAPACITY && memchr(line->start, '\0', line->size) == NULL;
    line->entry =
        line->name[0] == '#' || (line->name[0] == '\0' && equals == NULL && whole) ? BLANK : UNKNOWN;
    for (int32_t entry = 0; entry < ENTRIES && whole; entry++) {
        line->entry = same_word(line->name, entry_name(entry)) ? entry : line->entry;
    }
}

static bool next_line(Lines *lines, Line *line)
{
    if (lines->next == lines->end) {
        return false;
    }
    const char *end = lines->next;
    while (end < lines->end && *end != '\n' && *end != '\r') {
        end++;
    }
    *line = (Line){.start = lines->next, .size = (size_t)(end - lines->next), .number = ++lines->number};
    end += end + 1 < lines->end && end[0] == '\r' && end[1] == '\n';
    lines->next = end + (end < lines->end);
    split(line);
    return true;
}

static bool read_value(const SettingInfo *info, const char *text, int32_t *value, Failure *failure)
{
    static const char *const SWITCHES[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    if (info->usual == SETTING_AUTO && same_word(text, AUTO_WORD)) {
        *value = SETTING_AUTO;
        return true;
    }
    if (info->high > 1) {
        char digits[LINE_CAPACITY];
        const size_t size = strlen(text);
        copy_trimmed(digits, text, text + size - (size > 0 && text[size - 1] == '%'));
        return number_read_int(digits, info->name, info->low, info->high, value, failure);
    }
    for (int32_t i = 0; i < COUNT_OF(SWITCHES); i++) {
        if (same_word(text, SWITCHES[i])) {
            *value = i % 2;
            return true;
        }
    }
    return FAIL(failure, "%s must be on or off, not '%.40s'", info->name, text);
}

/* Clashes are left for later: the other command may give up its key further down. */
static bool read_keys(Command command, const char *text, const KeyCatalogue *catalogue,
                      int32_t keys[KEYS_PER_COMMAND], Failure *failure)
{
    const char *separator = strstr(text, KEY_SEPARATOR);
    const char *end = text + strlen(text);
    char names[KEYS_PER_COMMAND][LINE_CAPACITY];
    copy_trimmed(names[0], text, separator != NULL ? separator : end);
    copy_trimmed(names[1], separator != NULL ? separator + strlen(KEY_SEPARATOR) : end, end);
    Bindings alone = {0};
    for (int32_t slot = 0; slot < (separator != NULL ? 2 : 1); slot++) {
        const int32_t key = catalogue->key_named(names[slot]);
        if (key == NO_KEY) {
            return FAIL(failure, "there is no key named '%.40s'", names[slot]);
        }
        if (!bindings_assign(&alone, command, slot, key, catalogue, failure)) {
            return false;
        }
    }
    memcpy(keys, alone.keys[command], sizeof alone.keys[command]);
    return true;
}

static bool read_line(Settings *settings, const Line *line, const KeyCatalogue *catalogue, Failure *failure)
{
    if (line->entry < 0) {
        return line->entry == BLANK || FAIL(failure, "there is no setting named '%.40s'", line->name);
    }
    if (line->entry < SETTING_COUNT) {
        return read_value(setting_info((Setting)line->entry), line->value, &settings->values[line->entry],
                          failure);
    }
    const Command command = (Command)(line->entry - SETTING_COUNT);
    return read_keys(command, line->value, catalogue, settings->bindings.keys[command], failure);
}

/* Of the lines whose keys clash and are not the defaults, the last; COMMAND_NONE if there is none. */
static Command last_clash(const Bindings *bindings, const int32_t lines[ENTRIES],
                          const KeyCatalogue *catalogue)
{
    Command last = COMMAND_NONE;
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        const bool changed = memcmp(bindings->keys[command], catalogue->defaults->keys[command],
                                    sizeof bindings->keys[command]) != 0;
        if (changed && bindings_rival(bindings, command) != COMMAND_NONE &&
            (last == COMMAND_NONE || lines[SETTING_COUNT + command] > lines[SETTING_COUNT + last])) {
            last = command;
        }
    }
    return last;
}

static int32_t report(int32_t bad_lines, int32_t number, const Failure *cause, Failure *failure)
{
    if (bad_lines == 0) {
        failure_set(failure, "line %d: %s", number, cause->message);
    }
    return bad_lines + 1;
}

/* Its usual keys, as far as they are free, or else the first free one of more spares than can be in use. */
static void give_what_is_left(Bindings *bindings, Command command, const KeyCatalogue *catalogue)
{
    static const char SPARES[] = "UYXVBCEFGHIJKLMOPQTADNRSWZ1234567890-=";
    _Static_assert(sizeof SPARES - 1 > (size_t)(COMMAND_COUNT - 1) * KEYS_PER_COMMAND,
                   "a spare is always free");
    Failure taken;
    for (int32_t slot = 0; slot < KEYS_PER_COMMAND; slot++) {
        bindings_assign(bindings, command, slot, catalogue->defaults->keys[command][slot], catalogue, &taken);
    }
    for (const char *spare = SPARES; *spare != '\0' && bindings->keys[command][0] == NO_KEY; spare++) {
        bindings_assign(bindings, command, 0, catalogue->key_named((char[]){*spare, '\0'}), catalogue,
                        &taken);
    }
}

int32_t settings_parse(Settings *settings, const char *text, size_t size, const KeyCatalogue *catalogue,
                       Failure *failure)
{
    Bindings unsaid = *catalogue->defaults;
    for (Command late = COMMAND_UNDO; late < COMMAND_COUNT; late++) {
        unsaid.keys[late][0] = unsaid.keys[late][1] = NO_KEY;
    }
    *settings = settings_defaults(catalogue);
    settings->bindings = unsaid;
    int32_t numbers[ENTRIES] = {0};
    int32_t bad_lines = 0;
    Failure cause;
    Line line;
    for (Lines lines = lines_of(text, size); next_line(&lines, &line);) {
        if (!read_line(settings, &line, catalogue, &cause)) {
            bad_lines = report(bad_lines, line.number, &cause, failure);
        } else if (line.entry >= 0) {
            numbers[line.entry] = line.number;
        }
    }
    /* The defaults have no clash, so putting commands back to them one by one must end. */
    Bindings *bindings = &settings->bindings;
    for (Command command = last_clash(bindings, numbers, catalogue); command != COMMAND_NONE;
         command = last_clash(bindings, numbers, catalogue)) {
        failure_set(&cause, "%s has a key that %s uses too", command_info(command)->name,
                    command_info(bindings_rival(bindings, command))->name);
        bad_lines = report(bad_lines, numbers[SETTING_COUNT + command], &cause, failure);
        memcpy(bindings->keys[command], unsaid.keys[command], sizeof bindings->keys[command]);
    }
    for (Command late = COMMAND_UNDO; late < COMMAND_COUNT; late++) {
        if (bindings->keys[late][0] == NO_KEY) {
            give_what_is_left(bindings, late, catalogue);
        }
    }
    return bad_lines;
}

static void word_value(char text[LINE_CAPACITY], const Settings *settings, int32_t entry,
                       const KeyCatalogue *catalogue)
{
    if (entry >= SETTING_COUNT) {
        const int32_t *keys = settings->bindings.keys[entry - SETTING_COUNT];
        const bool two = keys[1] != NO_KEY;
        snprintf(text, LINE_CAPACITY, "%s%s%s", catalogue->name_of(keys[0]), two ? KEY_SEPARATOR : "",
                 two ? catalogue->name_of(keys[1]) : "");
    } else if (settings->values[entry] == SETTING_AUTO) {
        snprintf(text, LINE_CAPACITY, AUTO_WORD);
    } else if (setting_info((Setting)entry)->high == 1) {
        snprintf(text, LINE_CAPACITY, "%s", settings->values[entry] != 0 ? "on" : "off");
    } else {
        snprintf(text, LINE_CAPACITY, "%d", settings->values[entry]);
    }
}

static void write_entry(FILE *out, const Settings *settings, int32_t entry, const KeyCatalogue *catalogue)
{
    char value[LINE_CAPACITY];
    word_value(value, settings, entry, catalogue);
    fprintf(out, "%s = %s\n", entry_name(entry), value);
}

static bool differs(const Settings *a, const Settings *b, int32_t entry, const KeyCatalogue *catalogue)
{
    char values[2][LINE_CAPACITY];
    word_value(values[0], a, entry, catalogue);
    word_value(values[1], b, entry, catalogue);
    return strcmp(values[0], values[1]) != 0;
}

void settings_write(FILE *out, const Settings *settings, const char *earlier, size_t size,
                    const KeyCatalogue *catalogue)
{
    Settings before;
    Failure failure;
    settings_parse(&before, earlier, size, catalogue, &failure);
    if (size == 0) {
        fputs("# Mazebound's settings. Keys are named by their place on a US keyboard.\n", out);
    }
    bool written[ENTRIES] = {false};
    Line line;
    Lines lines = lines_of(earlier, size);
    fwrite(earlier, 1, (size_t)(lines.next - earlier), out); /* the byte-order mark, if there is one */
    while (next_line(&lines, &line)) {
        Settings as_line_says = before;
        const bool good = read_line(&as_line_says, &line, catalogue, &failure);
        const bool overruled =
            good && line.entry >= 0 && differs(&as_line_says, &before, line.entry, catalogue);
        const bool changed = line.entry >= 0 && differs(settings, &before, line.entry, catalogue);
        if (!changed || !good || overruled || line.has_remark) {
            /* An overruled line could come to life when another key moves, so it is put out of action. */
            fputs(changed || overruled ? "# " : "", out);
            fwrite(line.start, 1, line.size, out);
            fputc('\n', out);
        }
        if (changed && !written[line.entry]) {
            write_entry(out, settings, line.entry, catalogue);
        }
        /* What a bad line leaves to a late command depends on the other keys, so it does not stand for a good
         * one. */
        const bool settles =
            line.entry >= 0 && !overruled && (good || line.entry < SETTING_COUNT + COMMAND_UNDO);
        if (changed || settles) {
            written[line.entry] = true;
        }
    }
    for (int32_t entry = 0; entry < ENTRIES; entry++) {
        if (!written[entry]) {
            write_entry(out, settings, entry, catalogue);
        }
    }
}
