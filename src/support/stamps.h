/* An array, an item a cell, that no search has to clear. Each search is given numbers above all
 * that earlier ones wrote, so to it their items read as "not visited". A zeroed one is empty. */
#ifndef NM_STAMPS_H
#define NM_STAMPS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct stamps {
    void *items;
    size_t bytes;
    uint64_t base, highest; /* this search's numbers are above `base`, and at most `highest` */
};

/* Readies `count` items of `size` bytes for a search that needs `wanted` numbers, none of them
 * above `ceiling`. False if there is no memory. */
bool nm_stamps_begin(struct stamps *stamps, size_t count, size_t size, uint64_t wanted,
                     uint64_t ceiling);

/* Gives back the numbers that a search has not used, so that the array is cleared less often. */
static inline void stamps_end(struct stamps *stamps, uint64_t used) {
    stamps->highest = stamps->base + used;
}

#endif
