/* A binary heap, for keys that may fall below the last one taken. A zeroed one is empty. */
#ifndef NM_HEAP_H
#define NM_HEAP_H

#include "support/list.h"

#include <stdbool.h>
#include <stdint.h>

/* What the priority queues hold. The least key leaves first; the rest is the user's. */
struct entry {
    int64_t key, value;
    int32_t item;
    uint32_t parent;
};

typedef LIST(struct entry) entry_heap;

/* Of equal keys, the greatest value leaves first. False if there is no memory. */
bool nm_heap_push(entry_heap *heap, struct entry entry);
/* False if it is empty. */
bool nm_heap_pop(entry_heap *heap, struct entry *entry);

#endif
