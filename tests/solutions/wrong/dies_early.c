/* Needs 2 left to arrive.
 * Verdict: Wrong answer
 * Hint: dies a move early
 */
#define IS_DEAD (next.left <= 1)
#include "../breadth_first.h"
