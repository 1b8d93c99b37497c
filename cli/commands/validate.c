/* A judge's view of an input. It shares nothing with the library's reader, whose job is to forgive
 * the very things that this must report. */
#include "input/input.h"
#include "os/os.h"
#include "output/output.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { KATTIS_VALID = 42, KATTIS_INVALID = 43 };
enum { MOST_WARNINGS = 20, LONGEST_WORD = 20, LONGEST_SIDE_READ = 1000, NOT_A_NUMBER = -1 };

struct spot {
    int64_t line, column;
};

struct validator {
    struct problem problem;
    bool strict;
    struct input input;
    char buffer[1 << 14];
    size_t at, filled;
    bool ended, after_cr;
    struct spot next, word_at;
    char word[LONGEST_WORD + 1];
    size_t word_length; /* 0 at the end of the file */
    int64_t case_number, faults, warnings;
};

static int peek(struct validator *validator) {
    if (validator->at == validator->filled && !validator->ended) {
        ptrdiff_t count =
            os_read(validator->input.file, validator->buffer, sizeof validator->buffer);
        if (count < 0) exit(complain("cannot read %s: %s", validator->input.name, strerror(errno)));
        validator->at = 0;
        validator->filled = (size_t)count;
        validator->ended = count == 0;
    }
    return validator->ended ? EOF : (unsigned char)validator->buffer[validator->at];
}

static void advance(struct validator *validator) {
    struct spot *next = &validator->next;
    char c = validator->buffer[validator->at++];
    if (c == '\r' || c == '\n')
        *next = (struct spot){next->line + (c == '\r' || !validator->after_cr), 1};
    else
        next->column++;
    validator->after_cr = c == '\r';
}

static void report(struct validator *validator, struct spot at, bool is_fault, const char *expected,
                   const char *found) {
    validator->faults += is_fault;
    if (!is_fault && ++validator->warnings > MOST_WARNINGS) return;
    tell_at(validator->input.name, at.line, at.column, validator->case_number,
            "%sexpected %s, found %s", is_fault ? "" : "warning: ", expected, found);
}

static bool is_space(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

static const char *name_of(int c) {
    switch (c) {
    case ' ': return "a space";
    case '\n': return "a line end";
    case '\r': return "a carriage return";
    case '\t': return "a tab";
    case EOF: return "the end of the file";
    default: return "other whitespace";
    }
}

/* Passes over whitespace, which should be exactly `tidy`, or nothing if that is 0. */
static void skip_space(struct validator *validator, int tidy, bool is_last) {
    bool has_tidy = tidy && peek(validator) == tidy;
    if (has_tidy) advance(validator);
    struct spot at = validator->next;
    int c = peek(validator);
    while (is_space(peek(validator))) advance(validator);
    /* A file that is cut short gets a fault of its own. */
    if (((has_tidy || !tidy) && !is_space(c)) || (peek(validator) == EOF && !is_last)) return;
    const char *expected = tidy && !has_tidy ? name_of(tidy) : is_last ? name_of(EOF) : "a number";
    report(validator, at, validator->strict, expected, name_of(c));
}

static void read_word(struct validator *validator) {
    validator->word_at = validator->next;
    validator->word_length = 0;
    for (int c; c = peek(validator), c != EOF && !is_space(c); advance(validator)) {
        if (validator->word_length == LONGEST_WORD) break;
        validator->word[validator->word_length++] = (char)c;
    }
    validator->word[validator->word_length] = '\0';
}

static void report_word(struct validator *validator, const char *expected) {
    struct text found = {0};
    text_add(&found, validator->word_length ? "'" : name_of(EOF));
    for (size_t i = 0; i < validator->word_length; i++) {
        unsigned char c = (unsigned char)validator->word[i];
        text_format(&found, c > ' ' && c < 0x7F ? "%c" : "\\x%02X", c);
    }
    if (validator->word_length)
        text_add(&found, validator->word_length < LONGEST_WORD ? "'" : "...'");
    report(validator, validator->word_at, true, expected, found.bytes);
    text_free(&found);
}

/* Reports a word that is not a plain number within the bounds, but returns any number it is. */
static int64_t read_number(struct validator *validator, int tidy, int64_t least, int64_t most,
                           const char *what) {
    skip_space(validator, tidy, false);
    read_word(validator);
    const char *word = validator->word;
    size_t length = validator->word_length;
    bool is_plain = length > 0 && length < 19 && strspn(word, "0123456789") == length &&
                    (length == 1 || word[0] != '0');
    int64_t value = is_plain ? strtoll(word, NULL, 10) : NOT_A_NUMBER;
    if (value < least || value > most) {
        char expected[96];
        snprintf(expected, sizeof expected, "%s, a plain number from %" PRId64 " to %" PRId64, what,
                 least, most);
        report_word(validator, expected);
    }
    return value;
}

/* False if the rest of the file can no longer be made sense of. */
static bool check_case(struct validator *validator, int tidy) {
    static const char *const one_of[] = {"exactly one start (2)", "exactly one exit (3)"};
    struct size largest = validator->problem.largest;
    int64_t rows = read_number(validator, tidy, 1, largest.rows, "the number of rows");
    struct spot begins = validator->word_at;
    if (rows < 1 || rows > LONGEST_SIDE_READ) return false;
    int64_t columns = read_number(validator, ' ', 1, largest.columns, "the number of columns");
    if (columns < 1 || columns > LONGEST_SIDE_READ) return false;

    bool seen[2] = {false, false};
    for (int64_t i = 0; i < rows * columns; i++) {
        int64_t cell =
            read_number(validator, i % columns ? ' ' : '\n', NM_WALL, NM_RESET, "a cell");
        if (validator->word_length == 0 || validator->word_length == LONGEST_WORD) return false;
        if (cell != NM_START && cell != NM_EXIT) continue;
        int end = cell == NM_EXIT;
        if (seen[end]) report(validator, validator->word_at, true, one_of[end], "another");
        seen[end] = true;
    }
    for (int end = 0; end < 2; end++)
        if (!seen[end]) report(validator, begins, true, one_of[end], "none");
    return true;
}

static void check_input(struct validator *validator) {
    bool has_count = validator->problem.has_count;
    int64_t count = has_count ? read_number(validator, 0, 1, INT32_MAX, "the number of cases") : 1;
    if (count < 1) return;
    for (; check_case(validator, has_count ? '\n' : 0); validator->case_number++) {
        if (validator->case_number < count) continue;
        skip_space(validator, '\n', true);
        read_word(validator);
        if (validator->word_length)
            report_word(validator, "the end of the file after the last case");
        return;
    }
}

static bool check_usage(const struct options *options) {
    if (options->operand_count > 1) return bad_usage(options, "validate takes one FILE");
    if (options->judging.constraints_file && !options->judging.kattis)
        return bad_usage(options, "--constraints_file needs --kattis");
    return true;
}

int run_validate(const struct options *options) {
    const struct judge_options *judging = &options->judging;
    if (!check_usage(options)) return EXIT_TROUBLE;
    struct validator validator = {.problem = problem_of(judging),
                                  .strict = judging->strict,
                                  .next = {1, 1},
                                  .case_number = 1};
    if (!open_file(&validator.input, options->operand_count ? options->operands[0] : "-",
                   "an input for the judge"))
        return EXIT_TROUBLE;
    check_input(&validator);
    close_input(&validator.input);
    if (validator.warnings > MOST_WARNINGS)
        tell("%s: and %" PRId64 " more warnings", validator.input.name,
             validator.warnings - MOST_WARNINGS);
    if (validator.faults) {
        text_format(&results, "Not valid for %s: %" PRId64 " fault%s.\n", judging->judge->judge,
                    validator.faults, plural(validator.faults));
        return judging->kattis ? KATTIS_INVALID : EXIT_FOUND_FAULT;
    }
    text_format(&results, "Valid for %s: %" PRId64 " case%s.\n", judging->judge->judge,
                validator.case_number, plural(validator.case_number));
    return judging->kattis ? KATTIS_VALID : EXIT_FINE;
}
