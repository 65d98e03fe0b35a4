/* mazetool grade: runs students' programs on a task's cases. */
#include <errno.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <string.h>

#include "base/array.h"
#include "store/data_folder.h"
#include "system/job.h"
#include "tool/tool.h"
#include "toolkit/grading.h"

#define ENTRY "{}"

enum { DEFAULT_MS = 5000, MS_PER_SECOND = 1000, MOST_SECONDS = 3600, MOST_WORKERS = 128 };

typedef struct {
    const Task *task;
    SeedFlag seed;
    int32_t milliseconds;
    SheetFormat format;
    Output output;
    const char *keep;
    const char *folder; /* of the class */
    char *const *command;
    int32_t word_count;

    Exam exam;
    Student *students; /* without --class, one with no name */
    int32_t count;
    int32_t capacity;
    atomic_int taken;       /* students */
    atomic_int done;        /* cases */
    atomic_bool has_failed; /* for want of memory, unless `failure` tells */
    Failure failure;        /* why the one program cannot be started */
} Grading;

static bool flag_read_timeout(const char *text, void *target, Failure *failure)
{
    char *end = NULL;
    const double seconds = strtod(text, &end);
    if (*end != '\0' || !(seconds * MS_PER_SECOND >= 1 && seconds <= MOST_SECONDS)) {
        return FAIL(failure, "the time limit must be 0.001 to %d seconds, not '%.60s'", MOST_SECONDS, text);
    }
    *(int32_t *)target = (int32_t)(seconds * MS_PER_SECOND + .5);
    return true;
}

static bool flag_read_report_format(const char *text, void *target, Failure *failure)
{
    const bool is_json = strcmp(text, "gradescope") == 0;
    return (strcmp(text, "json") != 0 && flag_read_sheet_format(is_json ? "json" : text, target, failure)) ||
           FAIL(failure, "the format must be text, csv or gradescope, not '%.60s'", text);
}

static bool read_request(char *const *words, int32_t count, Grading *grading, Failure *failure)
{
    const Flag flags[] = {
        {"--task", flag_read_task, &grading->task},
        {"--seed", flag_read_seed, &grading->seed},
        {"--timeout", flag_read_timeout, &grading->milliseconds},
        {"--format", flag_read_report_format, &grading->format},
        {"--keep", flag_read_text, &grading->keep},
        {"--class", flag_read_text, &grading->folder},
        OUTPUT_FLAGS("-o", &grading->output),
    };
    int32_t dashes = 0;
    while (dashes < count && strcmp(words[dashes], "--") != 0) {
        dashes++;
    }
    if (dashes + 1 >= count) {
        return FAIL(failure, "grade needs a command after --, as in: --task shortest -- python3 shortest.py");
    }
    grading->command = words + dashes + 1;
    grading->word_count = count - dashes - 1;
    if (!flags_read(flags, COUNT_OF(flags), words, dashes, NULL, failure)) {
        return false;
    }
    if (grading->format == SHEET_FORMAT_COUNT) {
        grading->format = sheet_format_by_ending(grading->output.path);
    }
    bool names_entry = false;
    for (int32_t i = 0; i < grading->word_count; i++) {
        names_entry = names_entry || strstr(grading->command[i], ENTRY) != NULL;
    }
    if (grading->folder != NULL && !names_entry) {
        return FAIL(failure, "with --class, the command needs " ENTRY " where each entry's path goes");
    }
    if (grading->folder != NULL && grading->format == SHEET_JSON) {
        return FAIL(failure, "Gradescope's results are for one program, so --class needs text or csv");
    }
    return grading->task != NULL || FAIL(failure, "grade needs --task (see --help)");
}

/* Hidden entries, and those that Python and macOS leave behind, are nobody's work. */
static void enrol(const char *name, void *context)
{
    Grading *grading = context;
    if (name != NULL &&
        (name[0] == '.' || strcmp(name, "__pycache__") == 0 || strcmp(name, "__MACOSX") == 0)) {
        return;
    }
    Student *students =
        array_reserve(grading->students, &grading->capacity, grading->count + 1, sizeof(Student));
    char *copy = name != NULL && students != NULL ? malloc(strlen(name) + 1) : NULL;
    grading->students = students != NULL ? students : grading->students;
    if (students == NULL || (name != NULL && copy == NULL)) {
        grading->has_failed = true;
        return;
    }
    students[grading->count++] =
        (Student){.name = copy != NULL ? memcpy(copy, name, strlen(name) + 1) : NULL};
}

static int compare_names(const void *one, const void *other)
{
    return strcmp(((const Student *)one)->name, ((const Student *)other)->name);
}

static bool enrol_all(Grading *grading, Failure *failure)
{
    if (grading->folder == NULL) {
        enrol(NULL, grading);
    } else if (!system_list_folder(grading->folder, enrol, grading)) {
        return FAIL(failure, "%.300s is no folder that can be read", grading->folder);
    } else if (grading->count == 0) {
        return FAIL(failure, "%.300s holds nothing to grade", grading->folder);
    } else {
        qsort(grading->students, (size_t)grading->count, sizeof(Student), compare_names);
    }
    return !grading->has_failed || FAIL_NO_MEMORY(failure);
}

/* Of the name in the folder, or of the folder if there is no name. */
static Path path_in(const char *folder, const char *name, const char *ending)
{
    Path path;
    const bool parted = name == NULL || system_is_separator(folder[strlen(folder) - 1]);
    snprintf(path.text, sizeof path.text, "%s%s%s%s", folder, parted ? "" : "/", name != NULL ? name : "",
             ending);
    return path;
}

/* The student's own command, in one block that the caller frees. NULL when memory runs out. */
static char **command_for(const Grading *grading, const Student *student)
{
    const Path entry = student->name != NULL ? path_in(grading->folder, student->name, "") : (Path){ENTRY};
    size_t size = ((size_t)grading->word_count + 1) * sizeof(char *);
    for (int32_t i = 0; i < grading->word_count; i++) {
        size += (strlen(grading->command[i]) + 1) * strlen(entry.text);
    }
    char **words = (char **)calloc(1, size);
    char *out = words != NULL ? (char *)(words + grading->word_count + 1) : NULL;
    for (int32_t i = 0; words != NULL && i < grading->word_count; i++) {
        const char *rest = grading->command[i];
        words[i] = out;
        for (const char *at = strstr(rest, ENTRY); at != NULL; at = strstr(rest, ENTRY)) {
            out += sprintf(out, "%.*s%s", (int)(at - rest), rest, entry.text);
            rest = at + strlen(ENTRY);
        }
        out += sprintf(out, "%s", rest) + 1;
    }
    return words;
}

static bool answer_is_one(const char *bytes, size_t size)
{
    return text_begins(text_file_head(bytes, size).text, ANSWER_LABEL);
}

static bool write_kept(const Path *path, const char *text, const char *end, Failure *failure)
{
    SafeFile file;
    if (!safe_file_open(&file, path->text, failure)) {
        return false;
    }
    fprintf(file.stream, "%s%s", text, end);
    return safe_file_commit(&file, failure);
}

/* Whether the report, and any file that may come to be kept, can be written under the rule. */
static bool check_outputs(const Grading *grading, const Student *student, Failure *failure)
{
    char **words = command_for(grading, student);
    const char *const *inputs = (const char *const *)words;
    bool good = words != NULL ? output_check(grading->output, (FileKind){"a list of grades", report_is_one},
                                             inputs, grading->word_count, failure)
                              : FAIL_NO_MEMORY(failure);
    for (int32_t i = 0; good && grading->keep != NULL && i < 2 * CASE_COUNT; i++) {
        const bool is_case = i < CASE_COUNT;
        const Path path = path_in(path_in(grading->keep, student->name, "").text,
                                  grading->exam.cases[i % CASE_COUNT].name, is_case ? ".txt" : ".answer");
        const FileKind kind =
            is_case ? (FileKind){"a case", case_is_one} : (FileKind){"an answer", answer_is_one};
        good = !system_exists(path.text) || output_check((Output){path.text, grading->output.force}, kind,
                                                         inputs, grading->word_count, failure);
    }
    free((void *)words);
    return good;
}

/* An old answer never stays beside a new case. */
static bool keep_failures(const Grading *grading, const Student *student, Failure *failure)
{
    const Path folder = path_in(grading->keep, student->name, "");
    bool good = true;
    for (int32_t i = 0; good && i < CASE_COUNT; i++) {
        const Case *asked = &grading->exam.cases[i];
        const Result *result = &student->results[i];
        const Path input = path_in(folder.text, asked->name, ".txt");
        const Path answer = path_in(folder.text, asked->name, ".answer");
        good = result->verdict == CASE_OK ||
               (folder_make(folder.text, failure) && write_kept(&input, asked->input, "", failure) &&
                (result->answer != NULL
                     ? write_kept(&answer, result->answer, "\n", failure)
                     : !system_exists(answer.text) || system_remove(answer.text) ||
                           FAIL(failure, "cannot remove %.300s: %s", answer.text, strerror(errno))));
    }
    return good;
}

/* A student's cases run one after another, since a program may write files of its own. */
typedef struct {
    Grading *grading;
    int32_t student;
    int32_t next_case;
} Worker;

static int32_t work(void *task)
{
    Worker *worker = task;
    Grading *grading = worker->grading;
    const int32_t number = worker->next_case++ % CASE_COUNT;
    worker->student = number == 0 ? grading->taken++ : worker->student;
    if (worker->student >= grading->count || grading->has_failed) {
        return JOB_DONE;
    }
    Student *student = &grading->students[worker->student];
    char **words = command_for(grading, student);
    if (words == NULL) {
        grading->has_failed = true;
        return JOB_DONE;
    }
    Run run;
    process_run(&run, words, grading->exam.cases[number].input, grading->milliseconds);
    student->results[number] = exam_judge(&grading->exam, number, &run, grading->milliseconds);
    if (run.end == RUN_NOT_STARTED && student->name == NULL && number == 0) {
        grading->has_failed = true;
        failure_set(&grading->failure, "cannot start %.300s: %s", words[0], run.cause.text);
    }
    free(run.output);
    free((void *)words);
    return ++grading->done;
}

/* This thread is a worker too. */
static bool run_all(Grading *grading, Failure *failure)
{
    static const JobKind WORK = {sizeof(Worker), work, NULL};
    Job *jobs[MOST_WORKERS];
    Worker worker = {.grading = grading};
    const int32_t job_count = min_int(min_int(process_cores(), grading->count) - 1, MOST_WORKERS);
    for (int32_t i = 0; i < job_count; i++) {
        jobs[i] = job_start(&WORK, &worker);
    }
    Progress progress = progress_begin("grading");
    while (work(&worker) != JOB_DONE) {
        progress_show(&progress, (uint64_t)grading->done,
                      label_of(" of %d cases", grading->count * CASE_COUNT).text);
    }
    for (int32_t i = 0; i < job_count; i++) {
        job_finish(&jobs[i], &worker);
    }
    progress_end(&progress);
    return !grading->has_failed || FAIL(failure, "%s", grading->failure.message);
}

static bool write_report(const Grading *grading, Failure *failure)
{
    SafeFile file;
    if (!output_open(&file, grading->output, failure)) {
        return false;
    }
    const MarkSheet sheet = {file.stream, grading->format};
    if (grading->folder != NULL) {
        report_class(&sheet, &grading->exam, grading->students, grading->count);
    } else {
        report_cases(&sheet, &grading->exam, grading->students);
    }
    if (grading->format == SHEET_CSV && !grading->seed.given) {
        fprintf(stderr, "seed: %" PRIu64 "\n", grading->exam.seed);
    }
    return safe_file_commit(&file, failure);
}

static ExitStatus grade(Grading *grading, Failure *failure)
{
    bool good =
        exam_make(&grading->exam, grading->task, seed_given_or_new(grading->seed)) || FAIL_NO_MEMORY(failure);
    for (int32_t i = 0; good && i < grading->count; i++) {
        good = check_outputs(grading, &grading->students[i], failure);
    }
    good = good && (grading->keep == NULL || folder_make(grading->keep, failure)) &&
           run_all(grading, failure) && write_report(grading, failure);
    bool full = true;
    for (int32_t i = 0; good && i < grading->count; i++) {
        full = full && student_score(&grading->students[i]) == CASE_COUNT;
        good = grading->keep == NULL || keep_failures(grading, &grading->students[i], failure);
    }
    if (good && !full && grading->keep != NULL) {
        const Path example =
            path_in(grading->keep, grading->folder != NULL ? "STUDENT/CASE" : "CASE", ".txt");
        fprintf(stderr, "%s\n", message_of("To see a failed case: mazebound --lab %s", example.text).text);
    }
    return !good ? EXIT_ERROR : full ? EXIT_YES : EXIT_NO;
}

static ExitStatus run(char *const *words, int32_t count, Failure *failure)
{
    Grading grading = {.milliseconds = DEFAULT_MS,
                       .format = SHEET_FORMAT_COUNT,
                       .output.path = "-",
                       .failure = {"out of memory"}};
    const bool ready = read_request(words, count, &grading, failure) && enrol_all(&grading, failure);
    const ExitStatus status = ready ? grade(&grading, failure) : EXIT_ERROR;
    for (int32_t i = 0; i < grading.count; i++) {
        for (int32_t k = 0; k < CASE_COUNT; k++) {
            free(grading.students[i].results[k].answer);
        }
        free(grading.students[i].name);
    }
    free(grading.students);
    exam_free(&grading.exam);
    return status;
}

const ToolCommand GRADE_COMMAND = {
    .name = "grade",
    .summary = "run students' programs on cases built to catch the usual bugs",
    .help =
        "usage: mazetool grade --task TASK [--seed N] [--timeout SECONDS] [--format text|csv|gradescope]\n"
        "                      [-o FILE] [--keep FOLDER] [--force] [--class FOLDER] -- COMMAND [ARG...]\n"
        "\n"
        "  COMMAND runs once for each of 12 cases, with your rights. It reads the case from standard input,\n"
        "  and its answer is the rest of the last line that begins with \"Answer:\".\n"
        "  --task TASK        shortest, cheapest, within, count, descent, flood, carve or field\n"
        "  --seed N           the same seed makes the same cases; without it, they are new\n"
        "  --timeout SECONDS  the limit for each case: 5 unless given\n"
        "  --format F         text (the default), csv, or gradescope for its results.json\n"
        "  -o FILE            write the grades there; a name in .csv or .json sets the format\n"
        "  --keep FOLDER      write each failed case and its answer there, for the Lab to open\n"
        "  --force            let those replace files of another kind\n"
        "  --class FOLDER     grade each of its entries, whose path stands for {} in COMMAND\n"
        "\n"
        "example: mazetool grade --task shortest --class handed-in -o grades.csv -- python3 {}\n",
    .run = run,
};
