/* The system's threads, to lend to the library, which starts none of its own. */
#ifndef COMMON_THREADS_H
#define COMMON_THREADS_H

#include "nightmare.h"

enum { ALL_CORES = 0 };

/* `count` threads, at most NM_MAX_THREADS, or one for each core that this process may use. Tasks
 * are taken in order, and thread 0 is the caller of `run`. The others last for one run, so there is
 * nothing to free, and runs may overlap. If one cannot start, the rest do its share. */
nm_threads system_threads(int64_t count);

#endif
