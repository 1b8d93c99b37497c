/* Which instructions the kernels may use. Every backend gives the same results. */
#ifndef NM_BACKEND_H
#define NM_BACKEND_H

#include "support/compiler.h"

#include <stdbool.h>

#if defined(__x86_64__) && defined(__GNUC__)
#define HAVE_AVX2_BACKEND
#define AVX2 __attribute__((target("avx2")))
#endif

enum backend { BACKEND_PORTABLE, BACKEND_AVX2, BACKEND_COUNT };

const char *nm_backend_name(enum backend backend);
bool nm_backend_runs_here(enum backend backend);
enum backend nm_fastest_backend(void);

#endif
