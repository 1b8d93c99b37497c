/* Shows a failure and saves it. */
#include "draw/terminal.h"
#include "os/os.h"
#include "output.h"
#include "save.h"
#include "stress/stress.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_LINES = 40, MOST_PROGRAM_LINES = 12, LONGEST_LINE = 100 };

static void add_headline(const struct failure *failure, double time_limit) {
    int code = failure->result.code;
    switch (failure->verdict) {
    case WRONG_ANSWER: text_add(&results, "Wrong answer"); break;
    case MISSING_OUTPUT: text_add(&results, "Missing output"); break;
    case EXTRA_OUTPUT: text_add(&results, "Extra output"); break;
    case ENDLESS_OUTPUT: text_add(&results, "Extra output, until it was stopped,"); break;
    case CRASH: text_format(&results, "Crash (%s)", os_crash_name(code)); break;
    case BAD_EXIT: text_format(&results, "Non-zero exit (status %d)", code); break;
    case TOO_MUCH_MEMORY:
        text_format(&results, "Memory limit (%d MiB) exceeded", MEMORY_MEBIBYTES);
        break;
    case TIME_OUT:
        text_format(&results, "Time-out (over the time limit of %g s)", time_limit);
        break;
    case PASSED: break;
    }
    text_add(&results, " on this input:\n");
}

static void add_block(const char *heading, const struct text *text, int most_lines) {
    text_format(&results, "\n%s\n%s", heading, text->length ? "" : "(nothing)\n");
    const char *at = text->bytes, *end = at + text->length;
    for (; at < end && most_lines > 0; most_lines--) {
        const char *line_end = memchr(at, '\n', (size_t)(end - at));
        size_t length = (size_t)((line_end ? line_end : end) - at);
        if (length > 0 && at[length - 1] == '\r') length--;
        text_add_visible(&results, at, length < LONGEST_LINE ? length : LONGEST_LINE);
        text_add(&results, length > LONGEST_LINE ? "...\n" : "\n");
        at = line_end ? line_end + 1 : end;
    }
    if (at < end) text_add(&results, "...\n");
}

static void add_route(const struct failure *failure) {
    size_t count = failure->cases.count;
    nm_maze *maze = puzzle_maze(&failure->cases.items[count - 1]);
    text_add(&results, "\nThe right answer");
    if (count > 1) text_format(&results, " to case %zu", count);
    text_add(&results, ": ");
    draw_solved_in_terminal(&results, maze, JUDGE_TIMER);
    nm_maze_free(maze);
}

static bool save_files(const char *folder, const struct text *input, const struct text *answers) {
    if (folder && !make_folders(folder)) return false;
    struct text in = {0}, ans = {0};
    for (int64_t number = 1; number == 1 || os_exists(in.bytes) || os_exists(ans.bytes); number++) {
        in.length = ans.length = 0;
        if (folder) text_format(&in, "%s%s", folder, has_ending(folder, "/") ? "" : "/");
        text_format(&in, "failing-%" PRId64, number);
        text_format(&ans, "%s.ans", in.bytes);
        text_add(&in, ".in");
    }
    bool saved = save_new(in.bytes, input);
    if (saved && !save_new(ans.bytes, answers)) {
        os_remove(in.bytes);
        saved = false;
    }
    if (saved) {
        text_add(&results, "Saved as ");
        text_add_visible(&results, in.bytes, in.length);
        text_add(&results, " and ");
        text_add_visible(&results, ans.bytes, ans.length);
        text_add(&results, "\n");
    }
    text_free(&in);
    text_free(&ans);
    return saved;
}

bool report_failure(struct tester *tester, const struct failure *failure, uint64_t seed) {
    const struct puzzles *cases = &failure->cases;
    write_up_cases(tester, cases->items, cases->count);
    add_headline(failure, tester->options->time_limit);
    add_block("Input:", &tester->input, MOST_LINES);
    add_block("Expected output:", &tester->expected, MOST_PROGRAM_LINES);
    add_block("Actual output:", &failure->result.output, MOST_PROGRAM_LINES);
    if (failure->result.errors.length)
        add_block("On stderr:", &failure->result.errors, MOST_PROGRAM_LINES);
    add_route(failure);
    text_add(&results, "\n");

    const char *misreading = failure->verdict == WRONG_ANSWER ? find_misreading(tester) : NULL;
    if (failure->varies)
        text_add(&results, "The program's answer varies between runs on this input. Look for\n"
                           "uninitialised memory, or an index out of range.\n");
    else if (misreading)
        text_format(&results, "Hint: every answer matches a program that\n%s.\n", misreading);
    else if (cases->count > 1 && failure->verdict == WRONG_ANSWER)
        text_add(&results,
                 "It takes more than one case. Is something kept from the case before?\n");
    text_format(&results, "Seed: %" PRIu64 "\n", seed);
    return save_files(tester->options->save, &tester->input, &tester->expected);
}
