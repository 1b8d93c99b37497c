#include "options.h"

#include "os/os.h"

#include <stdlib.h>
#include <string.h>

static const struct judge judges[] = {{"hdu", 8, true}, {"luogu", 9, false}};

struct judge_options default_judge_options(void) {
    return (struct judge_options){.judge = &judges[0], .duration = 10, .time_limit = 1};
}

uint64_t seed_of(const struct options *options) {
    return options->judging.has_seed ? options->judging.seed : os_fresh_seed() % 1000000000;
}

static bool as_seconds(const char *text, void *field) {
    char *end;
    double seconds = *(double *)field = strtod(text, &end);
    return !*end && seconds > 0 && seconds <= 1e6;
}

static bool as_judge(const char *text, void *field) {
    for (size_t i = 0; i < COUNT_OF(judges); i++) {
        *(const struct judge **)field = &judges[i];
        if (strcmp(text, judges[i].name) == 0) return true;
    }
    return false;
}

static bool as_seed(const char *text, void *whole) {
    struct judge_options *options = whole;
    options->has_seed = true;
    return take_number(&text, UINT64_MAX, &options->seed) && !*text;
}

static bool as_size(const char *text, void *whole) {
    struct judge_options *options = whole;
    return parse_pair(text, "xX", &options->rows, &options->columns) && options->rows > 0 &&
           options->columns > 0;
}

#define FIELD(name) offsetof(struct options, judging.name)
#define WHOLE offsetof(struct options, judging)

const struct option judge_option_table[] = {
    {"--judge", "hdu|luogu", ON_STRESS | ON_GEN | ON_VALIDATE, FIELD(judge), as_judge,
     "hdu or luogu", "hdu: many cases up to 8x8 (default); luogu: one up to 9x9"},
    {"--seed", "N", ON_STRESS, WHOLE, as_seed, "a number from 0 to 2^64-1",
     "repeat an earlier search (default: a new seed)"},
    {"--seed", "N", ON_GEN, WHOLE, as_seed, "a number from 0 to 2^64-1",
     "the same seed gives the same mazes"},
    {"--duration", "S", ON_STRESS, FIELD(duration), as_seconds, "seconds, above 0",
     "seconds to search (default 10)"},
    {"--time-limit", "S", ON_STRESS, FIELD(time_limit), as_seconds, "seconds, above 0",
     "seconds a run may take (default 1)"},
    {"--save", "DIR", ON_STRESS, FIELD(save), as_text, "a folder",
     "where failing-N.in and failing-N.ans go (default .)"},
    {"--count", "N", ON_GEN, FIELD(count), as_positive, "a number from 1",
     "how many (default 10 for hdu, 1 for luogu)"},
    {"--size", "ROWSxCOLS", ON_GEN, WHOLE, as_size, "ROWSxCOLUMNS, such as 8x8",
     "one size (default: many)"},
    {"--kind", "KIND", ON_GEN, FIELD(kind), as_text, "a kind of maze",
     "mixed (default), random, detour, revisit, long, heavy,\n"
     "zero-left, one-left or sealed"},
    {"--pack", "DIR", ON_GEN, FIELD(pack), as_text, "a folder", "write a test set"},
    {"--layout", "NAME", ON_GEN, FIELD(layout), as_text, "kattis or oj",
     "kattis (default) or oj, for online-judge-tools"},
    {"--strict", NULL, ON_VALIDATE, FIELD(strict), NULL, NULL,
     "untidy whitespace is an error, not a warning"},
    {"--kattis", NULL, ON_VALIDATE, FIELD(kattis), NULL, NULL,
     "exit 42 for valid and 43 for invalid, not 0 and 1"},
    {0},
};

const struct command_help stress_help = {
    "Usage: nightmare stress [OPTIONS] (SOURCE | -- COMMAND...)\n"
    "Runs a solution on hard mazes, and shrinks the first input it gets wrong.\n"
    "SOURCE is C or C++. This is no sandbox: run only programs you trust.\n",
    "  nightmare stress solution.cpp\n"
    "  nightmare stress --judge luogu -- python3 solution.py\n"};

const struct command_help gen_help = {
    "Usage: nightmare gen [OPTIONS]\n"
    "       nightmare gen --pack DIR [--layout kattis|oj]\n"
    "Prints mazes, or writes a test set with answers. It overwrites nothing.\n",
    "  nightmare gen --kind long --count 1 | nightmare show\n"
    "  nightmare gen --pack problem --layout kattis\n"};

const struct command_help validate_help = {"Usage: nightmare validate [OPTIONS] [FILE]\n"
                                           "Checks that an input is one the judge could give.\n",
                                           "  nightmare validate --strict secret.in\n"};
