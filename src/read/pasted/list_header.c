/* What precedes a list's entries: comments, titles, metadata and a header. Skipping an entry would
 * lose it, so a line that could be one is skipped only if a header comes after it. */
#include "read/movingai/movingai.h"
#include "read/pasted/pasted_list.h"
#include "read/pasted/table_labels.h"
#include "read/pasted/titles.h"

enum { MOST_TITLES = 3, MOST_METADATA = 64 };

static enum header read_header(const struct pasted_list *pasted, const struct row *row,
                               struct columns *columns, struct header_doubts *doubts) {
    enum header header =
        row->is_code ? NO_HEADER : nm_find_columns(row, pasted->list.values, columns, doubts);
    return header != NO_HEADER && nm_study_row(row).values < pasted->list.values ? header
                                                                                 : NO_HEADER;
}

static bool is_entry(const struct pasted_list *pasted, const struct row *row) {
    const struct columns *columns = &pasted->list.columns;
    size_t leading = 0, named = 0;
    for (size_t i = 0; i < pasted->list.values; i++) {
        leading += nm_token_is_number(nm_word(row, i));
        struct token field = nm_field(row, columns->delimiter, columns->of_value[i]);
        named += pasted->has_header && field.length > 0 &&
                 (is_digit(field.text[0]) || nm_is_value(field));
    }
    return row->is_code || leading == pasted->list.values || named == pasted->list.values;
}

/* Not "x=4 y=0", nor under another title a line with a number. */
static bool is_title(const struct pasted_list *pasted) {
    const struct list *list = &pasted->list;
    struct line line = nm_study_row(&list->row);
    struct columns columns;
    return pasted->titles < MOST_TITLES && (pasted->titles == 0 || line.numbers == 0) &&
           nm_may_be_title(&line, (enum data)list->values) &&
           (line.values < list->values || nm_find_columns(&list->row, list->values, &columns,
                                                          &(struct header_doubts){0}) == NO_HEADER);
}

static bool header_follows(struct pasted_list *pasted) {
    struct bookmark top = nm_look_ahead(pasted->list.scanner);
    struct row *row = &pasted->row_ahead;
    struct columns columns;
    bool is_found = false;
    for (int i = 0; !is_found && i < MOST_METADATA; i++) {
        if (!nm_read_row(pasted->list.scanner, row, false) || is_entry(pasted, row)) break;
        is_found = !nm_is_comment(row->words.items) &&
                   read_header(pasted, row, &columns, &(struct header_doubts){0}) == CLEAR_HEADER;
    }
    nm_return_to(pasted->list.scanner, &top);
    return is_found;
}

static void warn_of_order(struct pasted_list *pasted, nm_phrase skipped) {
    nm_warn(pasted->list.scanner->messages, nm_word(&pasted->list.row, 0).at,
            ORDER_TAKEN(skipped, usual_order(&pasted->list)));
}

/* pandas writes ",0,1" and R writes "","V1","V2" over a column of labels and the values. */
static bool take_labels(struct pasted_list *pasted) {
    const struct row *row = &pasted->list.row;
    if (pasted->has_header || row->words.count != pasted->list.values ||
        nm_labels_in_row(row).row_words == 0 ||
        row->words.items[0].field[nm_find_delimiter(row)] != 1)
        return false;
    pasted->list.columns =
        (struct columns){nm_find_delimiter(row), pasted->list.values + 1, .of_value = {1, 2, 3, 4}};
    pasted->header_at = nm_word(row, 0).at;
    warn_of_order(pasted, WORDS("header_and_labels",
                                "skipped this line as a header, and the first column as labels"));
    return pasted->has_header = true;
}

/* Comments such as "# i j" name the columns, but not in a way that says which is which. */
static bool has_only_short_names(const struct pasted_list *pasted) {
    const struct row *row = &pasted->list.row;
    size_t names = 0;
    for (size_t i = 1; i < row->words.count; i++)
        names += nm_word(row, i).length <= 2 && is_letter(nm_word(row, i).text[0]);
    return names == pasted->list.values && row->words.count == names + 1;
}

static bool speaks_of_order(const struct row *row) {
    struct token text = token_of(row->text.items, row->text.count);
    return nm_token_holds(text, "row") &&
           (nm_token_holds(text, "first") || nm_token_holds(text, "major") ||
            nm_token_holds(text, "col"));
}

static bool take_header(struct pasted_list *pasted, bool is_comment) {
    const struct word *first = pasted->list.row.words.items;
    struct columns columns;
    if (is_comment && pasted->has_header && !pasted->header_is_comment) return false;
    struct header_doubts doubts;
    enum header header = read_header(pasted, &pasted->list.row, &columns, &doubts);
    if (header == UNCLEAR_HEADER && !is_comment && !header_follows(pasted))
        nm_fail(pasted->list.scanner->messages, first->token.at,
                SAY("rows_first",
                    "expected a header that names each of {0} once, found one that puts rows first",
                    usual_order(&pasted->list)));
    if (header != CLEAR_HEADER) {
        if (is_comment && (header == UNCLEAR_HEADER || has_only_short_names(pasted) ||
                           (!pasted->has_header && speaks_of_order(&pasted->list.row))))
            warn_of_order(pasted, WORDS("comment", "skipped this line as a comment"));
        return false;
    }
    enum prose prose = nm_prose_in(&pasted->list.row, pasted->list.values);
    if (is_comment && prose == PROSE && pasted->has_header) return false;
    if (is_comment || columns.delimiter == BY_BLANK) nm_note_units(pasted);
    if (doubts.unit.unit && (!is_comment || prose != PROSE) &&
        (!pasted->unit.unit || pasted->unit.word.at.line < first->token.at.line))
        pasted->unit = doubts.unit;
    pasted->header_prose = prose;
    pasted->list.columns = columns;
    pasted->doubts = doubts;
    pasted->header_at = first->token.at;
    pasted->header_is_comment = is_comment;
    pasted->header_is_indented = first->follows_blank;
    return pasted->has_header = true;
}

/* True if the row is no entry. */
static bool pass_row(struct pasted_list *pasted) {
    const struct row *row = &pasted->list.row;
    bool is_comment = nm_is_comment(row->words.items);
    if (take_header(pasted, is_comment)) return true;
    if (is_comment || !is_entry(pasted, row)) nm_note_units(pasted);
    /* An entry that is commented out shows the layout as well as any. */
    if (is_comment)
        return !pasted->has_header || pasted->header_is_comment || !is_entry(pasted, row);
    if (take_labels(pasted)) return true;
    if (is_entry(pasted, row)) return false;
    if (header_follows(pasted)) {
        if (!pasted->has_metadata)
            nm_warn(pasted->list.scanner->messages, nm_word(row, 0).at,
                    WORDS("metadata", "skipped the lines from here to the header"));
        return pasted->has_metadata = true;
    }
    if ((pasted->has_header && !pasted->header_is_comment) || !is_title(pasted)) return false;
    if (!pasted->has_header)
        warn_of_order(pasted, WORDS("title_or_header", "skipped this line as a title or header"));
    pasted->titles++;
    return true;
}

static bool expects_table(const struct pasted_list *pasted) {
    return pasted->has_header && !pasted->header_is_comment &&
           pasted->list.columns.count > pasted->list.values &&
           pasted->list.columns.delimiter != BY_BLANK;
}

void nm_begin_list(struct pasted_list *pasted, size_t values) {
    pasted->list.values = values;
    pasted->list.columns = (struct columns){.of_value = {0, 1, 2, 3}};
    while (nm_read_row(pasted->list.scanner, &pasted->list.row, expects_table(pasted))) {
        if (values == QUERY_VALUES && pasted->list.row.words.count <= 2 &&
            nm_token_is(nm_word(&pasted->list.row, 0), "version") && !header_follows(pasted)) {
            pasted->has_header = nm_read_scenario_header(&pasted->list);
            return;
        }
        bool is_scenario = values == QUERY_VALUES &&
                           (!pasted->has_header || pasted->header_is_comment) &&
                           nm_is_scenario_line(&pasted->list.row, &pasted->list.scenario_has_sizes);
        if (!is_scenario && pass_row(pasted)) continue;
        pasted->row_is_waiting = true;
        if (is_scenario)
            pasted->list.layout = LIST_SCENARIO;
        else
            nm_settle_layout(pasted);
        return;
    }
}
