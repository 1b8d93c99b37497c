/* Questions that may be put to an index. */
#ifndef NM_API_INDEX_H
#define NM_API_INDEX_H

#include "api/solver.h"

static inline bool threads_are_valid(const nm_threads *threads) {
    return !threads || (threads->count >= 1 && threads->count <= NM_MAX_THREADS);
}

/* `index` may be NULL. */
nm_status nm_answer_with_index(nm_solver *solver, struct query question, const nm_index *index,
                               int64_t *minutes);

#endif
