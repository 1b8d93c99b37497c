#include "support/list.h"

#include <stdint.h>
#include <stdlib.h>

void *nm_list_grow(void *items, size_t *capacity, size_t wanted, size_t item_size) {
    if (wanted > SIZE_MAX / 2 / item_size) return items;
    size_t room = *capacity + *capacity / 2 + 64;
    if (room < wanted) room = wanted;
    void *grown = realloc(items, room * item_size);
    if (!grown) return items;
    *capacity = room;
    return grown;
}
