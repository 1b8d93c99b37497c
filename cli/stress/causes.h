/* The usual reasons for a failure that have nothing to do with the search. */
#ifndef CLI_CAUSES_H
#define CLI_CAUSES_H

#include "stress/tester.h"

/* The other judge, if the program answers its inputs and not this one's. Otherwise NULL. */
const struct problem *find_other_judge(struct tester *tester);
/* Each of these adds a sentence and the lines that it quotes, or else returns false. */
bool explain_unread_input(struct text *hint, const struct failure *failure);
bool explain_own_files(struct text *hint, const struct source_code *source,
                       const struct failure *failure);
bool explain_output(struct text *hint, const struct source_code *source,
                    const struct failure *failure, const struct text *expected);
/* The first few lines of the compiler's output that are warnings. */
void add_warnings(struct text *out, const struct text *compiler_output);

#endif
