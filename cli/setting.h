/* The rules, and the marks that the options add to every maze. */
#ifndef CLI_SETTING_H
#define CLI_SETTING_H

#include "input.h"
#include "solver.h"

struct listed_reset {
    nm_point at;
    int64_t line, column;
};

struct setting {
    const struct options *options;
    nm_rules *rules;
    struct listed_reset *resets;
    size_t reset_count, reset_capacity;
};

/* Loading and applying return false after a message. free_setting follows either way. */
bool load_setting(struct setting *setting, const struct options *options);
void free_setting(struct setting *setting);
bool apply_setting(const struct setting *setting, const struct input *input, int64_t case_number,
                   nm_maze *maze);

nm_rules *new_rules(int64_t timer, int64_t start_timer, bool allow_zero);

#endif
