/* The options of stress, gen and validate. */
#ifndef CLI_JUDGE_OPTIONS_H
#define CLI_JUDGE_OPTIONS_H

#include "option.h"

/* What a judge allows as input. */
struct judge {
    const char *name;
    int longest_side;
    bool has_count; /* without one, an input is a single case */
};

struct judge_options {
    const struct judge *judge;
    bool has_seed;
    uint64_t seed;
    double duration, time_limit;
    const char *save;
    int64_t count, rows, columns; /* 0 if not given */
    const char *kind, *pack, *layout;
    bool strict, kattis;
};

extern const struct option judge_option_table[];
extern const struct command_help stress_help, gen_help, validate_help;

struct judge_options default_judge_options(void);
struct options;
/* The seed given, or else a new one short enough to type. */
uint64_t seed_of(const struct options *options);

#endif
