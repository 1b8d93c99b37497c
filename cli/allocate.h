/* Memory for the command, where running out ends the program. */
#ifndef CLI_ALLOCATE_H
#define CLI_ALLOCATE_H

#include <stddef.h>

/* What to call, never to return, when these or a text run out of memory. */
void on_out_of_memory(void (*stop)(void));
/* Zeroed memory. */
void *allocate(size_t count, size_t size);
/* Makes an array hold at least `wanted` items. */
void *enlarge(void *items, size_t *capacity, size_t wanted, size_t size);

#endif
