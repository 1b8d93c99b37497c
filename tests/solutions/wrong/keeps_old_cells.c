/* Trusts a border of zeros that a larger case has written over.
 * Verdict: Wrong answer
 */
#define KEEPS_OLD_CELLS
#include "../breadth_first.h"
