/* Assumes that no route is as long as 40.
 * Verdict: Wrong answer
 */
#define IS_DEAD (next.left == 0 || next.minutes >= 40)
#include "../breadth_first.h"
