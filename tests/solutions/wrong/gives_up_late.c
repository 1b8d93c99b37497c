/* Assumes that no route is as long as 55.
 * Verdict: Wrong answer
 */
#define IS_DEAD (next.left == 0 || next.minutes >= 55)
#include "../breadth_first.h"
