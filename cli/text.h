/* Memory and text for the command, where running out ends the program. */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include "text/text.h"

/* Zeroed memory. */
void *allocate(size_t count, size_t size);
/* Makes an array hold at least `wanted` items. */
void *enlarge(void *items, size_t *capacity, size_t wanted, size_t size);

#endif
