#include "store/luggage.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "store/settings.h"

#define FIRST_WORDS "mazebound progress "
#define PLAIN_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"

static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
static const char *const FOLDERS[] = {"", "games/", "ghosts/", "kept/", "seen/"};
static const char *const LAB_STEMS[] = {"lab-unsaved-", "lab-puzzle-unsaved-"};

enum { LINE_BYTES = 57, LINES_IN_STEP = 2000, LONGEST_LINE = 400, MOST_BYTES = LUGGAGE_MOST_MIB << 20 };

/* The part before the number, if the name is that of unsaved work in the Lab; else NULL. */
static const char *lab_stem(const char *name)
{
    for (int32_t i = 0; i < COUNT_OF(LAB_STEMS); i++) {
        const char *number = text_begins(name, LAB_STEMS[i]) ? name + strlen(LAB_STEMS[i]) : "";
        if (strcmp(number + strspn(number, "0123456789"), ".txt") == 0) {
            return LAB_STEMS[i];
        }
    }
    return NULL;
}

/* It leads to no other folder, and its stem is too long for a device of Windows, such as NUL or COM1. */
static bool is_plain(const char *base)
{
    enum { SHORTEST_STEM = 5, LONGEST = 200 };
    const size_t size = strlen(base);
    return strspn(base, PLAIN_CHARACTERS) >= SHORTEST_STEM && strspn(base, PLAIN_CHARACTERS ".") == size &&
           size <= LONGEST && base[size - 1] != '.';
}

static bool may_travel(const char *name)
{
    for (int32_t i = 1; i < COUNT_OF(FOLDERS); i++) {
        if (text_begins(name, FOLDERS[i])) {
            return is_plain(name + strlen(FOLDERS[i]));
        }
    }
    return strcmp(name, SETTINGS_FILE_NAME) == 0 || strcmp(name, "ghost.replay") == 0 ||
           (lab_stem(name) != NULL && is_plain(name));
}

static bool add_parcel(Parcels *parcels, const char *folder, const char *name, int32_t start)
{
    Parcel *items = array_reserve(parcels->items, &parcels->capacity, parcels->count + 1, sizeof *items);
    if (items != NULL) {
        parcels->items = items;
        items[parcels->count] = (Parcel){.start = start};
        snprintf(items[parcels->count++].name, LUGGAGE_NAME_CAPACITY, "%s%s", folder, name);
    }
    return items != NULL;
}

/* FNV-1a, which goes a byte at a time and so is the same however the bytes are cut into lines. */
static uint64_t add_to_sum(uint64_t sum, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        sum = (sum ^ (uint8_t)bytes[i]) * UINT64_C(0x100000001b3);
    }
    return sum;
}

static uint64_t sum_of_name(const char *name)
{
    return add_to_sum(UINT64_C(0xcbf29ce484222325), name, strlen(name));
}

static bool check_limits(int32_t files, int32_t bytes, Failure *failure)
{
    return (files <= LUGGAGE_MOST_FILES && bytes <= MOST_BYTES) ||
           FAIL(failure, "it holds more than %d files or %d MiB", LUGGAGE_MOST_FILES, LUGGAGE_MOST_MIB);
}

typedef struct {
    Parcels *parcels;
    const char *folder;
    bool fits;
} Listing;

static void list_file(const char *name, void *context)
{
    Listing *listing = context;
    const char *dot = strrchr(name, '.');
    const bool is_draft = dot != NULL && strcmp(dot, ".tmp") == 0;
    if (*listing->folder != '\0' ? !is_draft && *name != '.' : may_travel(name)) {
        listing->fits = add_parcel(listing->parcels, listing->folder, name, 0) && listing->fits;
    }
}

static bool begin_packing(Packer *packer, Failure *failure)
{
    for (int32_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        Listing listing = {&packer->parcels, FOLDERS[i], true};
        const Path path = data_folder_path(&packer->folder, FOLDERS[i]);
        if (!system_list_folder(path.text, list_file, &listing) && system_exists(path.text)) {
            return FAIL(failure, "cannot read %.300s", path.text);
        }
        if (!listing.fits) {
            return FAIL_NO_MEMORY(failure);
        }
    }
    return safe_file_open(&packer->out, packer->path.text, failure) &&
           fputs(FIRST_WORDS "1\n", packer->out.stream) != EOF;
}

/* People may rename a replay as they like, and its name means nothing. */
static bool open_parcel(Packer *packer, const char *name, Failure *failure)
{
    const Path path = data_folder_path(&packer->folder, name);
    if (!system_file_id(path.text).is_file) {
        return true;
    }
    packer->in = input_file_open(path.text, failure);
    const Message plain = may_travel(name) ? message_of("%s", name)
                                           : message_of("%.*s/%016" PRIx64 ".replay", (int)strcspn(name, "/"),
                                                        name, sum_of_name(name));
    fprintf(packer->out.stream, "file %s\n", plain.text);
    packer->sum = sum_of_name(plain.text);
    packer->packed++;
    return packer->in != NULL;
}

static void write_base64(FILE *out, const uint8_t *bytes, size_t size)
{
    char line[LINE_BYTES / 3 * 4 + 1];
    size_t length = 0;
    for (size_t i = 0; i < size; i += 3) {
        const uint32_t group = (uint32_t)(bytes[i] << 16 | bytes[i + 1] << 8 | bytes[i + 2]);
        for (size_t k = 0; k < 4; k++) {
            line[length++] = (char)(i + k <= size ? BASE64[group >> (18 - 6 * k) & 63] : '=');
        }
    }
    line[length++] = '\n';
    fwrite(line, 1, length, out);
}

static bool pack_lines(Packer *packer, Failure *failure)
{
    for (int32_t i = 0; i < LINES_IN_STEP; i++) {
        char bytes[LINE_BYTES] = {0};
        const size_t size = fread(bytes, 1, sizeof bytes, packer->in);
        if (size > 0) {
            write_base64(packer->out.stream, (const uint8_t *)bytes, size);
            packer->sum = add_to_sum(packer->sum, bytes, size);
            packer->bytes += (int32_t)size;
        }
        if (size < sizeof bytes) {
            const bool is_whole = !ferror(packer->in);
            fclose(packer->in);
            packer->in = NULL;
            fprintf(packer->out.stream, "sum %016" PRIx64 "\n", packer->sum);
            return is_whole || FAIL(failure, "cannot read %s", packer->parcels.items[packer->next - 1].name);
        }
    }
    return true;
}

Work luggage_pack_step(Packer *packer, int32_t *permille, Failure *failure)
{
    bool goes_on = false;
    if (packer->out.stream == NULL) {
        goes_on = begin_packing(packer, failure);
    } else if (packer->in != NULL) {
        goes_on = pack_lines(packer, failure) && check_limits(packer->packed, packer->bytes, failure);
    } else if (packer->next < packer->parcels.count) {
        *permille = (int32_t)((int64_t)PERMILLE * packer->next / packer->parcels.count);
        goes_on = open_parcel(packer, packer->parcels.items[packer->next++].name, failure);
    } else {
        fprintf(packer->out.stream, "end %d\n", packer->packed);
        const bool written = safe_file_commit(&packer->out, failure);
        packer->out.stream = NULL;
        return written ? WORK_DONE : WORK_FAILED;
    }
    return goes_on ? WORK_GOES_ON : WORK_FAILED;
}

void luggage_pack_free(Packer *packer)
{
    if (packer->out.stream != NULL) {
        safe_file_abandon(&packer->out);
    }
    if (packer->in != NULL) {
        fclose(packer->in);
    }
    free(packer->parcels.items);
}

bool luggage_is_one(const char *bytes, size_t size)
{
    const TextHead head = text_file_head(bytes, size);
    return text_begins(head.text + strspn(head.text, " \t\n"), FIRST_WORDS);
}

static bool read_base64(Unpacker *unpacker, Parcel *parcel, const char *line, Failure *failure)
{
    const size_t digits = strspn(line, BASE64);
    if (line[digits + strspn(line + digits, "=")] != '\0') {
        return FAIL(failure, "%s is damaged", parcel->name);
    }
    char *bytes = array_reserve(unpacker->bytes, &unpacker->capacity, unpacker->size + LONGEST_LINE, 1);
    if (bytes == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    unpacker->bytes = bytes;
    uint32_t group = 0;
    for (size_t i = 0; i < digits; i++) {
        group = (group & 0xFF) << 6 | (uint32_t)(strchr(BASE64, line[i]) - BASE64);
        if (i % 4 != 0) {
            bytes[unpacker->size] = (char)(group >> (6 - 2 * (i % 4)) & 0xFF);
            parcel->sum = add_to_sum(parcel->sum, &bytes[unpacker->size++], 1);
            parcel->size++;
        }
    }
    return true;
}

static bool take_line(Unpacker *unpacker, const char *line, Failure *failure)
{
    Parcels *parcels = &unpacker->parcels;
    if (unpacker->in_parcel) {
        Parcel *parcel = &parcels->items[parcels->count - 1];
        unpacker->in_parcel = !text_begins(line, "sum ");
        return unpacker->in_parcel ? read_base64(unpacker, parcel, line, failure)
                                   : strcmp(line, label_of("sum %016" PRIx64, parcel->sum).text) == 0 ||
                                         FAIL(failure, "%s is damaged: its sum is wrong", parcel->name);
    }
    if (text_begins(line, FIRST_WORDS) && parcels->count == 0) {
        return strcmp(line, FIRST_WORDS "1") == 0 || FAIL(failure, "it needs a newer Mazebound");
    }
    if (text_begins(line, "end ")) {
        unpacker->is_read = true;
        return strcmp(line, label_of("end %d", parcels->count).text) == 0 ||
               FAIL(failure, "it holds %d files, but says '%.20s'", parcels->count, line);
    }
    if (!text_begins(line, "file ")) {
        return FAIL(failure, "it is damaged: 'file' or 'end' is due");
    }
    const char *name = line + strlen("file ");
    if (!may_travel(name)) {
        return FAIL(failure, "'%.100s' is no file that the game stores", name);
    }
    unpacker->in_parcel = add_parcel(parcels, "", name, unpacker->size);
    if (unpacker->in_parcel) {
        parcels->items[parcels->count - 1].sum = sum_of_name(name);
    }
    return unpacker->in_parcel || FAIL_NO_MEMORY(failure);
}

static bool read_lines(Unpacker *unpacker, Failure *failure)
{
    if (unpacker->line_number == 0) {
        const InputFile *source = &unpacker->source;
        unpacker->lines = (TextLines){.bytes = source->head, .size = source->size, .stream = source->stream};
    }
    bool has_ended = unpacker->is_read;
    for (int32_t i = 0; i < LINES_IN_STEP && !unpacker->lines.unended; i++) {
        char text[TEXT_MOST_GROWTH * LONGEST_LINE + 1];
        unpacker->line_number += unpacker->line_number < INT32_MAX;
        bool sound = text_file_read_line(&unpacker->lines, LONGEST_LINE, text, failure);
        char *line = text + strspn(text, " \t");
        for (size_t size = strlen(line); size > 0 && strchr(" \t", line[size - 1]) != NULL; size--) {
            line[size - 1] = '\0';
        }
        sound = sound && (*line == '\0' || (has_ended ? FAIL(failure, "something follows its end")
                                                      : take_line(unpacker, line, failure)));
        has_ended = unpacker->is_read;
        if (unpacker->lines.unended && !has_ended) {
            return FAIL(failure, "it is cut short, at line %d", unpacker->line_number);
        }
        if (!sound) {
            return FAIL(failure, "line %d: %s", unpacker->line_number, failure->message);
        }
    }
    return check_limits(unpacker->parcels.count, unpacker->size, failure);
}

static bool holds_parcel(const Path *path, const Parcel *parcel)
{
    FILE *stream = system_file_id(path->text).is_file ? system_open(path->text, "rb") : NULL;
    if (stream == NULL) {
        return false;
    }
    uint64_t sum = sum_of_name(parcel->name);
    char chunk[BUFSIZ];
    while (!feof(stream) && !ferror(stream)) {
        sum = add_to_sum(sum, chunk, fread(chunk, 1, sizeof chunk, stream));
    }
    fclose(stream);
    return sum == parcel->sum;
}

/* The name of its own, and after that the others that it may have. Of two copies of a game, the one that is
 * further on counts, whatever their names. */
static Message name_at(const Parcel *parcel, int32_t turn)
{
    const char *base = path_base_name(parcel->name);
    if (lab_stem(parcel->name) != NULL) {
        return message_of("%s%d.txt", lab_stem(parcel->name), turn + 1);
    }
    return message_of("%.*s%s%s", (int)(base - parcel->name), parcel->name,
                      turn > 0 ? label_of("copy%d-", turn).text : "", base);
}

static bool place_parcel(Unpacker *unpacker, const Parcel *parcel, Failure *failure)
{
    Path path;
    SafeFile file;
    if (strcmp(parcel->name, SETTINGS_FILE_NAME) == 0) {
        unpacker->settings = parcel;
        return true;
    }
    for (int32_t turn = 0; turn == 0 || system_exists(path.text); turn++) {
        if (!data_folder_prepare(&unpacker->folder, name_at(parcel, turn).text, &path, failure)) {
            return false;
        }
        if (holds_parcel(&path, parcel)) {
            return true;
        }
    }
    if (!safe_file_open(&file, path.text, failure)) {
        return false;
    }
    if (parcel->size > 0) {
        fwrite(unpacker->bytes + parcel->start, 1, (size_t)parcel->size, file.stream);
    }
    unpacker->added++;
    return safe_file_commit(&file, failure);
}

Work luggage_unpack_step(Unpacker *unpacker, int32_t *permille, Failure *failure)
{
    const Parcels *parcels = &unpacker->parcels;
    if (!unpacker->lines.unended) {
        return read_lines(unpacker, failure) ? WORK_GOES_ON : WORK_FAILED;
    }
    if (unpacker->next == parcels->count) {
        return WORK_DONE;
    }
    *permille = (int32_t)((int64_t)PERMILLE * unpacker->next / parcels->count);
    return place_parcel(unpacker, &parcels->items[unpacker->next++], failure) ? WORK_GOES_ON : WORK_FAILED;
}

void luggage_unpack_free(Unpacker *unpacker)
{
    text_file_free_lines(&unpacker->lines);
    if (unpacker->source.stream != NULL) {
        input_file_close(unpacker->source.stream);
    }
    free(unpacker->parcels.items);
    free(unpacker->bytes);
}
