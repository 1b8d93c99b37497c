/* Has a bound one short of the widest maze.
 * Verdict: Wrong answer
 */
#define IS_DEAD (next.left == 0 || next.x >= 8)
#include "../breadth_first.h"
