#ifdef _WIN32
#include <windows.h>
#else
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#endif
#ifdef __linux__
#include <sched.h>
#include <sys/prctl.h>
#endif

#include "system/process.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

enum { CHUNK = 1 << 16 };

typedef enum { CHANNEL_INPUT, CHANNEL_OUTPUT, CHANNEL_ERRORS, CHANNEL_COUNT } Channel;

/* Keeps what the program printed, until that is too much. */
static void take(Run *run, Channel channel, char *bytes, int32_t size)
{
    for (int32_t i = 0; i < size; i++) {
        bytes[i] = (char)(bytes[i] == '\0' ? ' ' : bytes[i]);
    }
    run->printed += size;
    if (run->printed > PROCESS_MAX_OUTPUT_MIB << 20) {
        run->end = RUN_FLOODED;
    } else if (channel == CHANNEL_ERRORS) {
        const int32_t added = min_int(size, PROCESS_ERROR_TAIL - 1);
        const int32_t had = (int32_t)strlen(run->errors);
        const int32_t kept = min_int(had, PROCESS_ERROR_TAIL - 1 - added);
        memmove(run->errors, run->errors + had - kept, (size_t)kept);
        memcpy(run->errors + kept, bytes + size - added, (size_t)added);
        run->errors[kept + added] = '\0';
    } else {
        char *output = array_reserve(run->output, &run->capacity, run->size + size + 1, 1);
        if (output == NULL) {
            run->end = RUN_FLOODED;
            return;
        }
        run->output = output;
        memcpy(output + run->size, bytes, (size_t)size);
        run->size += size;
        output[run->size] = '\0';
    }
}

#ifdef _WIN32

/* The program runs in a job object, which all that it starts belongs to as well. Windows ends a job when its
 * last handle closes, so also when this program dies. */

enum { LINE_CAPACITY = 32767, PIPE_BYTES = 1 << 20, LOOK_MS = 5 };

/* Quotes the words so that the C library's start-up code parts them again. False if they are too long. */
static bool join_words(char *const *command, wchar_t wide[LINE_CAPACITY])
{
    char line[LINE_CAPACITY];
    size_t size = 0;
    for (; *command != NULL; command++) {
        if (size + 2 * strlen(*command) + sizeof "\"\" " > sizeof line) {
            SetLastError(ERROR_FILENAME_EXCED_RANGE);
            return false;
        }
        const bool quoted = **command == '\0' || strpbrk(*command, " \t\"") != NULL;
        line[size] = '"';
        size += quoted;
        for (const char *at = *command; *at != '\0'; at++) {
            const char after_slashes = at[strspn(at, "\\")];
            if (quoted && (after_slashes == '"' || after_slashes == '\0')) {
                line[size++] = '\\';
            }
            line[size++] = *at;
        }
        line[size] = '"';
        size += quoted;
        line[size++] = command[1] != NULL ? ' ' : '\0';
    }
    return MultiByteToWideChar(CP_UTF8, 0, line, (int)size, wide, LINE_CAPACITY) != 0;
}

/* The program's handle, or NULL. One starts at a time, so that none inherits another's pipes. */
static HANDLE start(Run *run, char *const *command, const char *input, HANDLE job, HANDLE ours[CHANNEL_COUNT])
{
    static SRWLOCK starting = SRWLOCK_INIT;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    HANDLE theirs[CHANNEL_COUNT] = {0};
    PROCESS_INFORMATION program = {0};
    wchar_t line[LINE_CAPACITY];
    DWORD written = 0;
    AcquireSRWLockExclusive(&starting);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); /* inherited: a crash opens no box */
    bool good = SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    for (Channel i = 0; good && i < CHANNEL_COUNT; i++) {
        good = (i == CHANNEL_INPUT ? CreatePipe(&theirs[i], &ours[i], NULL, PIPE_BYTES)
                                   : CreatePipe(&ours[i], &theirs[i], NULL, PIPE_BYTES)) &&
               SetHandleInformation(theirs[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    STARTUPINFOW streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = theirs[CHANNEL_INPUT],
                            .hStdOutput = theirs[CHANNEL_OUTPUT],
                            .hStdError = theirs[CHANNEL_ERRORS]};
    good = good && WriteFile(ours[CHANNEL_INPUT], input, (DWORD)strlen(input), &written, NULL) &&
           join_words(command, line) &&
           CreateProcessW(NULL, line, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL, &streams, &program) &&
           AssignProcessToJobObject(job, program.hProcess) && ResumeThread(program.hThread) != (DWORD)-1;
    if (!good) {
        const DWORD error = GetLastError();
        run->end = RUN_NOT_STARTED;
        run->cause = error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND
                         ? message_of("No such file or directory")
                     : error == ERROR_BAD_EXE_FORMAT ? message_of("it is no program")
                                                     : message_of("Windows error %lu", error);
        TerminateProcess(program.hProcess, 1);
        CloseHandle(program.hProcess);
    }
    for (Channel i = 0; i < CHANNEL_COUNT; i++) {
        CloseHandle(theirs[i]);
    }
    ReleaseSRWLockExclusive(&starting);
    CloseHandle(program.hThread);
    CloseHandle(ours[CHANNEL_INPUT]);
    return good ? program.hProcess : NULL;
}

/* False if nothing was ready. A pipe cannot be waited on, so the caller comes back. */
static bool take_ready(Run *run, HANDLE ours[CHANNEL_COUNT])
{
    const int32_t before = run->printed;
    for (Channel i = CHANNEL_OUTPUT; i < CHANNEL_COUNT; i++) {
        char bytes[CHUNK];
        DWORD size = 0;
        if (PeekNamedPipe(ours[i], NULL, 0, NULL, &size, NULL) && size > 0 &&
            ReadFile(ours[i], bytes, size < CHUNK ? size : CHUNK, &size, NULL)) {
            take(run, i, bytes, (int32_t)size);
        }
    }
    return run->printed > before;
}

void process_run(Run *run, char *const *command, const char *input, int32_t milliseconds)
{
    *run = (Run){.end = RUN_SUCCEEDED};
    HANDLE ours[CHANNEL_COUNT] = {0};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    HANDLE program = start(run, command, input, job, ours);
    const ULONGLONG due = GetTickCount64() + (ULONGLONG)milliseconds;
    while (run->end == RUN_SUCCEEDED &&
           WaitForSingleObject(program, take_ready(run, ours) ? 0 : LOOK_MS) == WAIT_TIMEOUT) {
        run->end = GetTickCount64() >= due ? RUN_TIMED_OUT : run->end;
    }
    TerminateJobObject(job, 1);
    WaitForSingleObject(program, INFINITE);
    while (run->end == RUN_SUCCEEDED && take_ready(run, ours)) {
    }
    DWORD status = 0;
    if (run->end == RUN_SUCCEEDED && GetExitCodeProcess(program, &status) && status != 0) {
        run->end = RUN_FAILED;
        run->cause = status == EXCEPTION_ACCESS_VIOLATION ? message_of("access violation")
                     : status == EXCEPTION_STACK_OVERFLOW ? message_of("stack overflow")
                                                          : message_of("exit status %ld", (long)status);
    }
    CloseHandle(ours[CHANNEL_OUTPUT]);
    CloseHandle(ours[CHANNEL_ERRORS]);
    CloseHandle(program);
    CloseHandle(job);
}

int32_t process_cores(void)
{
    SYSTEM_INFO about;
    GetSystemInfo(&about);
    return (int32_t)about.dwNumberOfProcessors;
}

#else

/* Between this process and the program stands a keeper: a fork in a session of its own, which Ctrl+C does not
 * reach. It waits until the program ends or its line to this process closes, as it does at a limit and when
 * this process dies. Then it kills what is left, and reports on the line. */

#ifndef __linux__
extern char **environ;
#endif

/* The line takes the place after the standard streams. */
enum { LINE = CHANNEL_COUNT, END_COUNT, DECIMAL = 10 };

typedef struct {
    int error;  /* why the program did not start, or 0 */
    int status; /* from waitpid */
} Report;

/* Linux hands the keeper every orphan, even one that has left the process group. Killing those makes orphans
 * of their children in turn, so this is repeated until it is false. */
static bool kill_orphans(void)
{
    char list[CHUNK];
    const int file = open("/proc/thread-self/children", O_RDONLY);
    const ssize_t size = file >= 0 ? read(file, list, sizeof list - 1) : 0;
    close(file);
    list[size > 0 ? size : 0] = '\0';
    bool killed = false;
    for (char *at = list; strchr(at, ' ') != NULL; at++) {
        const pid_t orphan = (pid_t)strtol(at, &at, DECIMAL);
        if (orphan > 1 && kill(orphan, SIGKILL) == 0) {
            kill(-orphan, SIGKILL);
            killed = waitpid(orphan, NULL, 0) == orphan || killed;
        }
    }
    return killed;
}

static void wake(int signal_number)
{
    (void)signal_number;
}

/* Leaves the program unreaped, so that its number cannot pass to another process before it is killed. */
static void await_program_or_line(pid_t program, const sigset_t *unblocked)
{
    siginfo_t ended = {0};
    fd_set line;
    do {
        FD_ZERO(&line);
        FD_SET(LINE, &line);
    } while (waitid(P_PID, (id_t)program, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == 0 &&
             pselect(LINE + 1, &line, NULL, NULL, NULL, unblocked) < 0);
}

static _Noreturn void be_keeper(char *const *command, const int theirs[END_COUNT])
{
    setsid();
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    for (int i = 0; i < END_COUNT; i++) {
        dup2(theirs[i], i);
    }
    fcntl(LINE, F_SETFD, FD_CLOEXEC);
    sigset_t blocked;
    sigset_t unblocked;
    sigfillset(&blocked);
    sigemptyset(&unblocked);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);

    posix_spawnattr_t own_group;
    posix_spawnattr_init(&own_group);
    posix_spawnattr_setsigmask(&own_group, &unblocked);
    posix_spawnattr_setflags(&own_group, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    pid_t program = 0;
    Report report = {.error = posix_spawnp(&program, command[0], NULL, &own_group, command, environ)};
    if (report.error == 0) {
        sigdelset(&blocked, SIGCHLD);
        await_program_or_line(program, &blocked);
        kill(-program, SIGKILL);
        kill(program, SIGKILL);
        waitpid(program, &report.status, 0);
        while (kill_orphans()) {
        }
    }
    _exit(write(LINE, &report, sizeof report) != sizeof report);
}

/* A copy that no program inherits, and that the keeper's dup2 does not overwrite. */
static int set_apart(int descriptor)
{
    const int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, END_COUNT);
    close(descriptor);
    return copy;
}

/* The keeper's number, or -1. One starts at a time, so that none inherits the far end of another's pipes. */
static pid_t start(Run *run, char *const *command, const char *input, int ours[END_COUNT])
{
    static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
    int theirs[END_COUNT] = {-1, -1, -1, -1};
    bool good = true;
    pthread_mutex_lock(&starting);
    for (int i = 0; good && i < END_COUNT; i++) {
        int ends[2];
        good = (i == LINE ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends) : pipe(ends)) == 0;
        ours[i] = good ? set_apart(ends[i == CHANNEL_INPUT]) : -1;
        theirs[i] = good ? set_apart(ends[i != CHANNEL_INPUT]) : -1;
        good = ours[i] >= 0 && theirs[i] >= 0;
    }
    good = good && write(ours[CHANNEL_INPUT], input, strlen(input)) >= 0;
    close(ours[CHANNEL_INPUT]);
    const pid_t keeper = good ? fork() : -1;
    if (keeper == 0) {
        close(ours[LINE]);
        be_keeper(command, theirs);
    }
    if (keeper < 0) {
        run->end = RUN_NOT_STARTED;
        run->cause = message_of("%s", strerror(errno));
    }
    for (int i = 0; i < END_COUNT; i++) {
        close(theirs[i]);
    }
    pthread_mutex_unlock(&starting);
    return keeper;
}

static int64_t steady_ms(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Takes output until the keeper has reported and no more is ready, or a limit is passed. */
static void listen_to(Run *run, const int ours[END_COUNT], int32_t milliseconds)
{
    struct pollfd ends[END_COUNT];
    for (int i = 0; i < END_COUNT; i++) {
        ends[i] = (struct pollfd){.fd = i == CHANNEL_INPUT ? -1 : ours[i], .events = POLLIN};
    }
    const int64_t due = steady_ms() + milliseconds;
    while (run->end == RUN_SUCCEEDED) {
        const int32_t left = (int32_t)(due - steady_ms());
        const int ready = poll(ends, END_COUNT, max_int(left, 0));
        const bool reported = ready > 0 && ends[LINE].revents != 0;
        if (reported && ready == 1) {
            return;
        }
        run->end = !reported && left <= 0 ? RUN_TIMED_OUT : run->end;
        for (Channel i = CHANNEL_OUTPUT; ready > 0 && i < CHANNEL_COUNT; i++) {
            char bytes[CHUNK];
            const ssize_t size = ends[i].revents != 0 ? read(ends[i].fd, bytes, sizeof bytes) : 0;
            if (size > 0) {
                take(run, i, bytes, (int32_t)size);
            } else if (ends[i].revents != 0) {
                ends[i].fd = -1;
            }
        }
    }
}

void process_run(Run *run, char *const *command, const char *input, int32_t milliseconds)
{
    *run = (Run){.end = RUN_SUCCEEDED};
    int ours[END_COUNT] = {-1, -1, -1, -1};
    const pid_t keeper = start(run, command, input, ours);
    Report report = {0};
    if (keeper > 0) {
        listen_to(run, ours, milliseconds);
        shutdown(ours[LINE], SHUT_WR);
        const bool reported = read(ours[LINE], &report, sizeof report) == sizeof report;
        waitpid(keeper, reported ? NULL : &report.status, 0);
    }
    for (int i = CHANNEL_OUTPUT; i < END_COUNT; i++) {
        close(ours[i]);
    }
    if (report.error != 0) {
        run->end = RUN_NOT_STARTED;
        run->cause = message_of("%s", strerror(report.error));
    } else if (run->end == RUN_SUCCEEDED && report.status != 0) {
        run->end = RUN_FAILED;
        run->cause = WIFEXITED(report.status) ? message_of("exit status %d", WEXITSTATUS(report.status))
                                              : message_of("%s", strsignal(WTERMSIG(report.status)));
    }
}

int32_t process_cores(void)
{
#ifdef __linux__ /* a container may have only some of the machine's */
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return max_int(1, (int32_t)sysconf(_SC_NPROCESSORS_ONLN));
}

#endif
