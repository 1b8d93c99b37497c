#include "generate/pack.h"
#include "generate/recipes.h"
#include "os/os.h"
#include "output.h"

#include <inttypes.h>
#include <string.h>

static bool find_kind(const struct options *options, enum kind *kind) {
    *kind = KIND_MIXED;
    if (!options->kind) return true;
    for (int i = 0; i < KIND_COUNT; i++) {
        *kind = (enum kind)i;
        if (strcmp(options->kind, kind_names[i]) == 0) return true;
    }
    struct text names = {0};
    for (int i = 0; i < KIND_COUNT; i++) text_format(&names, "%s%s", i ? ", " : "", kind_names[i]);
    complain("--kind: expected one of %s, found '%s'", names.bytes, options->kind);
    text_free(&names);
    return bad_usage(options, NULL);
}

static bool check_usage(const struct options *options) {
    const struct judge *judge = options->judge;
    if (options->operand_count) return bad_usage(options, "gen takes no FILE; it prints to stdout");
    if (options->layout && !options->pack) return bad_usage(options, "--layout needs --pack");
    if (options->pack && (options->count || options->rows || options->kind))
        return bad_usage(options, "--pack chooses its own --count, --size and --kind");
    if (options->rows > judge->longest_side || options->columns > judge->longest_side) {
        complain("--size: the %s judge allows at most %dx%d", judge->name, judge->longest_side,
                 judge->longest_side);
        return bad_usage(options, NULL);
    }
    if (options->rows * options->columns == 1)
        return bad_usage(options, "--size: a start and an exit need two cells");
    return true;
}

int run_gen(const struct options *options) {
    enum kind kind;
    if (!check_usage(options) || !find_kind(options, &kind)) return EXIT_TROUBLE;
    if (options->pack) return write_pack(options) ? EXIT_FINE : EXIT_TROUBLE;

    const struct judge *judge = options->judge;
    int64_t count = options->count ? options->count : judge->has_count ? 10 : 1;
    uint64_t seed = seed_of(options);
    if (!options->has_seed && os_is_terminal(OS_STDERR)) tell("--seed %" PRIu64, seed);
    if (judge->has_count)
        text_format(&results, "%" PRId64 "\n", count);
    else if (count > 1)
        complain("warning: the %s judge takes one case an input; these are %" PRId64, judge->name,
                 count);

    struct breeder breeder;
    begin_breeder(&breeder, seed, judge);
    for (int64_t made = 0; made < count; made++) {
        struct puzzle puzzle =
            breed(&breeder, kind, (struct size){(int)options->rows, (int)options->columns});
        add_puzzle_text(&results, &puzzle);
        flush_results_if_many();
        if (progress_is_due()) show_progress("%" PRId64 " of %" PRId64 " mazes", made, count);
    }
    end_breeder(&breeder);
    return EXIT_FINE;
}
