/* A program and all that it started. On Linux this includes any that left its process group. */
#ifndef CLI_POSIX_PROCESS_TREE_H
#define CLI_POSIX_PROCESS_TREE_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

/* All zero on a system that does not say. */
struct usage {
    size_t bytes; /* resident */
    double cpu_seconds;
    bool wants_core; /* some thread is running, or waiting for a core or a disk */
};

/* Makes orphans of our children ours, so that they can be found. */
void tree_adopt_orphans(void);
/* For a child: asks for a signal when its parent dies. */
void tree_follow_parent(int signal_number);
bool tree_has_usage(void);
struct usage tree_usage(pid_t root);
/* Kills and reaps them all, and returns the wait status of `root`, with its peak usage. */
int tree_end(pid_t root, struct usage *peak);

#endif
