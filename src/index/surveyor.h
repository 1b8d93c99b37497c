/* Floods from a run of nodes, and stores their edges and patches in one block. */
#ifndef NM_SURVEYOR_H
#define NM_SURVEYOR_H

#include "index/network.h"

/* One thread's memory. A zeroed one is empty. */
struct surveyor {
    struct flood flood;
    struct patch_maker patches;
    edge_list edges;
    char padding[CACHE_LINE]; /* keeps threads off each other's cache lines */
};

/* The nodes from `first` up to `end`. */
struct run_of_nodes {
    int32_t first, end;
    struct budget budget;    /* what it may take, and has */
    int64_t most_work, work; /* in cells met */
    void *block;             /* NULL if it ran out of either, or of memory */
};

/* Writes only to the run's own nodes, so runs may be surveyed at once. It links no patches. */
void nm_survey_run(struct surveyor *surveyor, struct network *network, const struct pace *pace,
                   struct run_of_nodes *run);
void nm_surveyor_free(struct surveyor *surveyor);

#endif
