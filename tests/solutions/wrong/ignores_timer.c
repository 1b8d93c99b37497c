/* Finds the shortest path and no more.
 * Verdict: Wrong answer
 * Hint: ignores the timer
 */
#define IS_DEAD 0
#define IS_WORSE (most_left[next.y][next.x] || (next.left = 9, 0))
#include "../breadth_first.h"
