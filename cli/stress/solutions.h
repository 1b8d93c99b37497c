/* The solutions that a command line names. */
#ifndef CLI_SOLUTIONS_H
#define CLI_SOLUTIONS_H

#include "text/text.h"

/* Adds each operand as a word. A folder stands for the sources in and below it, sorted, apart from
 * hidden ones. False after a message. */
bool list_solutions(char *const *operands, struct text *paths);

#endif
