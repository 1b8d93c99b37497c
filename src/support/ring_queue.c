#include "support/ring_queue.h"

#include <stdlib.h>

enum { PLACES_A_SUMMARY = 64 * 64 };

static size_t summary_words(size_t size) { return (size - 1) / PLACES_A_SUMMARY + 1; }

static void empty(struct ring_queue *queue) {
    for (size_t i = 0; queue->waiting > 0 && i < summary_words(queue->size); i++)
        for (uint64_t *words = &queue->summary[i]; *words; *words &= *words - 1)
            queue->filled[64 * i + (size_t)lowest_bit(*words)] = 0;
    queue->waiting = queue->slots.count = 0;
    queue->first_free = RING_END;
}

bool nm_ring_begin(struct ring_queue *queue, int64_t first_key, int64_t spread) {
    INVARIANT(spread < WIDEST_RING);
    empty(queue);
    queue->key = first_key;
    queue->size = (size_t)2 << highest_bit((uint64_t)spread | 63);
    if (queue->size <= queue->capacity) return true;
    free(queue->filled);
    size_t words = queue->size / 64, summaries = summary_words(queue->size);
    queue->filled = calloc(words + summaries + queue->size / 2, sizeof *queue->filled);
    queue->capacity = queue->filled ? queue->size : 0;
    if (!queue->filled) return false;
    queue->summary = queue->filled + words;
    queue->heads = (uint32_t *)(queue->summary + summaries);
    return true;
}

size_t nm_ring_next_word(const struct ring_queue *queue, size_t place) {
    size_t word = place / 64, summary = word / 64;
    uint64_t words = queue->summary[summary] & ~UINT64_C(1) << word % 64;
    while (!words) {
        summary = (summary + 1) & (summary_words(queue->size) - 1);
        words = queue->summary[summary];
    }
    word = 64 * summary + (size_t)lowest_bit(words);
    return 64 * word + (size_t)lowest_bit(queue->filled[word]);
}

void nm_ring_free(struct ring_queue *queue) {
    free(queue->slots.items);
    free(queue->filled);
}
