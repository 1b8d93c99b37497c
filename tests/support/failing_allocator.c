#include "failing_allocator.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

_Atomic long allocations_until_failure;
static bool announces;

__attribute__((constructor)) static void read_setting(void) {
    const char *setting = getenv("FAIL_ALLOCATION");
    announces = setting != NULL;
    if (setting) allocations_until_failure = strtol(setting, NULL, 10);
}

/* A coverage build allocates after the program has ended, to write its counters. */
__attribute__((destructor)) static void stop_failing(void) { allocations_until_failure = 0; }

static bool fails_now(void) {
    if (allocations_until_failure-- != 1) return false;
    if (announces) fputs("[an allocation failed]\n", stderr);
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size) { return fails_now() ? NULL : __real_malloc(size); }
void *__wrap_calloc(size_t count, size_t size) {
    return fails_now() ? NULL : __real_calloc(count, size);
}
void *__wrap_realloc(void *memory, size_t size) {
    return fails_now() ? NULL : __real_realloc(memory, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */
