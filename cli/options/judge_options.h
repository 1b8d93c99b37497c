/* The options of stress, gen and validate. */
#ifndef CLI_JUDGE_OPTIONS_H
#define CLI_JUDGE_OPTIONS_H

#include "generate/problem.h"
#include "options/option.h"

/* A number, size or text that was not given is 0. */
struct judge_options {
    const struct problem *judge;
    int64_t timer;
    struct size largest;
    bool has_seed;
    uint64_t seed;

    bool json;
    double duration, time_limit;
    int64_t mebibytes, jobs;
    const char *save, *input;

    int64_t count;
    struct size size;
    const char *kind, *pack, *layout;

    bool strict, kattis;
    const char *constraints_file;
};

extern const struct option judge_option_table[];
extern const struct command_help stress_help, gen_help, validate_help;

struct judge_options default_judge_options(void);
/* The judge's problem, as --timer and --max-size vary it. */
struct problem problem_of(const struct judge_options *options);
/* The seed given, or else a new one short enough to type. */
uint64_t seed_of(const struct judge_options *options);

#endif
