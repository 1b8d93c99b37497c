#include "support/stamps.h"

#include <stdlib.h>
#include <string.h>

bool nm_stamps_begin(struct stamps *stamps, size_t count, size_t size, uint64_t wanted,
                     uint64_t ceiling) {
    if (stamps->bytes / size < count) {
        free(stamps->items);
        *stamps = (struct stamps){.items = calloc(count, size)};
        if (!stamps->items) return false;
        stamps->bytes = count * size;
    }
    if (stamps->highest > ceiling - wanted) {
        memset(stamps->items, 0, stamps->bytes);
        stamps->highest = 0;
    }
    stamps->base = stamps->highest;
    stamps->highest += wanted;
    return true;
}
