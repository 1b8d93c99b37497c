#include "commands/gen/pack.h"
#include "generate/recipes.h"
#include "options/options.h"
#include "os/os.h"
#include "output/output.h"

#include <inttypes.h>
#include <string.h>

static bool find_kind(const struct options *options, enum kind *kind) {
    const char *name = options->judging.kind;
    *kind = KIND_MIXED;
    if (!name) return true;
    for (int i = 0; i < KIND_COUNT; i++) {
        *kind = (enum kind)i;
        if (strcmp(name, kind_names[i]) == 0) return true;
    }
    struct text names = {0};
    for (int i = 0; i < KIND_COUNT; i++) text_format(&names, "%s%s", i ? ", " : "", kind_names[i]);
    complain("--kind: expected one of %s, found '%s'", names.bytes, name);
    text_free(&names);
    return bad_usage(options, NULL);
}

static bool check_usage(const struct options *options) {
    const struct judge_options *given = &options->judging;
    struct problem problem = problem_of(given);
    if (options->operand_count) return bad_usage(options, "gen takes no FILE; it prints to stdout");
    if (given->layout && !given->pack) return bad_usage(options, "--layout needs --pack");
    if (given->layout && strcmp(given->layout, "kattis") != 0 && strcmp(given->layout, "oj") != 0)
        return bad_usage(options, "--layout: expected kattis or oj");
    if (given->pack && (given->count || given->size.rows || given->kind))
        return bad_usage(options, "--pack chooses its own --count, --size and --kind");
    if (!fits_in(given->size, problem.largest)) {
        complain("--size: the %s judge allows at most %dx%d; --max-size changes that",
                 problem.judge, problem.largest.rows, problem.largest.columns);
        return bad_usage(options, NULL);
    }
    if (area_of(given->size) == 1)
        return bad_usage(options, "--size: a start and an exit need two cells");
    return true;
}

static void print_mazes(const struct judge_options *options, enum kind kind) {
    struct problem problem = problem_of(options);
    int64_t count = options->count ? options->count : problem.has_count ? 10 : 1;
    uint64_t seed = seed_of(options);
    if (!options->has_seed && os_is_terminal(OS_STDERR)) tell("--seed %" PRIu64, seed);
    if (problem.has_count)
        text_format(&results, "%" PRId64 "\n", count);
    else if (count > 1)
        complain("warning: the %s judge takes one case an input; these are %" PRId64, problem.judge,
                 count);

    struct generator generator;
    must(begin_generator(&generator, &problem, seed));
    for (int64_t made = 0; made < count; made++) {
        struct test_case maze = breed(&generator, kind, options->size);
        must(generator.status);
        add_case_text(&results, &maze);
        flush_results_if_many();
        if (progress_is_due()) show_progress("%" PRId64 " of %" PRId64 " mazes", made, count);
    }
    end_generator(&generator);
}

int run_gen(const struct options *options) {
    enum kind kind;
    if (!check_usage(options) || !find_kind(options, &kind)) return EXIT_TROUBLE;
    if (options->judging.pack) return write_pack(&options->judging) ? EXIT_FINE : EXIT_TROUBLE;
    print_mazes(&options->judging, kind);
    return EXIT_FINE;
}
