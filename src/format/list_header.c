/* What precedes a list's entries: comments, titles, metadata and a header. Skipping an entry would
 * lose it, so a line that could be one is skipped only if a header comes after it. */
#include "format/list.h"

enum { MOST_TITLES = 3, MOST_METADATA = 64 };

static enum header read_header(const struct list *list, const struct row *row,
                               struct columns *columns) {
    enum header header = row->is_code ? NO_HEADER : nm_find_columns(row, list->values, columns);
    return header != NO_HEADER && nm_tally(row).values < list->values ? header : NO_HEADER;
}

static bool is_entry(const struct list *list, const struct row *row) {
    const struct columns *columns = &list->columns;
    size_t leading = 0, named = 0;
    for (size_t i = 0; i < list->values; i++) {
        leading += nm_token_is_number(nm_word(row, i));
        struct token field = nm_field(row, columns->delimiter, columns->of_value[i]);
        named +=
            list->has_header && field.length > 0 && (is_digit(field.text[0]) || nm_is_value(field));
    }
    return row->is_code || leading == list->values || named == list->values;
}

static bool begins_in_prose(struct token word) {
    return word.length >= 3 && !is_digit(word.text[0]) && !is_digit(word.text[1]) &&
           !is_digit(word.text[2]);
}

/* Such as "4,x", "Depot,4,0", "x=4 y=0" or "NA,NA". */
static bool is_entry_with_slip(const struct list *list, bool is_titled) {
    const struct row *row = &list->row;
    struct tally tally = nm_tally(row);
    struct columns columns;
    size_t words = row->words.count;
    if (tally.is_binary || tally.longest_run >= list->values || (is_titled && tally.numbers > 0))
        return true;
    if (tally.values >= list->values && nm_find_columns(row, list->values, &columns) != NO_HEADER)
        return true;
    if (tally.missing > 0 && 2 * (tally.numbers + tally.missing) >= words) return true;
    if (2 * tally.numbers > words) return true;
    if (words == QUERY_VALUES && tally.numbers == 2 && nm_count_fields(row, BY_COMMA) == words)
        return true;
    return !begins_in_prose(nm_word(row, 0)) && 2 * tally.digits >= row->text.count + 1 - words;
}

static bool header_follows(struct list *list) {
    struct bookmark top = nm_look_ahead(list->scanner);
    struct row *row = &list->row_ahead;
    struct columns columns;
    bool is_found = false;
    for (int i = 0; !is_found && i < MOST_METADATA; i++) {
        if (!nm_read_row(list->scanner, row, false) || is_entry(list, row)) break;
        is_found =
            !nm_is_comment(row->words.items) && read_header(list, row, &columns) == CLEAR_HEADER;
    }
    nm_return_to(list->scanner, &top);
    return is_found;
}

static void warn_of_order(struct list *list, const char *what) {
    nm_warn(list->scanner->messages, nm_word(&list->row, 0).at, NM_CAUSE_OTHER,
            "skipped this line as %s; the order of the columns is taken to be %s", what,
            usual_order(list));
}

/* pandas writes ",0,1" and R writes "","V1","V2" over a column of labels and the values. */
static bool take_labels(struct list *list) {
    const struct row *row = &list->row;
    enum delimiter delimiter = nm_find_delimiter(row);
    if (list->has_header || row->words.count != list->values ||
        row->words.items[0].field[delimiter] != 1 ||
        !(nm_counts_from_zero(row) || (nm_tally(row).numbers == 0 && delimiter != BY_TAB)))
        return false;
    list->columns = (struct columns){delimiter, list->values + 1, .of_value = {1, 2, 3, 4}};
    list->header_at = nm_word(row, 0).at;
    warn_of_order(list, "a header, and the first column as labels");
    return list->has_header = true;
}

/* Comments such as "# i j" name the columns, but not in a way that says which is which. */
static bool has_only_short_names(const struct list *list) {
    const struct row *row = &list->row;
    size_t names = 0;
    for (size_t i = 1; i < row->words.count; i++)
        names += nm_word(row, i).length <= 2 && is_letter(nm_word(row, i).text[0]);
    return names == list->values && row->words.count == names + 1;
}

static bool take_header(struct list *list, bool is_comment) {
    const struct word *first = list->row.words.items;
    struct columns columns;
    if (is_comment && list->has_header && !list->header_is_comment) return false;
    enum header header = read_header(list, &list->row, &columns);
    if (header == UNCLEAR_HEADER && !is_comment && !header_follows(list))
        nm_fail(list->scanner->messages, first->token.at,
                "expected a header that names each of %s once, found one that puts rows first",
                usual_order(list));
    if (header != CLEAR_HEADER) {
        if (is_comment && (header == UNCLEAR_HEADER || has_only_short_names(list)))
            warn_of_order(list, "a comment");
        return false;
    }
    list->columns = columns;
    list->header_at = first->token.at;
    list->header_is_comment = is_comment;
    list->header_is_indented = first->follows_blank;
    return list->has_header = true;
}

/* True if the row is no entry. */
static bool pass_row(struct list *list) {
    const struct row *row = &list->row;
    bool is_comment = nm_is_comment(row->words.items);
    if (take_header(list, is_comment)) return true;
    /* An entry that is commented out shows the layout as well as any. */
    if (is_comment) return !list->has_header || list->header_is_comment || !is_entry(list, row);
    if (take_labels(list)) return true;
    if (is_entry(list, row)) return false;
    if (header_follows(list)) {
        if (!list->has_metadata)
            nm_warn(list->scanner->messages, nm_word(row, 0).at, NM_CAUSE_OTHER,
                    "skipped the lines from here to the header");
        return list->has_metadata = true;
    }
    if ((list->has_header && !list->header_is_comment) || list->titles == MOST_TITLES ||
        is_entry_with_slip(list, list->titles > 0))
        return false;
    if (!list->has_header) warn_of_order(list, "a title or header");
    list->titles++;
    return true;
}

static bool expects_table(const struct list *list) {
    return list->has_header && !list->header_is_comment && list->columns.count > list->values &&
           list->columns.delimiter != BY_BLANK;
}

void nm_begin_list(struct list *list, size_t values) {
    list->values = values;
    list->columns = (struct columns){.of_value = {0, 1, 2, 3}};
    while (nm_read_row(list->scanner, &list->row, expects_table(list))) {
        if (values == QUERY_VALUES && list->row.words.count <= 2 &&
            nm_token_is(nm_word(&list->row, 0), "version") && !header_follows(list)) {
            nm_read_scenario_header(list);
            return;
        }
        bool is_scenario = values == QUERY_VALUES &&
                           (!list->has_header || list->header_is_comment) &&
                           nm_is_scenario_line(&list->row, &list->scenario_has_sizes);
        if (!is_scenario && pass_row(list)) continue;
        list->row_is_waiting = true;
        if (is_scenario)
            list->layout = LIST_SCENARIO;
        else
            nm_settle_layout(list);
        return;
    }
}
