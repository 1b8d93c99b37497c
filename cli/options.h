/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "nightmare.h"

enum command { SOLVE, QUERY, SHOW, STRESS, GEN, VALIDATE, COMMAND_COUNT };

/* What a judge allows as input. */
struct judge {
    const char *name;
    int longest_side;
    bool has_count; /* without one, an input is a single case */
};

struct options {
    enum command command;
    bool named_command, help, version;
    char **operands;
    int operand_count;
    bool after_dashes; /* the operands came after -- */

    int64_t timer, start_timer;
    bool allow_zero;
    nm_format format;
    const char *resets, *open;
    bool has_start;
    nm_point start, *exits;
    int exit_count;

    bool json, explain;
    int64_t jobs, index_mebibytes;
    int64_t case_number; /* 0 if not given */
    const char *picture;

    const struct judge *judge;
    bool has_seed;
    uint64_t seed;
    double duration, time_limit;
    const char *save;
    int64_t count, rows, columns; /* 0 if not given */
    const char *kind, *pack, *layout;
    bool strict, kattis;
};

/* False, after a message, on bad usage. Either way, free_options follows. */
bool parse_options(int argc, char **argv, struct options *options);
void free_options(struct options *options);
/* Says what is wrong and where to find help. Returns false. */
bool bad_usage(const struct options *options, const char *problem);
const char *format_name(nm_format format);
/* The seed given, or else a new one short enough to type. */
uint64_t seed_of(const struct options *options);
void print_help(const struct options *options);

int run_solve(const struct options *options);
int run_query(const struct options *options);
int run_show(const struct options *options);
int run_stress(const struct options *options);
int run_gen(const struct options *options);
int run_validate(const struct options *options);

#endif
