/* A priority queue for keys that never fall below the last one taken, nor rise more than a known
 * spread above it: a ring with a list for each key. Equal keys leave newest first, so that A*
 * follows one of a grid's many tied routes to its end. A zeroed one is ready for nm_ring_begin. */
#ifndef NM_RING_QUEUE_H
#define NM_RING_QUEUE_H

#include "support/compiler.h"
#include "support/heap.h"

enum { WIDEST_RING = 1 << 20 };
#define RING_END UINT32_MAX

struct ring_slot {
    int64_t value;
    int32_t item;
    uint32_t parent, next;
};

struct ring_queue {
    LIST(struct ring_slot) slots;
    uint32_t first_free;
    size_t waiting;
    int64_t key; /* no entry has a lower one */

    size_t size, capacity; /* of the ring: powers of 2 */
    uint64_t *filled;      /* a bit for each head that is in use; the start of one allocation */
    uint64_t *summary;     /* a bit for each word of those that is not 0 */
    uint32_t *heads;
};

/* Empties it, for keys from `first_key` on. The spread must be below WIDEST_RING. This and the next
 * return false if there is no memory. */
bool nm_ring_begin(struct ring_queue *queue, int64_t first_key, int64_t spread);

/* Makes room for so many pushes. */
static inline bool ring_reserve(struct ring_queue *queue, size_t pushes) {
    return queue->slots.count + pushes < RING_END && LIST_RESERVE(queue->slots, pushes);
}

void nm_ring_free(struct ring_queue *queue);
/* The first place in use, going round from the word after the one that holds `place`. */
size_t nm_ring_next_word(const struct ring_queue *queue, size_t place);

static ALWAYS_INLINE void ring_push(struct ring_queue *queue, struct entry entry) {
    INVARIANT(entry.key >= queue->key && (uint64_t)(entry.key - queue->key) < queue->size);
    size_t place = (size_t)entry.key & (queue->size - 1), word = place / 64;
    uint32_t slot = queue->first_free;
    if (slot == RING_END)
        slot = (uint32_t)queue->slots.count++;
    else
        queue->first_free = queue->slots.items[slot].next;
    uint32_t next = queue->heads[place] | (uint32_t)((queue->filled[word] >> place % 64 & 1) - 1);
    queue->slots.items[slot] = (struct ring_slot){entry.value, entry.item, entry.parent, next};
    queue->heads[place] = slot;
    queue->filled[word] |= UINT64_C(1) << place % 64;
    queue->summary[word / 64] |= UINT64_C(1) << word % 64;
    queue->waiting++;
}

/* False if it is empty. */
static ALWAYS_INLINE bool ring_pop(struct ring_queue *queue, struct entry *entry) {
    if (queue->waiting == 0) return false;
    size_t last = (size_t)queue->key & (queue->size - 1);
    uint64_t ahead = queue->filled[last / 64] >> last % 64;
    size_t place = ahead ? last + (size_t)lowest_bit(ahead) : nm_ring_next_word(queue, last);
    size_t word = place / 64;
    queue->key += (int64_t)((place - last) & (queue->size - 1));

    uint32_t taken = queue->heads[place];
    struct ring_slot *slot = &queue->slots.items[taken];
    *entry = (struct entry){queue->key, slot->value, slot->item, slot->parent};
    queue->heads[place] = slot->next;
    queue->filled[word] ^= (uint64_t)(slot->next == RING_END) << place % 64;
    queue->summary[word / 64] ^= (uint64_t)(queue->filled[word] == 0) << word % 64;
    slot->next = queue->first_free;
    queue->first_free = taken;
    queue->waiting--;
    return true;
}

#endif
