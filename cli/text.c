#include "text.h"

#include "output.h"

#include <stdlib.h>

__attribute__((constructor)) static void stop_when_text_fails(void) {
    text_on_failure(die_of_memory);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory) die_of_memory();
    return memory;
}

void *enlarge(void *items, size_t *capacity, size_t wanted, size_t size) {
    if (wanted <= *capacity) return items;
    void *grown = wanted < SIZE_MAX / 2 / size ? realloc(items, 2 * wanted * size) : NULL;
    if (!grown) die_of_memory();
    *capacity = 2 * wanted;
    return grown;
}
