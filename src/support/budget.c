#include "support/budget.h"

#include <stdlib.h>

/* A block begins with its charge, in a header that keeps the rest aligned. */
enum { HEADER = 16, OVERHEAD = HEADER + 16 };

void *nm_take(struct budget *budget, size_t count, size_t size) {
    size_t left = budget_left(budget);
    if (left < OVERHEAD || count > (left - OVERHEAD) / size) return NULL;
    size_t *block = calloc(1, HEADER + count * size);
    if (!block) {
        budget->starved = true;
        return NULL;
    }
    budget->used += *block = OVERHEAD + count * size;
    return (char *)block + HEADER;
}

void nm_give_back(struct budget *budget, const void *memory) {
    if (!memory) return;
    size_t *block = (void *)((char *)memory - HEADER);
    budget->used -= *block;
    free(block);
}
