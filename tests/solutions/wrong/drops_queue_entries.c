/* Silently drops what does not fit a queue of 160.
 * Verdict: Wrong answer
 */
#define IS_WORSE (next.left <= most_left[next.y][next.x] || tail == 160)
#include "../breadth_first.h"
