#include "read/pasted/pasted_list.h"

static struct token text_of(const struct row *row) {
    struct token text = nm_word(row, 0);
    text.length = row->text.count;
    return text;
}

static bool has_run(struct token text, struct token wanted) {
    for (struct token run = {0}; nm_next_run(text, &run);)
        if (run.length == wanted.length && !memcmp(run.text, wanted.text, run.length)) return true;
    return false;
}

static bool is_in_brackets(const uint8_t *from, const uint8_t *to) {
    int depth = 0;
    for (; from < to; from++)
        depth += (*from == '(' || *from == '[') - (*from == ')' || *from == ']');
    return depth > 0;
}

/* Between names there may be only what each of them has, as in "row index, col index". */
enum prose nm_prose_in(const struct row *row, size_t values) {
    struct token text = text_of(row), first = {0}, last = {0};
    int axis = NO_AXIS;
    for (struct token run = {0}; nm_next_run(text, &run);) {
        int next = nm_read_name(run, 0).axis;
        bool is_aside =
            values == POINT_VALUES && first.length && is_in_brackets(first.text, run.text);
        if (next == NO_AXIS || is_aside) continue;
        if (next == axis && values == POINT_VALUES && run.length != last.length)
            return PROSE; /* "y is the row" */
        if (!first.length) first = run;
        last = run;
        axis = next;
    }
    if (!first.length) return ONLY_NAMES;
    struct token before = token_of(text.text, (size_t)(first.text - text.text));
    struct token rest = token_from(text, before.length),
                 after = token_from(text, (size_t)(last.text - text.text));
    enum prose prose = ONLY_NAMES;
    for (struct token run = {0}; nm_next_run(rest, &run);) {
        struct name name = nm_read_name(run, 0);
        if (name.axis != NO_AXIS || name.role || nm_unit_of(run)) continue;
        if (run.text < last.text && !is_in_brackets(first.text, run.text) &&
            !has_run(before, run) && !has_run(after, run))
            return PROSE;
        if (name.unknown_runs && !has_run(before, run)) prose = NAMES_AND_MORE;
    }
    return prose;
}

/* In a sentence, such words as m, cell and index are too common to count. */
void nm_note_units(struct pasted_list *pasted) {
    struct token text = text_of(&pasted->list.row);
    for (struct token run = {0}; nm_next_run(text, &run);)
        if (nm_unit_of(run) && !nm_token_among(run, " m cell tile index idx lat lon deg degrees "))
            pasted->unit = (struct named_unit){nm_unit_of(run), note_of(run)};
}

void nm_warn_of_names(struct pasted_list *pasted, bool in_metres) {
    struct messages *messages = pasted->list.scanner->messages;
    const struct header_doubts *doubts = &pasted->doubts;
    const struct named_unit *named = &pasted->unit;
    if (named->unit && named->unit != (in_metres ? IN_METRES : IN_CELLS))
        nm_warn(messages, named->word.at,
                in_metres ? SAY("read_as_metres",
                                "read the coordinates as metres, though the list says {0}",
                                QUOTE(named->word))
                          : SAY("read_as_cells",
                                "read the coordinates as cells, not metres or another length, "
                                "though the list says {0}",
                                QUOTE(named->word)));
    if (doubts->ends_may_swap || doubts->ends_were_swapped)
        nm_warn(messages, pasted->header_at,
                doubts->ends_were_swapped
                    ? WORDS("goal_first", "took the first point as the goal, by its name; name the "
                                          "columns sx, sy, gx and gy to be sure")
                    : WORDS("start_first",
                            "took the first point as the start, since the names do not "
                            "tell; name the columns sx, sy, gx and gy to be sure"));
    if (doubts->timer.length && pasted->list.values == QUERY_VALUES &&
        pasted->list.layout == LIST_TABLE && !pasted->list.columns.has_timer)
        nm_warn(messages, doubts->timer.at,
                SAY("timer_misnamed",
                    "ignored the column {0}; a query's own timer must be named start_timer",
                    QUOTE(doubts->timer)));
}

/* The last four are Chinese for the same. */
bool nm_skips_total(struct list *list) {
    static const char totals[] = " total totals subtotal sum average avg mean median "
                                 "\xE5\x90\x88\xE8\xAE\xA1 \xE6\x80\xBB\xE8\xAE\xA1 "
                                 "\xE5\xB0\x8F\xE8\xAE\xA1 \xE5\xB9\xB3\xE5\x9D\x87 ";
    const struct word *words = list->row.words.items;
    size_t first = 0, count = list->row.words.count;
    while (first < count && is_digit(words[first].token.text[0])) first++;
    first += nm_token_is(nm_word(&list->row, first), "grand");
    struct token label = nm_word(&list->row, first);
    label.length -= label.length > 1 && label.text[label.length - 1] == ':';
    if (!nm_token_among(label, totals)) return false;
    enum delimiter delimiter = list->columns.delimiter;
    if (first + 1 < count && words[first + 1].field[delimiter] == words[first].field[delimiter])
        return false;
    nm_warn(list->scanner->messages, label.at,
            SAY("total_row",
                "skipped the row {0} as a sum of the others; if it is an entry, rename it",
                QUOTE(label)));
    return true;
}
