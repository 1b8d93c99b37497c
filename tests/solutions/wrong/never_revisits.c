/* Enters each cell once.
 * Verdict: Wrong answer
 * Hint: never revisits a cell
 */
#define IS_WORSE most_left[next.y][next.x]
#include "../breadth_first.h"
