/* Stops the whole program when there is no way out.
 * Verdict: Non-zero exit
 */
#define NO_ESCAPE (exit(1), -1)
#include "../breadth_first.h"
