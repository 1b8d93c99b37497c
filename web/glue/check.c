/* A test set for a visitor's own program, and the verdict on what it printed. */
#include "board.h"
#include "generate/compare.h"
#include "generate/test_set.h"
#include "reply.h"

#include <string.h>

/* The seed is fixed, so that an output can still be pasted after the page has been reloaded. */
enum { SEED = 1, CASES_IN_ONE_INPUT = 200, CASES_RUN_BY_HAND = 10, LONGEST_QUOTE = 40 };

struct tests {
    struct generator generator;
    struct case_list cases;
};

/* Luogu gives a program one case a run. */
static bool is_run_by_hand(const char *judge) { return strcmp(judge, "luogu") == 0; }

/* Either way, end_tests follows. */
static bool begin_tests(struct tests *tests, const char *judge) {
    const struct problem *problem = &judge_problems[strcmp(judge, "hdu") == 0 ? HDU : LUOGU];
    tests->cases = (struct case_list){0};
    if (!succeeded(begin_generator(&tests->generator, problem, SEED))) return false;
    make_test_set(&tests->generator, is_run_by_hand(judge) ? CASES_RUN_BY_HAND : CASES_IN_ONE_INPUT,
                  &tests->cases);
    reply_number("cases", (double)tests->cases.count);
    return succeeded(list_failed(&tests->cases) ? NM_ERROR_MEMORY : NM_OK);
}

static void end_tests(struct tests *tests) {
    succeeded(tests->generator.status);
    free_cases(&tests->cases);
    end_generator(&tests->generator);
}

static void reply_inputs(const struct tests *tests, size_t cases_each) {
    for (size_t first = 0; first < tests->cases.count; first += cases_each) {
        struct case_list cases = {0};
        struct text input = {0};
        add_cases(&cases, &tests->cases, first, cases_each);
        add_input_text(&input, &tests->generator.problem, &cases);
        if (list_failed(&cases)) text_fail(&input);
        reply_item("inputs");
        reply_text("text", &input);
        reply_end();
        free_cases(&cases);
    }
}

static void reply_smallest(struct tests *tests, struct comparison comparison) {
    struct test_case smallest = case_at(&tests->cases, comparison.smallest_wrong);
    struct case_span line = comparison.smallest_wrong_line;
    size_t length = (size_t)(line.end - line.begin);
    struct text actual = {0};
    text_add_bytes(&actual, line.begin, length < LONGEST_QUOTE ? length : LONGEST_QUOTE);
    reply_object("smallest");
    reply_number("number", (double)comparison.smallest_wrong + 1);
    reply_minutes("expected", NULL, right_answer(&tests->generator, &smallest));
    reply_text("actual", &actual);
    nm_maze *maze = NULL;
    if (succeeded(case_to_maze(&smallest, &maze))) reply_maze(maze);
    nm_maze_free(maze);
    reply_end();
}

static void reply_misreading(enum misreading misreading) {
    if (misreading == NO_MISREADING) return;
    struct text hint = {0};
    add_misreading_hint(&hint, misreading, JUDGE_TIMER);
    reply_object("misreading");
    reply_string("name", misreading_id(misreading));
    reply_text("hint", &hint);
    reply_end();
}

/* An output that stops early is judged as far as it goes. */
static void reply_verdict(struct tests *tests, struct case_span lines) {
    size_t count = count_lines(lines);
    reply_number("lines", (double)count);
    reply_number("wrong", 0);
    if (count > tests->cases.count) return;
    struct case_list answered = {0};
    struct evidence evidence = {0};
    add_cases(&answered, &tests->cases, 0, count);
    struct comparison comparison = compare_output(&tests->generator, &answered, lines, &evidence);
    if (succeeded(list_failed(&answered) ? NM_ERROR_MEMORY : NM_OK) && comparison.wrong_count) {
        reply_number("wrong", (double)comparison.wrong_count);
        reply_smallest(tests, comparison);
        /* Fewer answers could fit several misreadings. */
        if (count >= CASES_RUN_BY_HAND) reply_misreading(find_misreading(&evidence));
    }
    free_cases(&answered);
}

/* `judge` is hdu, luogu, or luogu-joined for Luogu's cases in one input. */
FOR_SCRIPT void page_tests(const char *judge) {
    struct tests tests;
    if (begin_tests(&tests, judge))
        reply_inputs(&tests, is_run_by_hand(judge) ? 1 : tests.cases.count);
    end_tests(&tests);
}

FOR_SCRIPT void page_check(const char *judge, const char *output) {
    struct tests tests;
    if (begin_tests(&tests, judge)) reply_verdict(&tests, lines_of(output, strlen(output)));
    end_tests(&tests);
}
