#include "plan/groups.h"

#include "search/fields.h"

static bool fill_from(struct search *search, struct distances *field, const struct moves *moves,
                      enum direction direction, int32_t reset, int64_t range) {
    search->cells.count = 0;
    return LIST_PUSH(search->cells, reset) &&
           nm_fill_by_resets(search, field, moves, direction, range);
}

/* Those that it reaches, and that reach it. On level ground the two are the same. */
bool nm_find_group(struct search *search, const struct moves *moves, int32_t reset, int64_t range) {
    if (!fill_from(search, &search->from_sources, moves, FROM_SOURCES, reset, range)) return false;
    if (is_level(moves) || search->cells.count == 1) return true;
    if (!fill_from(search, &search->from_start, moves, TO_SOURCES, reset, range)) return false;
    cell_list *group = &search->cells;
    size_t kept = 0;
    for (size_t i = 0; i < group->count; i++)
        if (distance_at(&search->from_sources, group->items[i]) == 0)
            group->items[kept++] = group->items[i];
    group->count = kept;
    return true;
}
