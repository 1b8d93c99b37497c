/* A priority queue for small whole keys that never fall below the last one taken. Equal keys leave
 * newest first, so that A* follows one of a grid's many tied routes to its end. */
#ifndef NM_BUCKET_QUEUE_H
#define NM_BUCKET_QUEUE_H

#include "support/list.h"

#include <stdbool.h>
#include <stdint.h>

struct bucket_entry {
    int32_t item;
    uint32_t next; /* one more than its place in `entries`, or 0 */
};

struct bucket_queue {
    LIST(uint32_t) heads;
    LIST(struct bucket_entry) entries;
    size_t key; /* of the last item taken */
};

static inline void bucket_clear(struct bucket_queue *queue) {
    queue->heads.count = queue->entries.count = queue->key = 0;
}

static inline bool bucket_push(struct bucket_queue *queue, size_t key, int32_t item) {
    while (queue->heads.count <= key)
        if (!LIST_PUSH(queue->heads, 0)) return false;
    if (!LIST_PUSH(queue->entries, ((struct bucket_entry){item, queue->heads.items[key]})))
        return false;
    queue->heads.items[key] = (uint32_t)queue->entries.count;
    return true;
}

static inline bool bucket_pop(struct bucket_queue *queue, int32_t *item) {
    while (queue->key < queue->heads.count && !queue->heads.items[queue->key]) queue->key++;
    if (queue->key == queue->heads.count) return false;
    struct bucket_entry entry = queue->entries.items[queue->heads.items[queue->key] - 1];
    queue->heads.items[queue->key] = entry.next;
    *item = entry.item;
    return true;
}

#endif
