/* Questions that may be put to an index. */
#ifndef NM_API_INDEX_H
#define NM_API_INDEX_H

#include "api/solver.h"

/* `index` may be NULL. */
nm_status nm_answer_with_index(nm_solver *solver, struct question question, const nm_index *index,
                               int64_t *minutes);

#endif
