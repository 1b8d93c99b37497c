#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include "stress/examine.h"

/* Tests the files that are the words of `paths`, several at once, and prints a row for each, in
 * their order. With `command`, that is tested, under the one name in `paths`. Returns the exit
 * status. */
int print_table(const struct exam *exam, const struct text *paths, char *const *command);

#endif
