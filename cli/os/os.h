/* All that the program asks of the operating system, apart from running others (process.h). Paths
 * are UTF-8. A call that fails sets errno. */
#ifndef CLI_OS_H
#define CLI_OS_H

#include "allocate.h"
#include "text/text.h"

enum { OS_STDIN, OS_STDOUT, OS_STDERR };

/* Makes the standard streams binary and the arguments UTF-8, and turns fatal signals about failed
 * writes into errors. */
void os_begin(int *argc, char ***argv);

/* These return a descriptor, or -1. */
int os_open(const char *path);
int os_create_new(const char *path);
ptrdiff_t os_read(int file, void *buffer, size_t capacity);
bool os_write(int file, const void *bytes, size_t size);
bool os_close(int file);
/* False for a file on disk, true for a pipe or a terminal. */
bool os_may_wait(int file);

bool os_is_separator(char c);

/* How much of a path comes before the file's own name. */
static inline size_t folder_length(const char *path) {
    size_t length = 0;
    for (size_t i = 0; path[i]; i++)
        if (os_is_separator(path[i])) length = i + 1;
    return length;
}

/* Adds the paths that a word of the command line stands for, each with its zero byte: the word
 * itself, unless it has wildcards that match and the system leaves those to programs. */
void os_expand_wildcards(const char *word, struct text *paths);
bool os_exists(const char *path);
bool os_is_folder(const char *path);
bool os_make_folder(const char *path);
bool os_remove(const char *path);
/* Puts `temporary` in the place of `path` in one step, with the permissions that `path` had. */
bool os_replace(const char *temporary, const char *path);
/* The file that `path` leads to, through any links. False if there is one that may not be replaced:
 * one that is read-only, or not a plain file. */
bool os_find_replaceable(const char *path, struct text *target);
/* Between these two calls, Ctrl-C and other requests to stop wait their turn. */
void os_hold_interrupts(void);
void os_allow_interrupts(void);

bool os_is_terminal(int file);
/* Of stdout, or 0 if that is unknown. */
int os_terminal_width(void);
bool os_shows_colour(void);
bool os_shows_utf8(void);

double os_seconds(void);
uint64_t os_fresh_seed(void);

#endif
