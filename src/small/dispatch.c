#include "small/small.h"

#include <string.h>

static bool fits(const struct backend *backend, const char *name) {
    return !name || strcmp(name, backend->name) == 0;
}

const struct backend *nm_backend_find(const char *name) {
#ifdef HAVE_AVX2_BACKEND
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2") && fits(&nm_backend_avx2, name)) return &nm_backend_avx2;
#endif
    return fits(&nm_backend_portable, name) ? &nm_backend_portable : NULL;
}
