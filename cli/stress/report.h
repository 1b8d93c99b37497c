/* The full report on one solution, and saving a failure. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "stress/examine.h"

/* Prints it, saves any failure, and returns the exit status. */
int report_outcome(const struct exam *exam, const struct outcome *outcome);
/* Saves PREFIXfailing-N.in and .ans, with the first free N, and adds the path without its ending.
 * `folder` may be NULL. False after a message. */
bool save_failure(const char *folder, const char *prefix, const struct text *input,
                  const struct text *answers, struct text *stem);

#endif
