/* A job object holds the program and all it starts. Its three streams are files that delete
 * themselves, which saves the threads that Windows' pipes would need. */
#include "os/os.h"
#include "os/process.h"
#include "os/windows_scratch.h"
#include "os/windows_text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <psapi.h>

enum { WATCH_MILLISECONDS = 10, MOST_ERROR_FILE_BYTES = 1 << 28, ABORT_STATUS = 3 };

static HANDLE open_stream(void) {
    wchar_t path[LONGEST_PATH];
    new_scratch_path(path);
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return CreateFileW(path, GENERIC_READ | GENERIC_WRITE,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited,
                       CREATE_NEW, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
}

static size_t size_of(HANDLE file) {
    LARGE_INTEGER size;
    return GetFileSizeEx(file, &size) ? (size_t)size.QuadPart : 0;
}

static void read_back(HANDLE file, struct text *text, size_t most) {
    size_t size = size_of(file) < most ? size_of(file) : most;
    DWORD count = 0;
    text->length = 0;
    SetFilePointer(file, 0, NULL, FILE_BEGIN);
    ReadFile(file, text_room(text, size), (DWORD)size, &count, NULL);
    text->length = count;
    text_add(text, "");
}

/* Quotes each word so that the C runtime splits the line into the same words again. */
static wchar_t *command_line(const struct text *command) {
    struct text line = {0};
    const char *end = command->bytes + command->length;
    for (const char *at = command->bytes; at < end; at++) {
        text_add(&line, line.length ? " \"" : "\"");
        for (; *at; at++) {
            char after_backslashes = at[strspn(at, "\\")];
            if (after_backslashes == '"' || after_backslashes == '\0') text_add(&line, "\\");
            text_add_bytes(&line, at, 1);
        }
        text_add(&line, "\"");
    }
    wchar_t *wide = widen(line.bytes);
    text_free(&line);
    return wide;
}

/* A judge counts the pages that were used. The job's own count is of pages set aside, such as a
 * large array that is never touched, so it only stops what has run away. */
static size_t runaway_bytes(const struct run_request *request) {
    size_t least = (size_t)512 << 20;
    return request->memory_bytes > least ? request->memory_bytes : least;
}

static bool is_over_memory(const struct run_request *request, HANDLE job, HANDLE process) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION all = {0};
    PROCESS_MEMORY_COUNTERS own = {0};
    QueryInformationJobObject(job, JobObjectExtendedLimitInformation, &all, sizeof all, NULL);
    K32GetProcessMemoryInfo(process, &own, sizeof own);
    return own.PeakWorkingSetSize > request->memory_bytes ||
           all.PeakJobMemoryUsed > runaway_bytes(request);
}

static double seconds_in(FILETIME time) {
    return (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / 1e7;
}

static double idle_seconds(void) {
    FILETIME idle = {0}, kernel, user;
    GetSystemTimes(&idle, &kernel, &user);
    return seconds_in(idle);
}

static double cpu_seconds(HANDLE job, HANDLE process) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION all = {0};
    FILETIME created, ended, kernel = {0}, user = {0};
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &all, sizeof all, NULL);
    GetProcessTimes(process, &created, &ended, &kernel, &user);
    double of_all = (double)(all.TotalUserTime.QuadPart + all.TotalKernelTime.QuadPart) / 1e7;
    double own = seconds_in(kernel) + seconds_in(user);
    return of_all > own ? of_all : own;
}

/* A program is charged for the time that it had a core or could have had one. One that sleeps
 * while all cores are busy must still run out of time in the end. */
static double charge(double elapsed, double had_or_idle) {
    double used = had_or_idle > elapsed / 10 ? had_or_idle : elapsed / 10;
    return used < elapsed ? used : elapsed;
}

static enum ending watch(const struct run_request *request, HANDLE job, HANDLE process,
                         const HANDLE streams[3], struct run_result *result) {
    for (double began = os_seconds(), idle_before = idle_seconds();;) {
        bool ended = WaitForSingleObject(process, WATCH_MILLISECONDS) != WAIT_TIMEOUT;
        result->seconds =
            charge(os_seconds() - began, cpu_seconds(job, process) + idle_seconds() - idle_before);
        if (size_of(streams[OS_STDOUT]) > request->output_bytes ||
            size_of(streams[OS_STDERR]) > MOST_ERROR_FILE_BYTES)
            return ENDED_BY_OUTPUT;
        if (is_over_memory(request, job, process)) return ENDED_BY_MEMORY;
        if (ended) return ENDED_BY_EXIT;
        if (must_stop() || result->seconds >= request->seconds) return ENDED_BY_TIME;
    }
}

/* The older C runtimes end an abort with a plain status, so only their last words tell it from
 * `return 3`. */
static bool has_crashed(const struct run_result *result) {
    static const char *const last_words[] = {"Assertion", "terminate", "abnormal program"};
    for (size_t i = 0; result->code == ABORT_STATUS && i < COUNT_OF(last_words); i++)
        if (strstr(result->errors.bytes, last_words[i])) return true;
    return (DWORD)result->code >> 28 == 0xC;
}

static bool run_in_job(const struct run_request *request, HANDLE job, const HANDLE streams[3],
                       struct run_result *result) {
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = streams[OS_STDIN],
                            .hStdOutput = streams[OS_STDOUT],
                            .hStdError = streams[OS_STDERR]};
    PROCESS_INFORMATION child;
    wchar_t *line = command_line(request->command);
    wchar_t *folder = request->folder ? widen(request->folder) : NULL;
    bool started =
        CreateProcessW(NULL, line, NULL, NULL, TRUE, CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP,
                       NULL, folder, &startup, &child);
    errno = GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND
                ? ENOENT
                : ENOEXEC;
    free(line);
    free(folder);
    if (!started) return false;
    AssignProcessToJobObject(job, child.hProcess);
    ResumeThread(child.hThread);
    result->ending = watch(request, job, child.hProcess, streams, result);
    DWORD code = 0;
    GetExitCodeProcess(child.hProcess, &code);
    TerminateJobObject(job, 1);
    TerminateProcess(child.hProcess, 1);
    WaitForSingleObject(child.hProcess, INFINITE);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);

    result->code = (int)code;
    result->read_input = SetFilePointer(streams[OS_STDIN], 0, NULL, FILE_CURRENT) > 0;
    read_back(streams[OS_STDOUT], &result->output, request->output_bytes + 1);
    read_back(streams[OS_STDERR], &result->errors, MOST_ERROR_BYTES);
    if (result->ending == ENDED_BY_EXIT && has_crashed(result)) result->ending = ENDED_BY_CRASH;
    return true;
}

bool os_run(const struct run_request *request, struct run_result *result) {
    /* Windows would hand these to a shell. */
    errno = ENOEXEC;
    if (has_ending(request->command->bytes, ".bat") || has_ending(request->command->bytes, ".cmd"))
        return false;
    HANDLE streams[3], job = CreateJobObjectW(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                            JOB_OBJECT_LIMIT_JOB_MEMORY,
        .JobMemoryLimit = runaway_bytes(request) + runaway_bytes(request) / 2};
    bool ready = job && SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits,
                                                sizeof limits);
    for (int i = 0; i < 3; i++) ready &= (streams[i] = open_stream()) != INVALID_HANDLE_VALUE;
    DWORD written;
    errno = EIO;
    bool ran = ready &&
               WriteFile(streams[OS_STDIN], request->input->bytes, (DWORD)request->input->length,
                         &written, NULL) &&
               SetFilePointer(streams[OS_STDIN], 0, NULL, FILE_BEGIN) == 0 &&
               run_in_job(request, job, streams, result);
    for (int i = 0; i < 3; i++) CloseHandle(streams[i]);
    if (job) CloseHandle(job);
    if (must_stop()) stop_now();
    return ran;
}

bool os_can_limit_memory(void) { return true; }

const char *os_crash_name(int code) {
    switch ((DWORD)code) {
    case ABORT_STATUS:
    case STATUS_STACK_BUFFER_OVERRUN: return "aborted, as by a failed assert";
    case EXCEPTION_ACCESS_VIOLATION: return "access violation";
    case EXCEPTION_STACK_OVERFLOW: return "stack overflow";
    case EXCEPTION_INT_DIVIDE_BY_ZERO: return "division by zero";
    default: return "unhandled exception";
    }
}
