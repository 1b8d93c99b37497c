/* All that a reader says of a text, as one string: "4 -1 " for answers, "W2:1 " for a warning, and
 * "3:5 case 2: ..." for the error. */
#ifndef TRANSCRIPT_H
#define TRANSCRIPT_H

#include "samples.h"

enum content {
    MAZES,
    POINTS,
    QUERIES,
    CELLS, /* mazes drawn, with / between rows and any cost in brackets: "S#E/.[3]. " */
    TIMED_QUERIES,
    DECIMAL_POINTS,
    DECIMAL_QUERIES
};

struct reading {
    const void *text;
    size_t size;
    enum content content; /* queries are on a map 10 wide and 8 high, with a wall at 9,7 */
    size_t chunk;         /* the most that one read gives; 0 for no limit */
    const char *backend;  /* NULL to read maze by maze and not in batches */
    const char *file_name;
    nm_format format;
    unsigned ignored;
    const char *legend, *open;
    bool quotes_warnings; /* as "W2:1 (text) " */
};

/* The caller frees it. */
char *transcribe(struct reading reading);
/* Requires every backend, with reads of `chunk` bytes, to agree with the plain way; returns that.
 */
char *transcribe_every_way(struct reading reading, size_t chunk);
bool backend_runs_here(const char *name);

extern const char *const backends[2];

#endif
