/* What one name in a list's header says. */
#ifndef NM_COLUMN_NAME_H
#define NM_COLUMN_NAME_H

#include "read/text/token.h"

enum { NO_AXIS = -1 };

enum unit { UNSAID, IN_METRES, IN_CELLS, IN_OTHER_UNITS };

struct name {
    struct token text;
    size_t column;
    int axis, sureness;
    int role;   /* -1 for the start and 1 for the goal */
    int number; /* as in x2 */
    int runs, unknown_runs;
    bool has_both_axes, says_timer;
    bool may_be_goal, may_be_timer; /* as ex may, and battery */
    enum unit unit;
};

struct name nm_read_name(struct token text, size_t column);

/* Steps to the next run of letters, from a run of no length. A capital after a small letter begins
 * one. */
bool nm_next_run(struct token text, struct token *run);
enum unit nm_unit_of(struct token run);

#endif
