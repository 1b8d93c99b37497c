/* Stands between a program and malloc, through the linker's --wrap. */
#ifndef FAILING_ALLOCATOR_H
#define FAILING_ALLOCATOR_H

/* Counts down with each allocation, and the one that takes it from 1 to 0 fails. The environment
 * variable FAIL_ALLOCATION sets it at the start. */
extern _Atomic long allocations_until_failure;

#endif
