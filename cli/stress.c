#include "stress/stress.h"

#include "os/os.h"
#include "output.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static int test_program(const struct options *options, char *const *command) {
    uint64_t seed = seed_of(options);
    struct tester tester = {.options = options, .command = command};
    struct failure failure = {.verdict = PASSED};
    begin_breeder(&tester.breeder, seed, options->judge);
    double began = os_seconds();
    int status = EXIT_FINE;
    hunt(&tester, &failure);
    if (failure.verdict == PASSED) {
        text_format(&results,
                    "No failure in %" PRId64 " maze%s, over %" PRId64
                    " run%s and %.1f s. That is no "
                    "proof that it is right.\nSeed: %" PRIu64 "\n",
                    tester.cases, plural(tester.cases), tester.runs, plural(tester.runs),
                    os_seconds() - began, seed);
    } else {
        double found = os_seconds();
        shrink(&tester, &failure);
        status = report_failure(&tester, &failure, seed) ? EXIT_FOUND_FAULT : EXIT_TROUBLE;
        text_format(&results, "Found in %.2f s and shrunk in %.2f s.\n", found - began,
                    os_seconds() - found);
    }
    free_failure(&failure);
    end_breeder(&tester.breeder);
    text_free(&tester.input);
    text_free(&tester.expected);
    text_free(&tester.result.output);
    text_free(&tester.result.errors);
    return status;
}

static bool check_usage(const struct options *options) {
    if (options->operand_count == 0)
        return bad_usage(options, "stress needs a .c or .cpp file, or -- and a command");
    if (!options->after_dashes && (options->operand_count > 1 || !is_source(options->operands[0])))
        return bad_usage(options,
                         "expected one .c or .cpp file; to run a command, put -- before it");
    if (options->save && os_exists(options->save) && !os_is_folder(options->save))
        return bad_usage(options, "--save: expected a folder, found a file");
    return true;
}

int run_stress(const struct options *options) {
    if (!check_usage(options)) return EXIT_TROUBLE;
    const char *scratch = os_begin_runs();
    if (!scratch) return complain("cannot make a temporary folder: %s", strerror(errno));
    if (options->after_dashes) return test_program(options, options->operands);

    struct text program = {0};
    text_format(&program, "%s/solution.exe", scratch);
    char *command[] = {program.bytes, NULL};
    int status = compile(options->operands[0], program.bytes) ? test_program(options, command)
                                                              : EXIT_TROUBLE;
    text_free(&program);
    return status;
}
