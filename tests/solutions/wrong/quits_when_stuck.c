/* Leaves without a word when there is no way out.
 * Verdict: Missing output
 */
#define NO_ESCAPE (exit(0), -1)
#include "../breadth_first.h"
