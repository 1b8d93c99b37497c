/* An answer as a line of output. */
#ifndef CLI_ANSWER_H
#define CLI_ANSWER_H

#include "options.h"
#include "text/text.h"

struct answer {
    const char *file; /* NULL unless there are several */
    int64_t case_number, minutes;
    const nm_solver *solver; /* holds the route and the reason */
};

void add_answer(struct text *text, const struct options *options, struct answer answer);
/* A line for each, and nothing else. */
void add_minutes(struct text *text, const int64_t *minutes, size_t count);

#endif
