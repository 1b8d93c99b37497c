/* Overruns a queue of one entry a cell.
 * Verdict: Crash
 */
#define ON_ENTRY                                                                                   \
    if (tail >= 64) abort()
#include "../breadth_first.h"
