/* What Visual C++, the compiler of HDU, accepts and GCC and Clang do not. A prelude, included ahead
 * of the source, makes up for it. It holds only what this source is seen to need, because every
 * header added could clash with the solution's own names. */
#ifndef CLI_HABITS_H
#define CLI_HABITS_H

#include "stress/source.h"

struct habits {
    const struct source_code *source;
    bool is_cpp;
    uint32_t found;      /* a bit for each of the known habits */
    struct text renamed; /* words: the solution's names that the headers here use too */
};

/* Those that would compile, but go wrong when run. */
void find_silent_habits(struct habits *habits);
/* Those that a compiler's errors show. False if there is no new one. */
bool find_habits_in_errors(struct habits *habits, const char *errors);
void write_prelude(const struct habits *habits, struct text *prelude);
/* Adds each to a list that has commas between its items. */
void list_habits(const struct habits *habits, struct text *list);

#endif
