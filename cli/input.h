/* Files as the library's readers, with their messages on stderr. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "options.h"

struct input {
    const char *name;
    int file, read_error;
    bool may_wait, needs_start;
    nm_reader *reader;
    /* Called before a read that may wait, so that answers in hand go out first. */
    void (*before_wait)(void *context);
    void *context;
};

/* A path of - is stdin. `expected` is said on stderr if that is a terminal. These return false
 * after a message, and close_input follows either way. */
bool open_file(struct input *input, const char *path, const char *expected);
bool open_input(struct input *input, const char *path, const char *expected);
bool open_mazes(struct input *input, const char *path, const struct options *options);
void close_input(struct input *input);
/* True for NM_OK and NM_END. Otherwise reports the reader's error. */
bool check_read(const struct input *input, nm_status status);

#endif
