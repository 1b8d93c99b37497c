#include "read/pasted/column_names.h"

#include <string.h>

static const char goal_words[] = " g t goal to end exit dst dest destination target finish ";
static const char start_words[] = " s start from begin src source origin entry ";
static const char plain_words[] = " e d p pos position coord coordinate reset m px cell index idx ";

/* A word that is rarely anything else makes a surer name: `line` may also number the entries. */
static const struct axis_words {
    const char *words[2];
    int sureness;
} axis_words[] = {{{" x ", " y "}, 4}, {{" col column ", " row "}, 2}, {{" c ", " r line "}, 0}};

enum { NO_AXIS = -1, MOST_NAMES = 32, LONGEST_NAME = 4 /* runs of letters */ };

struct name {
    size_t column;
    int axis, sureness;
    int role;   /* -1 for the start and 1 for the goal */
    int number; /* as in x2 */
    int runs, unknown_runs;
    bool has_both_axes, says_timer;
};

static int axis_of(struct token letters, int *sureness) {
    for (size_t i = 0; i < sizeof axis_words / sizeof *axis_words; i++)
        for (int axis = 0; axis < 2; axis++)
            if (nm_token_among(letters, axis_words[i].words[axis])) {
                *sureness = axis_words[i].sureness;
                return axis;
            }
    return NO_AXIS;
}

/* False unless the letters are a role, or a word that adds nothing. */
static bool read_role(struct token letters, int *role) {
    *role = nm_token_among(letters, goal_words) - nm_token_among(letters, start_words);
    return *role != 0 || nm_token_among(letters, plain_words);
}

/* A role and an axis, joined either way round. */
static bool read_joined(struct token letters, struct name *name) {
    for (size_t cut = 1; cut < letters.length; cut++) {
        struct token parts[] = {token_of(letters.text, cut),
                                token_of(letters.text + cut, letters.length - cut)};
        for (int first = 0, role; first < 2; first++) {
            if (!read_role(parts[first], &role)) continue;
            name->axis = axis_of(parts[1 - first], &name->sureness);
            if (name->axis == NO_AXIS) continue;
            if (role) name->role = role;
            return true;
        }
    }
    return false;
}

static void read_run(struct token letters, struct name *name) {
    int sureness, role, axis = axis_of(letters, &sureness);
    name->runs++;
    if (nm_token_is(letters, name->role < 0 ? "timer" : "starttimer")) {
        name->says_timer = true;
    } else if (axis != NO_AXIS && name->axis != NO_AXIS) {
        name->has_both_axes |= axis != name->axis;
    } else if (axis != NO_AXIS) {
        name->axis = axis;
        name->sureness = sureness;
    } else if (name->axis == NO_AXIS && read_joined(letters, name)) {
        return;
    } else if (read_role(letters, &role)) {
        if (!name->role) name->role = role;
    } else {
        name->unknown_runs++;
    }
}

/* The Chinese for row and column, and for the end of a trip, are in UTF-8 and in GBK. */
static struct name read_name(struct token text, size_t column) {
    struct name name = {.column = column, .axis = NO_AXIS};
    if (text.length > SHORT_WORD) return name;
    if (nm_token_holds(text, "\xE5\x88\x97") || nm_token_holds(text, "\xC1\xD0")) name.axis = 0;
    if (nm_token_holds(text, "\xE8\xA1\x8C") || nm_token_holds(text, "\xD0\xD0")) name.axis = 1;
    name.role = nm_token_holds(text, "\xE7\xBB\x88") || nm_token_holds(text, "\xD6\xD5");
    for (size_t first = 0, end = 1; first < text.length; first = end++) {
        if (is_digit(text.text[first])) name.number = text.text[first] - '0';
        if (!is_letter(text.text[first])) continue;
        /* A capital after a small letter begins the next run. */
        while (end < text.length && is_letter(text.text[end]) &&
               !(text.text[end - 1] >= 'a' && text.text[end] < 'a'))
            end++;
        read_run(token_of(text.text + first, end - first), &name);
    }
    if (name.has_both_axes || name.runs > LONGEST_NAME) name.axis = NO_AXIS;
    return name;
}

struct names {
    struct name items[MOST_NAMES];
    size_t count;
};

/* The names that have an axis. Among words set apart by blanks, "goal x" is one name. */
static void read_names(const struct row *row, struct names *names, struct columns *columns) {
    enum delimiter delimiter = columns->delimiter;
    const struct word *words = row->words.items;
    bool drops_sign = delimiter == BY_BLANK && nm_token_among(words[0].token, " # // ");
    int role_before = 0;
    names->count = 0;
    columns->count = nm_count_fields(row, delimiter) - drops_sign;
    for (size_t first = drops_sign, last; first < row->words.count; first = last + 1) {
        size_t field = words[first].field[delimiter];
        for (last = first;
             last + 1 < row->words.count && words[last + 1].field[delimiter] == field;)
            last++;
        size_t length = words[last].offset + words[last].token.length - words[first].offset;
        struct name name = read_name(token_of(words[first].token.text, length), field - drops_sign);
        if (name.says_timer && !name.unknown_runs && !columns->has_timer) {
            columns->has_timer = true;
            columns->of_timer = name.column;
        }
        if (!name.role) name.role = role_before;
        role_before =
            delimiter == BY_BLANK && name.axis == NO_AXIS && name.runs == 1 && !name.unknown_runs
                ? name.role
                : 0;
        if (name.axis != NO_AXIS && names->count < MOST_NAMES) names->items[names->count++] = name;
    }
}

static int rank_of(const struct name *name, size_t values) {
    bool names_an_end = name->role || name->number;
    return (name->unknown_runs ? 0 : 8) + name->sureness +
           (names_an_end == (values == QUERY_VALUES));
}

/* Takes the best name for an axis, or for a query the best two. False if that is not clear. */
static bool choose(const struct names *names, int axis, size_t values, struct columns *columns,
                   struct header_doubts *doubts) {
    const struct name *best[3] = {0};
    size_t wanted = values / 2;
    for (const struct name *next = names->items; next < names->items + names->count; next++) {
        const struct name *name = next->axis == axis ? next : NULL;
        for (size_t i = 0; name && i <= wanted; i++) {
            if (best[i] && rank_of(best[i], values) >= rank_of(name, values) && name == next)
                continue;
            const struct name *displaced = best[i];
            best[i] = name;
            name = displaced;
        }
    }
    const struct name *start = best[0], *goal = best[wanted - 1], *rival = best[wanted];
    if (!start || !goal || (rival && rank_of(rival, values) == rank_of(goal, values))) return false;
    doubts->has_rivals |= rival && rival->sureness > 0 && !rival->unknown_runs;
    bool swaps = start->role != goal->role       ? start->role > goal->role
                 : start->number != goal->number ? start->number > goal->number
                                                 : start->column > goal->column;
    columns->of_value[axis] = (swaps ? goal : start)->column;
    columns->of_value[values - 2 + (size_t)axis] = (swaps ? start : goal)->column;
    return true;
}

enum header nm_find_columns(const struct row *row, size_t values, struct columns *columns,
                            struct header_doubts *doubts) {
    struct names names;
    for (enum delimiter delimiter = nm_find_delimiter(row);; delimiter = BY_BLANK) {
        *columns = (struct columns){.delimiter = delimiter};
        *doubts = (struct header_doubts){0};
        read_names(row, &names, columns);
        if (choose(&names, 0, values, columns, doubts) &&
            choose(&names, 1, values, columns, doubts)) {
            columns->has_timer &= values == QUERY_VALUES;
            return CLEAR_HEADER;
        }
        if (delimiter == BY_BLANK) break;
    }
    for (size_t i = 1; i < names.count; i++)
        if (names.items[0].axis == 1 && names.items[i].axis == 0) return UNCLEAR_HEADER;
    return NO_HEADER;
}
