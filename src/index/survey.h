#ifndef NM_SURVEY_H
#define NM_SURVEY_H

#include "index/network.h"

/* Finds every node's edges, and the tile table if the design has one that pays and fits. False if
 * that takes too much memory or effort. The result does not depend on the threads. */
bool nm_survey_all(struct network *network, const struct pace *pace, struct budget *budget,
                   const nm_threads *threads);
/* Frees all edges and tables. */
void nm_forget_survey(struct network *network, struct budget *budget);

#endif
