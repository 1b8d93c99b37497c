#include "support/heap.h"

static bool precedes(const struct entry *a, const struct entry *b) {
    return a->key < b->key || (a->key == b->key && a->value > b->value);
}

bool nm_heap_push(entry_heap *heap, struct entry entry) {
    if (!LIST_RESERVE(*heap, 1)) return false;
    size_t at = heap->count++;
    for (; at > 0 && precedes(&entry, &heap->items[(at - 1) / 2]); at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = entry;
    return true;
}

bool nm_heap_pop(entry_heap *heap, struct entry *entry) {
    if (heap->count == 0) return false;
    struct entry *items = heap->items, last = items[--heap->count];
    *entry = items[0];
    size_t at = 0;
    for (size_t child; (child = 2 * at + 1) < heap->count; at = child) {
        child += child + 1 < heap->count && precedes(&items[child + 1], &items[child]);
        if (!precedes(&items[child], &last)) break;
        items[at] = items[child];
    }
    items[at] = last;
    return true;
}
