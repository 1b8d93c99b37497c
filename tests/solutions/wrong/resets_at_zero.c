/* Uses a reset that it reaches with 0 left.
 * Verdict: Wrong answer
 * Hint: lives at 0 on a reset
 */
#define IS_DEAD (next.left == 0 && cell != RESET)
#include "../breadth_first.h"
