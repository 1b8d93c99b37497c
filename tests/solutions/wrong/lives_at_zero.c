/* Dies only below 0.
 * Verdict: Wrong answer
 * Hint: lives at 0:
 */
#define IS_DEAD (next.left < 0)
#include "../breadth_first.h"
