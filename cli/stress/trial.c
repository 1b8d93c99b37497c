/* One run of the program, and its verdict. */
#include "output.h"
#include "stress/stress.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { SPARE_OUTPUT_BYTES = 1 << 22 };

struct span {
    const char *begin, *end;
};

static struct span trimmed(struct span span) {
    while (span.end > span.begin && isspace((unsigned char)span.end[-1])) span.end--;
    return span;
}

static struct span lines_of(const struct text *text) {
    return trimmed((struct span){text->bytes, text->bytes + text->length});
}

/* Takes a line off the front, whether it ends in LF, CRLF or CR. */
static struct span take_line(struct span *lines) {
    struct span line = {lines->begin, lines->begin};
    while (line.end < lines->end && *line.end != '\n' && *line.end != '\r') line.end++;
    const char *next = line.end;
    while (next < lines->end && *next == '\r') next++;
    lines->begin = next < lines->end && *next == '\n' ? next + 1 : next;
    return trimmed(line);
}

static size_t count_lines(struct span lines) {
    size_t count = 0;
    for (; lines.begin < lines.end; count++) take_line(&lines);
    return count;
}

static enum verdict compare_output(struct tester *tester, const struct puzzle *cases,
                                   size_t count) {
    struct span actual = lines_of(&tester->result.output), expected = lines_of(&tester->expected);
    size_t lines = count_lines(actual);
    if (lines != count) return lines < count ? MISSING_OUTPUT : EXTRA_OUTPUT;
    tester->first_wrong = count;
    for (size_t i = 0; i < count; i++) {
        struct span got = take_line(&actual), right = take_line(&expected);
        char *end;
        long answer = strtol(got.begin, &end, 10);
        note_answer(tester, &cases[i], end == got.end && labs(answer) < 1000 ? (int)answer : -2);
        bool same = got.end - got.begin == right.end - right.begin &&
                    memcmp(got.begin, right.begin, (size_t)(got.end - got.begin)) == 0;
        if (!same && tester->first_wrong == count) tester->first_wrong = i;
    }
    return tester->first_wrong < count ? WRONG_ANSWER : PASSED;
}

void write_up_cases(struct tester *tester, const struct puzzle *cases, size_t count) {
    tester->input.length = tester->expected.length = 0;
    add_input_text(&tester->input, tester->options->judge, cases, count);
    add_output_text(&tester->expected, tester->breeder.solver, cases, count);
}

enum verdict try_cases(struct tester *tester, const struct puzzle *cases, size_t count,
                       double seconds) {
    struct run_result *result = &tester->result;
    write_up_cases(tester, cases, count);
    struct run_request request = {tester->command, &tester->input, seconds,
                                  tester->expected.length + SPARE_OUTPUT_BYTES,
                                  (size_t)MEMORY_MEBIBYTES << 20};
    if (!os_run(&request, result))
        exit(complain("cannot run %s: %s", tester->command[0], strerror(errno)));
    tester->runs++;
    switch (result->ending) {
    case ENDED_BY_TIME: /* A loop that prints is the same fault whichever limit it meets first. */
        return count_lines(lines_of(&result->output)) > count ? ENDLESS_OUTPUT : TIME_OUT;
    case ENDED_BY_OUTPUT: return ENDLESS_OUTPUT;
    case ENDED_BY_MEMORY: return TOO_MUCH_MEMORY;
    case ENDED_BY_CRASH: return CRASH;
    case ENDED_BY_EXIT: break;
    }
    tester->cases += (int64_t)count;
    if (tester->fastest_run == 0 || result->seconds < tester->fastest_run)
        tester->fastest_run = result->seconds;
    return result->code ? BAD_EXIT : compare_output(tester, cases, count);
}

static void copy_text(struct text *to, const struct text *from) {
    to->length = 0;
    text_add_bytes(to, from->bytes, from->length);
}

void keep_failure(struct failure *failure, const struct tester *tester, enum verdict verdict,
                  const struct puzzle *cases, size_t count) {
    failure->verdict = verdict;
    set_puzzles(&failure->cases, cases, count);
    failure->result.ending = tester->result.ending;
    failure->result.code = tester->result.code;
    failure->result.seconds = tester->result.seconds;
    copy_text(&failure->result.output, &tester->result.output);
    copy_text(&failure->result.errors, &tester->result.errors);
}

void free_failure(struct failure *failure) {
    free(failure->cases.items);
    text_free(&failure->result.output);
    text_free(&failure->result.errors);
}
