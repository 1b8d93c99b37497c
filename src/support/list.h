/* Growable arrays. A zeroed list is empty. */
#ifndef NM_LIST_H
#define NM_LIST_H

#include <stddef.h>

#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* Out of memory, it returns `items` and leaves *capacity as it was. */
void *nm_list_grow(void *items, size_t *capacity, size_t wanted, size_t item_size);

/* Makes room for `extra` more items. False if there is no memory. */
#define LIST_RESERVE(list, extra)                                                                  \
    ((list).count + (extra) <= (list).capacity ||                                                  \
     ((list).items = nm_list_grow((list).items, &(list).capacity, (list).count + (extra),          \
                                  sizeof *(list).items),                                           \
      (list).count + (extra) <= (list).capacity))

#define LIST_PUSH(list, item) (LIST_RESERVE(list, 1) && ((list).items[(list).count++] = (item), 1))

#endif
