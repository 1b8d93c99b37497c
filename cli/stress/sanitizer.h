/* Reading what AddressSanitizer, UndefinedBehaviorSanitizer and Pascal's range checks report. */
#ifndef CLI_SANITIZER_H
#define CLI_SANITIZER_H

#include "stress/source.h"

struct sanitizer_report {
    struct source_place place; /* in the solution's own files; nowhere if there is no such report */
    const char *what;          /* `length` bytes, inside the errors or constant */
    int length;
    const char *rest; /* of the errors, where a further report may follow */
};

struct sanitizer_report read_sanitizer_report(const struct source_code *source,
                                              const struct text *errors);
/* For the first few reports, a line "FILE:LINE: what", and an indented line of the source. */
void add_sanitizer_reports(struct text *out, const struct source_code *source,
                           const struct text *errors, const struct text *before_shrinking);

#endif
