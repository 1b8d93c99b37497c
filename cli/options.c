#include "options.h"

#include "os/os.h"
#include "output.h"

#include <stdlib.h>
#include <string.h>

static const char *const command_names[COMMAND_COUNT] = {"solve",  "query", "show",
                                                         "stress", "gen",   "validate"};
static const char *const format_names[] = {"", "hdu", "luogu", "grid", "drawing", "movingai"};
static const struct judge judges[] = {{"hdu", 8, true}, {"luogu", 9, false}};

const char *format_name(nm_format format) { return format_names[format]; }

uint64_t seed_of(const struct options *options) {
    return options->has_seed ? options->seed : os_fresh_seed() % 1000000000;
}

/* Reads digits and moves *text past them. */
static bool take_number(const char **text, uint64_t most, uint64_t *value) {
    const char *first = *text;
    for (*value = 0; **text >= '0' && **text <= '9'; ++*text) {
        uint64_t digit = (uint64_t)(**text - '0');
        if (*value > (most - digit) / 10) return false;
        *value = *value * 10 + digit;
    }
    return *text > first;
}

static bool parse_whole(const char *text, int64_t least, int64_t most, int64_t *value) {
    uint64_t number;
    if (!take_number(&text, (uint64_t)most, &number) || *text) return false;
    *value = (int64_t)number;
    return *value >= least;
}

static bool parse_pair(const char *text, const char *separators, int64_t *first, int64_t *second) {
    uint64_t number;
    if (!take_number(&text, INT32_MAX, &number) || !*text || !strchr(separators, *text))
        return false;
    *first = (int64_t)number;
    return parse_whole(text + 1 + strspn(text + 1, " "), 0, INT32_MAX, second);
}

static bool parse_point(const char *text, nm_point *point) {
    int64_t x, y;
    if (!parse_pair(text, ",", &x, &y)) return false;
    *point = (nm_point){(int32_t)x, (int32_t)y};
    return true;
}

/* Each of these stores a value in `field`, which the table below points into the options. */

static bool as_text(const char *text, void *field) {
    *(const char **)field = text;
    return *text != '\0';
}

static bool as_positive(const char *text, void *field) {
    return parse_whole(text, 1, INT64_MAX, field);
}

static bool as_amount(const char *text, void *field) {
    return parse_whole(text, 0, INT32_MAX, field);
}

static bool as_timer(const char *text, void *field) {
    *(int64_t *)field = NM_TIMER_NONE;
    return strcmp(text, "none") == 0 || parse_whole(text, 1, NM_MAX_TIMER, field);
}

static bool as_seconds(const char *text, void *field) {
    char *end;
    double seconds = *(double *)field = strtod(text, &end);
    return !*end && seconds > 0 && seconds <= 1e6;
}

static bool as_format(const char *text, void *field) {
    for (size_t i = 1; i < COUNT_OF(format_names); i++) {
        *(nm_format *)field = (nm_format)i;
        if (strcmp(text, format_names[i]) == 0) return true;
    }
    return false;
}

static bool as_judge(const char *text, void *field) {
    for (size_t i = 0; i < COUNT_OF(judges); i++) {
        *(const struct judge **)field = &judges[i];
        if (strcmp(text, judges[i].name) == 0) return true;
    }
    return false;
}

static bool as_start(const char *text, void *whole) {
    struct options *options = whole;
    options->has_start = true;
    return parse_point(text, &options->start);
}

static bool as_exit(const char *text, void *whole) {
    struct options *options = whole;
    return parse_point(text, &options->exits[options->exit_count++]);
}

static bool as_seed(const char *text, void *whole) {
    struct options *options = whole;
    options->has_seed = true;
    return take_number(&text, UINT64_MAX, &options->seed) && !*text;
}

static bool as_size(const char *text, void *whole) {
    struct options *options = whole;
    return parse_pair(text, "xX", &options->rows, &options->columns) && options->rows > 0 &&
           options->columns > 0;
}

enum {
    ON_SOLVE = 1 << SOLVE,
    ON_QUERY = 1 << QUERY,
    ON_SHOW = 1 << SHOW,
    ON_STRESS = 1 << STRESS,
    ON_GEN = 1 << GEN,
    ON_VALIDATE = 1 << VALIDATE,
    ON_MAZES = ON_SOLVE | ON_QUERY | ON_SHOW,
    ON_ALL = (1 << COMMAND_COUNT) - 1
};

#define FIELD(name) offsetof(struct options, name)

static const struct option {
    const char *name;
    int commands;
    size_t field;
    bool (*parse)(const char *text, void *field); /* NULL for a switch */
    const char *expected;
} table[] = {
    {"--help", ON_ALL, FIELD(help), NULL, NULL},
    {"-h", ON_ALL, FIELD(help), NULL, NULL},
    {"--version", ON_ALL, FIELD(version), NULL, NULL},
    {"--timer", ON_MAZES, FIELD(timer), as_timer, "a number from 1 to 2147483647, or none"},
    {"--start-timer", ON_MAZES, FIELD(start_timer), as_amount, "a number up to the timer"},
    {"--allow-zero", ON_MAZES, FIELD(allow_zero), NULL, NULL},
    {"--format", ON_MAZES, FIELD(format), as_format, "hdu, luogu, grid, drawing or movingai"},
    {"--resets", ON_MAZES, FIELD(resets), as_text, "a file"},
    {"--open", ON_MAZES, FIELD(open), as_text, "map characters, such as .GS"},
    {"--start", ON_SOLVE | ON_SHOW, 0, as_start, "X,Y, counting from 0"},
    {"--exit", ON_SOLVE | ON_SHOW, 0, as_exit, "X,Y, counting from 0"},
    {"--json", ON_SOLVE | ON_QUERY, FIELD(json), NULL, NULL},
    {"--explain", ON_QUERY, FIELD(explain), NULL, NULL},
    {"--jobs", ON_QUERY, FIELD(jobs), as_positive, "a number from 1"},
    {"--index-memory", ON_QUERY, FIELD(index_mebibytes), as_amount, "a number of MiB"},
    {"--case", ON_SHOW, FIELD(case_number), as_positive, "a number from 1"},
    {"-o", ON_SHOW, FIELD(picture), as_text, "a file ending in .svg or .png"},
    {"--judge", ON_STRESS | ON_GEN | ON_VALIDATE, FIELD(judge), as_judge, "hdu or luogu"},
    {"--seed", ON_STRESS | ON_GEN, 0, as_seed, "a number from 0 to 2^64-1"},
    {"--duration", ON_STRESS, FIELD(duration), as_seconds, "seconds, above 0"},
    {"--time-limit", ON_STRESS, FIELD(time_limit), as_seconds, "seconds, above 0"},
    {"--save", ON_STRESS, FIELD(save), as_text, "a folder"},
    {"--count", ON_GEN, FIELD(count), as_positive, "a number from 1"},
    {"--size", ON_GEN, 0, as_size, "ROWSxCOLUMNS, such as 8x8"},
    {"--kind", ON_GEN, FIELD(kind), as_text, "a kind of maze"},
    {"--pack", ON_GEN, FIELD(pack), as_text, "a folder"},
    {"--layout", ON_GEN, FIELD(layout), as_text, "kattis or oj"},
    {"--strict", ON_VALIDATE, FIELD(strict), NULL, NULL},
    {"--kattis", ON_VALIDATE, FIELD(kattis), NULL, NULL},
};

bool bad_usage(const struct options *options, const char *problem) {
    if (problem) complain("%s", problem);
    tell("Try 'nightmare %s%s--help'.",
         options->named_command ? command_names[options->command] : "",
         options->named_command ? " " : "");
    return false;
}

static const struct option *find_option(const char *word, size_t length) {
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (strlen(table[i].name) == length && strncmp(word, table[i].name, length) == 0)
            return &table[i];
    return NULL;
}

/* Takes the option at **words, and its value. */
static bool parse_option(char ***words, struct options *options) {
    const char *word = *(*words)++;
    size_t length = strcspn(word, "=");
    const char *value = word[length] ? word + length + 1 : NULL;
    const struct option *option = find_option(word, length);
    if (!option) {
        complain("unknown option '%s'", word);
        return false;
    }
    if (!(option->commands & 1 << options->command)) {
        complain("%s is not an option of %s", option->name, command_names[options->command]);
        return false;
    }
    void *field = (char *)options + option->field;
    if (!option->parse) {
        if (value) complain("%s takes no value", option->name);
        *(bool *)field = true;
        return !value;
    }
    if (!value && **words) value = *(*words)++;
    if (!value)
        complain("%s needs a value: %s", option->name, option->expected);
    else if (!option->parse(value, field))
        complain("%s: expected %s, found '%s'", option->name, option->expected, value);
    else
        return true;
    return false;
}

bool parse_options(int argc, char **argv, struct options *options) {
    *options = (struct options){.timer = 6,
                                .start_timer = NM_TIMER_FULL,
                                .index_mebibytes = 4096,
                                .judge = &judges[0],
                                .duration = 10,
                                .time_limit = 1};
    options->operands = allocate((size_t)argc + 1, sizeof *options->operands);
    options->exits = allocate((size_t)argc, sizeof *options->exits);
    char **words = argv + (argc > 0);
    for (int command = 0; *words && command < COMMAND_COUNT; command++) {
        if (strcmp(*words, command_names[command]) != 0) continue;
        options->command = (enum command)command;
        options->named_command = true;
    }
    words += options->named_command;

    for (bool only_operands = false; *words;) {
        if (only_operands || (*words)[0] != '-' || !(*words)[1]) {
            options->operands[options->operand_count++] = *words++;
        } else if (strcmp(*words, "--") == 0) {
            only_operands = true;
            options->after_dashes = options->operand_count == 0;
            words++;
        } else if (!parse_option(&words, options)) {
            return bad_usage(options, NULL);
        }
    }
    options->json |= options->explain;
    if (options->timer != NM_TIMER_NONE && options->start_timer > options->timer)
        return bad_usage(options, "--start-timer must be at most the full timer");
    return true;
}

void free_options(struct options *options) {
    free(options->operands);
    free(options->exits);
}
