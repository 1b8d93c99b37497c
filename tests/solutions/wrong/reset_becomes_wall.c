/* Walls up a reset that it only looked at, too late to use it.
 * Verdict: Wrong answer
 */
#define IS_DEAD (next.left == 0 && (cell != RESET || (maze[next.y][next.x] = WALL, 1)))
#include "../breadth_first.h"
