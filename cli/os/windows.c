#include "os/os.h"
#include "os/windows_text.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

#include <shellapi.h>

wchar_t *widen(const char *string) {
    int size = MultiByteToWideChar(CP_UTF8, 0, string, -1, NULL, 0);
    wchar_t *wide = allocate((size_t)size, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, string, -1, wide, size);
    return wide;
}

char *narrow(const wchar_t *string) {
    int size = WideCharToMultiByte(CP_UTF8, 0, string, -1, NULL, 0, NULL, NULL);
    char *bytes = allocate((size_t)size, 1);
    WideCharToMultiByte(CP_UTF8, 0, string, -1, bytes, size, NULL, NULL);
    return bytes;
}

/* NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime gives handles as integers */
static HANDLE handle_of(int file) { return (HANDLE)_get_osfhandle(file); }

void os_begin(int *argc, char ***argv) {
    /* A console stays in text mode, in which Ctrl-Z ends what is typed. */
    if (!os_is_terminal(OS_STDIN)) _setmode(OS_STDIN, _O_BINARY);
    _setmode(OS_STDOUT, _O_BINARY);
    _setmode(OS_STDERR, _O_BINARY);
    int count;
    wchar_t **arguments = CommandLineToArgvW(GetCommandLineW(), &count);
    if (!arguments) return;
    *argc = count;
    *argv = allocate((size_t)count + 1, sizeof **argv);
    for (int i = 0; i < count; i++) (*argv)[i] = narrow(arguments[i]);
    LocalFree(arguments);
}

static int open_as(const char *path, int flags) {
    wchar_t *wide = widen(path);
    int file = _wopen(wide, flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
    free(wide);
    if (file < 0 && errno == EACCES && os_is_folder(path)) errno = EISDIR;
    return file;
}

int os_open(const char *path) { return open_as(path, _O_RDONLY); }
int os_create_new(const char *path) { return open_as(path, _O_WRONLY | _O_CREAT | _O_EXCL); }

ptrdiff_t os_read(int file, void *buffer, size_t capacity) {
    return _read(file, buffer, (unsigned)capacity);
}

/* A console takes UTF-16 whatever its code page is. */
static bool write_console(int file, const void *bytes, size_t size) {
    struct text copy = {0};
    text_add_bytes(&copy, bytes, size);
    wchar_t *wide = widen(copy.bytes);
    DWORD written;
    bool done = WriteConsoleW(handle_of(file), wide, (DWORD)wcslen(wide), &written, NULL);
    free(wide);
    text_free(&copy);
    errno = EIO;
    return done;
}

bool os_write(int file, const void *bytes, size_t size) {
    enum { MOST_AT_ONCE = 1 << 20 };
    if (size > 0 && os_is_terminal(file)) return write_console(file, bytes, size);
    for (size_t done = 0; done < size;) {
        size_t part = size - done < MOST_AT_ONCE ? size - done : MOST_AT_ONCE;
        int count = _write(file, (const char *)bytes + done, (unsigned)part);
        if (count <= 0) return false;
        done += (size_t)count;
    }
    return true;
}

bool os_close(int file) { return _close(file) == 0; }
bool os_may_wait(int file) { return GetFileType(handle_of(file)) != FILE_TYPE_DISK; }

static DWORD attributes_of(const char *path) {
    wchar_t *wide = widen(path);
    DWORD attributes = GetFileAttributesW(wide);
    free(wide);
    return attributes;
}

bool os_is_separator(char c) { return c == '/' || c == '\\'; }
bool os_exists(const char *path) { return attributes_of(path) != INVALID_FILE_ATTRIBUTES; }

bool os_is_folder(const char *path) {
    return os_exists(path) && (attributes_of(path) & FILE_ATTRIBUTE_DIRECTORY);
}

static bool succeeds_on(int (*call)(const wchar_t *), const char *path) {
    wchar_t *wide = widen(path);
    bool done = call(wide) == 0;
    free(wide);
    return done;
}

bool os_make_folder(const char *path) { return succeeds_on(_wmkdir, path); }

bool os_remove(const char *path) {
    return succeeds_on(os_is_folder(path) ? _wrmdir : _wunlink, path);
}

bool os_replace(const char *temporary, const char *path) {
    wchar_t *from = widen(temporary), *to = widen(path);
    bool done = MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING);
    free(from);
    free(to);
    errno = EACCES;
    return done;
}

bool os_find_replaceable(const char *path, struct text *target) {
    text_add(target, path);
    errno = os_is_folder(path) ? EISDIR : EACCES;
    return !os_exists(path) ||
           !(attributes_of(path) & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY));
}

static SRWLOCK interrupt_lock = SRWLOCK_INIT;

/* Runs on a thread of its own. Once it returns, the next handler ends the program. */
static BOOL WINAPI wait_for_turn(DWORD event) {
    (void)event;
    AcquireSRWLockExclusive(&interrupt_lock);
    ReleaseSRWLockExclusive(&interrupt_lock);
    return FALSE;
}

void os_hold_interrupts(void) {
    AcquireSRWLockExclusive(&interrupt_lock);
    SetConsoleCtrlHandler(wait_for_turn, TRUE);
}

void os_allow_interrupts(void) {
    ReleaseSRWLockExclusive(&interrupt_lock);
    SetConsoleCtrlHandler(wait_for_turn, FALSE);
}

void os_expand_wildcards(const char *word, struct text *paths) {
    size_t before = paths->length;
    size_t folder = folder_length(word);
    if (!folder && word[0] && word[1] == ':') folder = 2; /* as in C:*.in */
    wchar_t *pattern = widen(word);
    WIN32_FIND_DATAW found;
    HANDLE search = strpbrk(word + folder, "*?") ? FindFirstFileW(pattern, &found) : NULL;
    free(pattern);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the system's own constant */
    if (search && search != INVALID_HANDLE_VALUE) {
        do {
            if (found.cFileName[0] == L'.' && word[folder] != '.') continue;
            char *name = narrow(found.cFileName);
            text_add_bytes(paths, word, folder);
            text_add_bytes(paths, name, strlen(name) + 1);
            free(name);
        } while (FindNextFileW(search, &found));
        FindClose(search);
    }
    if (paths->length == before) text_add_bytes(paths, word, strlen(word) + 1);
}

bool os_is_terminal(int file) {
    DWORD mode;
    return GetConsoleMode(handle_of(file), &mode);
}

int os_terminal_width(void) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(handle_of(OS_STDOUT), &screen)) return 0;
    return screen.srWindow.Right - screen.srWindow.Left + 1;
}

bool os_shows_colour(void) {
    DWORD mode;
    return GetConsoleMode(handle_of(OS_STDOUT), &mode) &&
           SetConsoleMode(handle_of(OS_STDOUT), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* Under East Asian code pages, arrows and blocks are two columns wide and would skew the maze. */
bool os_shows_utf8(void) { return os_is_terminal(OS_STDOUT) && GetConsoleOutputCP() == CP_UTF8; }

double os_seconds(void) {
    LARGE_INTEGER ticks, rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return (double)ticks.QuadPart / (double)rate.QuadPart;
}

uint64_t os_fresh_seed(void) {
    return (uint64_t)(os_seconds() * 1e9) ^ (uint64_t)GetCurrentProcessId() << 20;
}
