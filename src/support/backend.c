#include "support/backend.h"

const char *nm_backend_name(enum backend backend) {
    return backend == BACKEND_AVX2 ? "avx2" : "portable";
}

bool nm_backend_runs_here(enum backend backend) {
#ifdef HAVE_AVX2_BACKEND
    __builtin_cpu_init();
    if (backend == BACKEND_AVX2) return __builtin_cpu_supports("avx2");
#endif
    return backend == BACKEND_PORTABLE;
}

enum backend nm_fastest_backend(void) {
    return nm_backend_runs_here(BACKEND_AVX2) ? BACKEND_AVX2 : BACKEND_PORTABLE;
}
