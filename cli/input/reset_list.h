/* The file of --resets. It may be stdin, so it is read once for all mazes. */
#ifndef CLI_RESET_LIST_H
#define CLI_RESET_LIST_H

#include "nightmare.h"
#include "text/text.h"

struct listed_reset {
    union {
        nm_point cell;
        size_t metres; /* where x is in the list's text; y follows it */
    };
    int64_t line, column;
};

struct reset_list {
    const char *name; /* NULL until it is read */
    bool in_metres;
    struct listed_reset *items;
    size_t count, capacity;
    struct text text;
};

/* Fills a zeroed list, and leaves one that is filled. False after a message. */
bool load_reset_list(struct reset_list *list, const char *path, bool in_metres);
void free_reset_list(struct reset_list *list);

#endif
