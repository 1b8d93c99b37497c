/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "judge_options.h"
#include "nightmare.h"
#include "text/text.h"

struct options {
    enum command command;
    bool named_command, help, version;
    char **operands;
    int operand_count;
    struct text operand_text; /* which they point into */
    bool after_dashes;        /* the operands came after -- */

    int64_t timer, start_timer;
    bool allow_zero;
    nm_format format;
    const char *resets, *open;
    bool has_start;
    nm_point start, *exits;
    int exit_count;

    bool json, explain, nearest;
    int64_t jobs, index_mebibytes;
    int64_t case_number; /* 0 if not given */
    const char *picture;

    struct judge_options judging;
};

extern const struct option maze_option_table[];
extern const struct option *const option_tables[]; /* ends in NULL */

/* False, after a message, on bad usage. Either way, free_options follows. */
bool parse_options(int argc, char **argv, struct options *options);
void free_options(struct options *options);
/* Says what is wrong and where to find help. Returns false. */
bool bad_usage(const struct options *options, const char *problem);
const char *format_name(nm_format format);
void print_help(const struct options *options);

int run_solve(const struct options *options);
int run_query(const struct options *options);
int run_show(const struct options *options);
int run_cover(const struct options *options);
int run_stress(const struct options *options);
int run_gen(const struct options *options);
int run_validate(const struct options *options);

#endif
