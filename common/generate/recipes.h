/* Cases bred, with the solver as judge, to be hard in one way each. */
#ifndef GENERATE_RECIPES_H
#define GENERATE_RECIPES_H

#include "generate/generator.h"

enum kind {
    KIND_RANDOM,
    KIND_DETOUR,
    KIND_REVISIT,
    KIND_LONG,
    KIND_HEAVY,
    KIND_ZERO_LEFT,
    KIND_ONE_LEFT,
    KIND_SEALED,
    KIND_MIXED, /* any of the above, with little effort spent on length */
    KIND_COUNT
};
extern const char *const kind_names[KIND_COUNT];

#define ANY_SIZE ((struct size){0, 0})

/* ANY_SIZE means one that suits the kind. Where a size has no room for the kind, the case is the
 * nearest that was found. */
struct test_case breed(struct generator *generator, enum kind kind, struct size size);

#endif
