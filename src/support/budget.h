/* Memory taken against a cap. */
#ifndef NM_BUDGET_H
#define NM_BUDGET_H

#include <stdbool.h>
#include <stddef.h>

struct budget {
    size_t used, cap;
    bool starved; /* the system refused memory that the cap allowed */
};

/* Zeroed memory, or NULL. Each block is also charged for what an allocator keeps beside it. */
void *nm_take(struct budget *budget, size_t count, size_t size);
/* Accepts NULL. */
void nm_give_back(struct budget *budget, const void *memory);

static inline size_t budget_left(const struct budget *budget) { return budget->cap - budget->used; }

#endif
