#include "allocate.h"

#include "text/text.h"

#include <stdlib.h>

static void (*stop_program)(void);

void on_out_of_memory(void (*stop)(void)) {
    stop_program = stop;
    text_on_failure(stop);
}

static void *or_stop(void *memory) {
    if (memory) return memory;
    if (stop_program) stop_program();
    abort();
}

void *allocate(size_t count, size_t size) { return or_stop(calloc(count ? count : 1, size)); }

void *enlarge(void *items, size_t *capacity, size_t wanted, size_t size) {
    if (wanted <= *capacity) return items;
    *capacity = 2 * wanted;
    return or_stop(wanted < SIZE_MAX / 2 / size ? realloc(items, 2 * wanted * size) : NULL);
}
