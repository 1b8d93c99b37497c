/* Has a debugging line left in.
 * Verdict: Extra output
 */
#define ON_ENTRY                                                                                   \
    if (cell == RESET && next.minutes > 6) puts("reset")
#include "../breadth_first.h"
