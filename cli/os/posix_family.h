/* A program and all that it started. On Linux this includes any that left its process group. */
#ifndef CLI_POSIX_FAMILY_H
#define CLI_POSIX_FAMILY_H

#include <stddef.h>
#include <sys/types.h>

/* Makes orphans of our children ours, so that they can be found. */
void family_adopt_orphans(void);
/* For a child, just before exec. */
void family_found(size_t memory_bytes);
/* Resident memory, or 0 where family_found has set a limit instead. */
size_t family_memory(void);
/* Kills and reaps them all, and returns the wait status of `head`. */
int family_end(pid_t head);

#endif
