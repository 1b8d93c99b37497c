#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

void os_begin(int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* Keeps a later file from taking the number of a closed standard stream. Each is opened the
     * wrong way round, so that using it is still an error. */
    for (int file = OS_STDIN; file <= OS_STDERR; file++)
        if (fcntl(file, F_GETFD) < 0) open("/dev/null", file == OS_STDIN ? O_WRONLY : O_RDONLY);
}

int os_open(const char *path) { return open(path, O_RDONLY | O_CLOEXEC); }

int os_create_new(const char *path) {
    return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

ptrdiff_t os_read(int file, void *buffer, size_t capacity) {
    ssize_t count;
    do count = read(file, buffer, capacity);
    while (count < 0 && errno == EINTR);
    return count;
}

bool os_write(int file, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = write(file, (const char *)bytes + done, size - done);
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) done += (size_t)count;
    }
    return true;
}

bool os_close(int file) { return close(file) == 0; }

bool os_may_wait(int file) {
    struct stat about;
    return fstat(file, &about) != 0 || !S_ISREG(about.st_mode);
}

bool os_is_separator(char c) { return c == '/'; }

bool os_exists(const char *path) {
    struct stat about;
    return lstat(path, &about) == 0;
}

bool os_is_folder(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

bool os_make_folder(const char *path) { return mkdir(path, 0777) == 0; }
bool os_remove(const char *path) { return remove(path) == 0; }

bool os_replace(const char *temporary, const char *path) {
    struct stat old;
    if (stat(path, &old) == 0) chmod(temporary, old.st_mode & 0777);
    return rename(temporary, path) == 0;
}

/* Unlike realpath, this also follows a link to a file that is yet to be made. */
static bool follow_links(struct text *path) {
    enum { MOST_LINKS = 40, LONGEST_LINK = 4096 };
    char link[LONGEST_LINK];
    for (int links = 0; links <= MOST_LINKS; links++) {
        ssize_t length = readlink(path->bytes, link, sizeof link);
        if (length <= 0) return true;
        path->length = link[0] == '/' ? 0 : folder_length(path->bytes);
        text_add_bytes(path, link, (size_t)length);
    }
    errno = ELOOP;
    return false;
}

bool os_find_replaceable(const char *path, struct text *target) {
    struct stat about;
    if (stat(path, &about) == 0) {
        errno = S_ISDIR(about.st_mode) ? EISDIR : ENOTSUP;
        if (!S_ISREG(about.st_mode) || access(path, W_OK) != 0) return false;
    } else if (errno != ENOENT) {
        return false;
    }
    text_add(target, path);
    return follow_links(target);
}

static sigset_t signals_held_before;

void os_hold_interrupts(void) {
    static const int stops[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < COUNT_OF(stops); i++) sigaddset(&signals, stops[i]);
    pthread_sigmask(SIG_BLOCK, &signals, &signals_held_before);
}

void os_allow_interrupts(void) { pthread_sigmask(SIG_SETMASK, &signals_held_before, NULL); }

/* The shell has done it. */
void os_expand_wildcards(const char *word, struct text *paths) {
    text_add_bytes(paths, word, strlen(word) + 1);
}

bool os_is_terminal(int file) { return isatty(file); }

int os_terminal_width(void) {
    struct winsize size;
    return ioctl(OS_STDOUT, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool os_shows_colour(void) {
    const char *terminal = getenv("TERM");
    return isatty(OS_STDOUT) && !(terminal && strcmp(terminal, "dumb") == 0);
}

/* A locale's name is language_TERRITORY.codeset@modifier, and any part may be missing. */
static bool names_utf8(const char *locale) {
    const char *dot = strchr(locale, '.'), *codeset = dot ? dot + 1 : locale;
    size_t length = strcspn(codeset, "@");
    return (length == 5 && strncasecmp(codeset, "utf-8", length) == 0) ||
           (length == 4 && strncasecmp(codeset, "utf8", length) == 0);
}

bool os_shows_utf8(void) {
    static const char *const names[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *locale = getenv(names[i]);
        if (locale && *locale) return names_utf8(locale);
    }
    return false;
}

double os_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

uint64_t os_fresh_seed(void) {
    return (uint64_t)(os_seconds() * 1e9) ^ (uint64_t)getpid() << 20 ^ (uint64_t)time(NULL);
}
