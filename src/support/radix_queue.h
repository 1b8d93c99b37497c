/* A priority queue for keys that never fall below the last one taken, in memory that follows its
 * entries and not their keys. An entry waits at the level of the highest digit in which its key
 * differs from that last one, and moves down as the keys taken come closer. Equal keys mostly leave
 * newest first, so that A* follows one of a grid's many tied routes to its end. */
#ifndef NM_RADIX_QUEUE_H
#define NM_RADIX_QUEUE_H

#include "support/compiler.h"
#include "support/heap.h"

#include <string.h>

enum { RADIX_BITS = 6, RADIX = 1 << RADIX_BITS, RADIX_LEVELS = 11 };
#define RADIX_END UINT32_MAX

struct radix_slot {
    struct entry entry;
    uint32_t next;
};

struct radix_queue {
    LIST(struct radix_slot) slots;
    uint32_t first_free;
    uint64_t key;                  /* no entry has a lower one */
    uint64_t filled[RADIX_LEVELS]; /* a bit for each head that is in use */
    uint32_t heads[RADIX_LEVELS][RADIX];
};

/* To be called before the first use. */
static inline void radix_clear(struct radix_queue *queue) {
    queue->slots.count = 0;
    queue->first_free = RADIX_END;
    queue->key = 0;
    memset(queue->filled, 0, sizeof queue->filled);
}

/* Makes room for so many pushes. False if there is no memory. */
static inline bool radix_reserve(struct radix_queue *queue, size_t pushes) {
    return queue->slots.count + pushes < RADIX_END && LIST_RESERVE(queue->slots, pushes);
}

static ALWAYS_INLINE void radix_file(struct radix_queue *queue, uint32_t slot, uint64_t key) {
    unsigned level = (unsigned)highest_bit((key ^ queue->key) | 1) / RADIX_BITS;
    unsigned digit = (unsigned)(key >> level * RADIX_BITS) % RADIX;
    uint32_t *head = &queue->heads[level][digit];
    queue->slots.items[slot].next = queue->filled[level] >> digit & 1 ? *head : RADIX_END;
    queue->filled[level] |= UINT64_C(1) << digit;
    *head = slot;
}

static ALWAYS_INLINE void radix_push(struct radix_queue *queue, struct entry entry) {
    uint32_t slot = queue->first_free;
    if (slot == RADIX_END)
        slot = (uint32_t)queue->slots.count++;
    else
        queue->first_free = queue->slots.items[slot].next;
    queue->slots.items[slot].entry = entry;
    radix_file(queue, slot, (uint64_t)entry.key);
}

/* Spreads the lowest list over the levels below it. False if there is none. */
static inline bool radix_descend(struct radix_queue *queue) {
    int level = 1;
    while (!queue->filled[level])
        if (++level == RADIX_LEVELS) return false;
    uint32_t slot = queue->heads[level][lowest_bit(queue->filled[level])];
    queue->filled[level] &= queue->filled[level] - 1;
    struct radix_slot *slots = queue->slots.items;
    queue->key = (uint64_t)slots[slot].entry.key >> level * RADIX_BITS << level * RADIX_BITS;
    for (uint32_t next; slot != RADIX_END; slot = next) {
        next = slots[slot].next;
        radix_file(queue, slot, (uint64_t)slots[slot].entry.key);
    }
    return true;
}

/* False if it is empty. */
static ALWAYS_INLINE bool radix_pop(struct radix_queue *queue, struct entry *entry) {
    while (!queue->filled[0])
        if (!radix_descend(queue)) return false;
    int digit = lowest_bit(queue->filled[0]);
    uint32_t taken = queue->heads[0][digit];
    struct radix_slot *slot = &queue->slots.items[taken];
    *entry = slot->entry;
    queue->heads[0][digit] = slot->next;
    queue->filled[0] ^= (uint64_t)(slot->next == RADIX_END) << digit;
    slot->next = queue->first_free;
    queue->first_free = taken;
    return true;
}

/* Whether an entry is left with the key of the last one taken. */
static inline bool radix_has_tie(const struct radix_queue *queue, int64_t key) {
    return queue->filled[0] >> (uint64_t)key % RADIX & 1;
}

#endif
