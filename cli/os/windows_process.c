/* A job object holds the program and all it starts. Its three streams are files that delete
 * themselves, which saves the threads that Windows' pipes would need. */
#include "os/os.h"
#include "os/process.h"
#include "os/windows_text.h"
#include "output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { WATCH_MILLISECONDS = 10, LONGEST_PATH = 2 * MAX_PATH, MOST_ERROR_FILE_BYTES = 1 << 28 };

static char *scratch;
static wchar_t wide_scratch[LONGEST_PATH];
static volatile LONG interrupted;

/* NOLINTNEXTLINE(misc-no-recursion): LONGEST_PATH limits the depth */
static void remove_tree(const wchar_t *folder) {
    wchar_t path[LONGEST_PATH];
    WIN32_FIND_DATAW entry;
    if (swprintf(path, LONGEST_PATH, L"%ls\\*", folder) < 0) return;
    HANDLE search = FindFirstFileW(path, &entry);
    for (BOOL more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileW(search, &entry)) {
        if (!wcscmp(entry.cFileName, L".") || !wcscmp(entry.cFileName, L"..")) continue;
        if (swprintf(path, LONGEST_PATH, L"%ls\\%ls", folder, entry.cFileName) < 0) continue;
        if (DeleteFileW(path) || RemoveDirectoryW(path)) continue;
        if (!(entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)) remove_tree(path);
    }
    FindClose(search);
    RemoveDirectoryW(folder);
}

/* A program's file stays locked for a moment after it has ended. */
static void clean_up(void) {
    for (int tries = 0; tries < 50; tries++) {
        remove_tree(wide_scratch);
        if (GetFileAttributesW(wide_scratch) == INVALID_FILE_ATTRIBUTES) return;
        Sleep(20);
    }
}

/* Runs on a thread of its own, and waits because Windows may end the process when it returns. */
static BOOL WINAPI on_interrupt(DWORD event) {
    (void)event;
    InterlockedExchange(&interrupted, 1);
    Sleep(3000);
    return TRUE;
}

const char *os_begin_runs(void) {
    wchar_t base[MAX_PATH + 1];
    errno = EACCES;
    if (!GetTempPathW(MAX_PATH + 1, base)) return NULL;
    swprintf(wide_scratch, LONGEST_PATH, L"%lsnightmare-%08x", base, (unsigned)os_fresh_seed());
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    if (!CreateDirectoryW(wide_scratch, NULL)) return NULL;
    atexit(clean_up);
    SetEnvironmentVariableW(L"TMP", wide_scratch);
    SetEnvironmentVariableW(L"TEMP", wide_scratch);
    /* Inherited, so that a crash opens no dialog. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    return scratch = narrow(wide_scratch);
}

static HANDLE open_stream(void) {
    static unsigned serial;
    wchar_t path[LONGEST_PATH];
    swprintf(path, LONGEST_PATH, L"%ls\\stream-%u", wide_scratch, serial++);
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
static wchar_t *command_line(char *const *command) {
    struct text line = {0};
    for (; *command; command++) {
        text_add(&line, line.length ? " \"" : "\"");
        for (const char *at = *command; *at; at++) {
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

static size_t peak_memory(HANDLE job) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION use = {0};
    QueryInformationJobObject(job, JobObjectExtendedLimitInformation, &use, sizeof use, NULL);
    return use.PeakJobMemoryUsed;
}

static enum ending watch(const struct run_request *request, HANDLE job, HANDLE process,
                         const HANDLE streams[3], struct run_result *result) {
    for (double began = os_seconds();;) {
        bool ended = WaitForSingleObject(process, WATCH_MILLISECONDS) != WAIT_TIMEOUT;
        result->seconds = os_seconds() - began;
        if (size_of(streams[OS_STDOUT]) > request->output_bytes ||
            size_of(streams[OS_STDERR]) > MOST_ERROR_FILE_BYTES)
            return ENDED_BY_OUTPUT;
        if (peak_memory(job) > request->memory_bytes) return ENDED_BY_MEMORY;
        if (ended) return ENDED_BY_EXIT;
        if (interrupted || result->seconds >= request->seconds) return ENDED_BY_TIME;
    }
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
    bool started =
        CreateProcessW(NULL, line, NULL, NULL, TRUE, CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP,
                       NULL, NULL, &startup, &child);
    errno = GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND
                ? ENOENT
                : ENOEXEC;
    free(line);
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
    bool is_exception = code >> 28 == 0xC;
    if (result->ending == ENDED_BY_EXIT && is_exception) result->ending = ENDED_BY_CRASH;
    read_back(streams[OS_STDOUT], &result->output, request->output_bytes + 1);
    read_back(streams[OS_STDERR], &result->errors, MOST_ERROR_BYTES);
    return true;
}

bool os_run(const struct run_request *request, struct run_result *result) {
    /* Windows would hand these to a shell. */
    errno = ENOEXEC;
    if (has_ending(request->command[0], ".bat") || has_ending(request->command[0], ".cmd"))
        return false;
    HANDLE streams[3], job = CreateJobObjectW(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                            JOB_OBJECT_LIMIT_JOB_MEMORY,
        .JobMemoryLimit = request->memory_bytes + request->memory_bytes / 2};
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
    if (interrupted) {
        flush_results();
        exit((int)STATUS_CONTROL_C_EXIT);
    }
    return ran;
}

const char *os_crash_name(int code) {
    switch ((DWORD)code) {
    case EXCEPTION_ACCESS_VIOLATION: return "access violation";
    case EXCEPTION_STACK_OVERFLOW: return "stack overflow";
    case EXCEPTION_INT_DIVIDE_BY_ZERO: return "division by zero";
    default: return "unhandled exception";
    }
}
