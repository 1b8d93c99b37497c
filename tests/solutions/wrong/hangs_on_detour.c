/* Loops for ever when it comes back to a cell much later.
 * Verdict: Time-out
 */
#define ON_ENTRY for (volatile int stuck = next.minutes > 8 && most_left[next.y][next.x]; stuck;)
#include "../breadth_first.h"
