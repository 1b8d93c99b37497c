/* Rules from named options, as the command, the page and the Python module all take them. Each
 * function here returns FINE, or what it expected in place of the text. */
#include "read/rules/units.h"

#include "read/text/phrase.h"

#define FINE AS_IS(NULL)

#define MILLION INT64_C(1000000)
#define LARGEST_CELL (10000 * BILLION)

/* 1393 / 985 is within three parts in ten million of the root of 2. */
enum { ROOT_STRAIGHT = 985, ROOT_DIAGONAL = 1393, THOUSAND = 1000 };

static bool is(const char *text, const char *word) { return strcmp(text, word) == 0; }

/* Splits a move finely, so that timers with decimals mean what they say. Where a cell is a whole
 * number of millimetres, a millimetre becomes a whole number of units. */
static void set_fine_moves(nm_rules *rules, int32_t straight, int32_t diagonal) {
    int64_t millimetres = rules->cell_size % MILLION ? 0 : rules->cell_size / MILLION;
    int32_t parts =
        THOUSAND - (int32_t)(millimetres && millimetres < THOUSAND ? THOUSAND % millimetres : 0);
    rules->straight = straight * parts;
    rules->diagonal = diagonal * parts;
}

static nm_phrase set_cell_size(nm_rules *rules, const char *text) {
    if (!nm_parse_billionths(text, ROUND_DOWN, &rules->cell_size) || rules->cell_size == 0 ||
        rules->cell_size > LARGEST_CELL)
        return WORDS("cell_size", "a size above 0 and up to 10000");
    set_fine_moves(rules, THOUSAND, 0);
    return FINE;
}

static nm_phrase set_diagonal(nm_rules *rules, const char *text) {
    int64_t length;
    if (is(text, "sqrt2")) {
        set_fine_moves(rules, ROOT_STRAIGHT, ROOT_DIAGONAL);
    } else if (!is(text, "none")) {
        if (!nm_parse_billionths(text, ROUND_UP, &length) || length < BILLION ||
            length > 2 * BILLION || length % MILLION)
            return WORDS("diagonal",
                         "sqrt2, none, or a number from 1 to 2 with up to three decimals");
        if (rules_have_fractions(rules) || length % BILLION)
            set_fine_moves(rules, THOUSAND, (int32_t)(length / MILLION));
        else
            rules->diagonal = (int32_t)(length / BILLION);
    }
    return FINE;
}

static nm_phrase set_cut_corners(nm_rules *rules, const char *text) {
    if (!text[0] || text[1] || nm_rules_set_cut_corners(rules, text[0] - '0') != NM_OK)
        return WORDS("corners", "0, 1 or 2");
    return rules->cut_corners && !rules->diagonal
               ? WORDS("needs_diagonals", "diagonal moves to go with it")
               : FINE;
}

static nm_phrase set_allow_zero(nm_rules *rules, const char *text) {
    rules->allow_zero = is(text, "true");
    return rules->allow_zero || is(text, "false") ? FINE : WORDS("true_or_false", "true or false");
}

static nm_phrase set_exit(nm_rules *rules, const char *text) {
    rules->exit_at_resets = true;
    return is(text, "reset") ? FINE : AS_IS("reset");
}

/* `expected` is for text that is no number in range at all. */
static nm_phrase take_time(const nm_rules *rules, const char *text, enum rounding rounding,
                           nm_phrase expected, int64_t *units) {
    if (nm_parse_units(rules, text, rounding, units)) return FINE;
    if (!nm_parse_billionths(text, rounding, units)) return expected;
    return rules_have_fractions(rules)
               ? WORDS("not_too_large", "a number that is not too large for cells so small")
               : WORDS("whole_minutes", "a whole number, as every move takes whole minutes");
}

static nm_phrase set_timer(nm_rules *rules, const char *text) {
    nm_phrase expected = rules_have_fractions(rules)
                             ? WORDS("fine_timer", "a number above 0 and up to 2147483647, or none")
                             : WORDS("whole_timer", "a number from 1 to 2147483647, or none");
    rules->timer = NM_TIMER_NONE;
    if (is(text, "none")) return FINE;
    nm_phrase fault = take_time(rules, text, ROUND_DOWN, expected, &rules->timer);
    return fault.text || rules->timer > 0 ? fault : expected;
}

static nm_phrase set_start_timer(nm_rules *rules, const char *text) {
    nm_phrase fault =
        take_time(rules, text, ROUND_DOWN, WORDS("up_to_timer", "a number up to the timer"),
                  &rules->start_timer);
    return fault.text || rules_agree(rules) ? fault
                                            : WORDS("at_most_full", "at most the full timer");
}

static nm_phrase set_reserve(nm_rules *rules, const char *text) {
    if (rules->timer == NM_TIMER_NONE) return WORDS("needs_timer", "a timer to go with it");
    return take_time(rules, text, ROUND_UP, WORDS("level", "a number from 0 to 2147483647"),
                     &rules->reserve);
}

static nm_phrase set_arrive_with(nm_rules *rules, const char *text) {
    if (rules->timer == NM_TIMER_NONE) return WORDS("needs_timer", "a timer to go with it");
    rules->arrive_with = NM_ARRIVE_SAFE;
    if (is(text, "safe")) return FINE;
    return take_time(rules, text, ROUND_UP,
                     WORDS("level_or_safe", "a number from 0 to 2147483647, or safe"),
                     &rules->arrive_with);
}

static nm_phrase set_reset_time(nm_rules *rules, const char *text) {
    if (rules->timer == NM_TIMER_NONE && rules->start_timer == NM_TIMER_FULL)
        return WORDS("needs_timer", "a timer to go with it");
    return take_time(rules, text, ROUND_UP, WORDS("level", "a number from 0 to 2147483647"),
                     &rules->reset_time);
}

/* Each may depend on those above it. */
static const struct {
    const char *name;
    nm_phrase (*set)(nm_rules *rules, const char *text);
} setters[] = {
    {"cell-size", set_cell_size},     {"diagonal", set_diagonal}, {"cut-corners", set_cut_corners},
    {"allow-zero", set_allow_zero},   {"exit", set_exit},         {"timer", set_timer},
    {"start-timer", set_start_timer}, {"reserve", set_reserve},   {"arrive-with", set_arrive_with},
    {"reset-time", set_reset_time},
};
enum { SETTERS = sizeof setters / sizeof *setters };

static nm_phrase set_all(nm_rules *rules, const nm_option *options, size_t count, size_t *culprit) {
    const nm_option *last[SETTERS] = {0};
    for (*culprit = 0; *culprit < count; ++*culprit) {
        size_t i = 0;
        while (i < SETTERS && !is(options[*culprit].name, setters[i].name)) i++;
        if (i == SETTERS) return WORDS("rule_name", "the name of a rule");
        if (options[*culprit].value) last[i] = &options[*culprit];
    }
    for (size_t i = 0; i < SETTERS; i++) {
        /* The default timer is 6 as written, whatever the units have become. */
        if (setters[i].set == set_timer) set_timer(rules, "6");
        if (!last[i]) continue;
        *culprit = (size_t)(last[i] - options);
        nm_phrase expected = setters[i].set(rules, last[i]->value);
        if (expected.text) return expected;
    }
    return FINE;
}

nm_status nm_rules_from_options(const nm_option *options, size_t count, nm_rules **rules,
                                size_t *culprit, nm_phrase *expected) {
    nm_rules parsed = *nm_rules_or_default(NULL);
    *rules = NULL;
    *expected = set_all(&parsed, options, count, culprit);
    return expected->text ? NM_ERROR_ARGUMENT : nm_rules_copy(&parsed, rules);
}

nm_status nm_rules_parse(const nm_option *options, size_t count, nm_rules **rules, size_t *culprit,
                         const char **expected) {
    nm_phrase phrase;
    nm_status status = nm_rules_from_options(options, count, rules, culprit, &phrase);
    *expected = phrase.text;
    return status;
}
