#include "base/flags.h"

#include <string.h>

static const Flag *find_flag(const Flag *flags, int32_t flag_count, const char *word, size_t length)
{
    for (int32_t i = 0; i < flag_count; i++) {
        if (strlen(flags[i].name) == length && strncmp(flags[i].name, word, length) == 0) {
            return &flags[i];
        }
    }
    return NULL;
}

static bool ends_flags(const char *word)
{
    return strcmp(word, "--") == 0;
}

static bool read_value(const Flag *flag, const char *value, Failure *failure)
{
    if (flag->read == NULL) {
        *(bool *)flag->target = true;
        return value == NULL || FAIL(failure, "%s takes no value", flag->name);
    }
    if (value == NULL) {
        return FAIL(failure, "%s needs a value", flag->name);
    }
    return flag->read(value, flag->target, failure) || FAIL(failure, "%s: %s", flag->name, failure->message);
}

static bool read_file_name(const char *word, FileNames *files, Failure *failure)
{
    if (files->count == files->capacity) {
        return FAIL(failure, "unexpected argument '%.200s' (see --help)", word);
    }
    files->names[files->count++] = word;
    return true;
}

bool flags_read(const Flag *flags, int32_t flag_count, char *const *words, int32_t count, const char **file,
                Failure *failure)
{
    FileNames files = {file, .capacity = file != NULL};
    return flags_read_files(flags, flag_count, words, count, &files, failure);
}

bool flags_read_files(const Flag *flags, int32_t flag_count, char *const *words, int32_t count,
                      FileNames *files, Failure *failure)
{
    bool flags_ended = false;
    bool good = true;
    for (int32_t i = 0; good && i < count; i++) {
        const char *word = words[i];
        const size_t length = strcspn(word, "=");
        const Flag *flag = find_flag(flags, flag_count, word, length);
        if (flags_ended || word[0] != '-' || word[1] == '\0') {
            good = read_file_name(word, files, failure);
        } else if (ends_flags(word)) {
            flags_ended = true;
        } else if (flag == NULL) {
            good = FAIL(failure, "unknown flag '%.60s' (see --help)", word);
        } else if (word[length] == '=') {
            good = read_value(flag, word + length + 1, failure);
        } else {
            const bool value_follows = flag->read != NULL && i + 1 < count && !ends_flags(words[i + 1]);
            good = read_value(flag, value_follows ? words[++i] : NULL, failure);
        }
    }
    return good;
}

bool flags_mention(char *const *words, int32_t count, const char *name)
{
    for (int32_t i = 0; i < count && !ends_flags(words[i]); i++) {
        if (strcmp(words[i], name) == 0) {
            return true;
        }
    }
    return false;
}

bool flag_read_text(const char *text, void *target, Failure *failure)
{
    *(const char **)target = text;
    return *text != '\0' || FAIL(failure, "the value is empty");
}

bool flag_read_seed(const char *text, void *target, Failure *failure)
{
    SeedFlag *seed = target;
    seed->given = true;
    return number_read_u64(text, "the seed", &seed->value, failure);
}

bool flag_read_permille(const char *text, void *target, Failure *failure)
{
    return number_read_permille(text, target, failure);
}
