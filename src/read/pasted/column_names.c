#include "read/pasted/column_names.h"

enum { MOST_NAMES = 32 };

struct names {
    struct name items[MOST_NAMES];
    size_t count;
};

/* The names that have an axis. Among words set apart by blanks, "goal x" is one name. */
static void read_names(const struct row *row, struct names *names, struct columns *columns,
                       struct header_doubts *doubts) {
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
        struct token text = words[first].token;
        text.length = words[last].offset + words[last].token.length - words[first].offset;
        struct name name = nm_read_name(text, field - drops_sign);
        if (name.may_be_timer && name.axis == NO_AXIS && !doubts->timer.length)
            doubts->timer = note_of(text);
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
    /* In tx,ty,ex,ey both may be the goal, and then their order decides. */
    int start_role = start->role ? start->role : start->may_be_goal && goal->role;
    int goal_role = goal->role ? goal->role : goal->may_be_goal && start->role;
    bool swaps = start_role != goal_role         ? start_role > goal_role
                 : start->number != goal->number ? start->number > goal->number
                                                 : start->column > goal->column;
    if (start != goal && start_role == goal_role)
        doubts->ends_may_swap |= start_role && start->number == goal->number;
    else if (start != goal && (!start_role || !goal_role))
        doubts->ends_were_swapped |= swaps != (start->column > goal->column);
    for (size_t i = 0; i < wanted; i++)
        if (best[i] && best[i]->unit > doubts->unit.unit)
            doubts->unit = (struct named_unit){best[i]->unit, note_of(best[i]->text)};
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
        read_names(row, &names, columns, doubts);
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
