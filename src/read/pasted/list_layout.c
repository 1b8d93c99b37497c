/* How a list's header, if any, applies to its first entry and so to all. */
#include "read/pasted/pasted_list.h"
#include "read/pasted/table_labels.h"

/* The header holds the names of a table's columns if the first entry has fields to match. If not,
 * as under "Stations as x y", it gives only their order. */
static bool is_table(struct pasted_list *pasted) {
    struct columns *columns = &pasted->list.columns;
    const struct row *row = &pasted->list.row;
    size_t fields = nm_count_fields(row, columns->delimiter), last = last_coordinate(&pasted->list);
    /* R and pandas print a column of labels with no name above it. */
    if (fields == columns->count + 1 && !pasted->header_is_comment &&
        row->words.items[0].field[columns->delimiter] == 0 &&
        (pasted->header_is_indented ||
         (row->words.items[0].is_quoted && !row->words.items[1].is_quoted))) {
        for (size_t i = 0; i < pasted->list.values; i++) columns->of_value[i]++;
        columns->of_timer++;
        columns->count++;
        return true;
    }
    if (columns->count == pasted->list.values || row->is_code) return false;
    bool is_bare =
        row->words.count == pasted->list.values && nm_study_row(row).numbers == pasted->list.values;
    if (columns->delimiter == BY_BLANK) return last + 1 == pasted->list.values || !is_bare;
    return fields > last || !is_bare;
}

static void keep_only_order(struct pasted_list *pasted) {
    struct columns *columns = &pasted->list.columns, named = *columns;
    bool is_usual = true;
    for (size_t i = 0; i < pasted->list.values; i++) {
        columns->of_value[i] = 0;
        for (size_t other = 0; other < pasted->list.values; other++)
            columns->of_value[i] += named.of_value[other] < named.of_value[i];
        is_usual &= columns->of_value[i] == i;
    }
    columns->has_timer = false;
    bool is_table_header = named.delimiter != BY_BLANK && !pasted->header_is_comment;
    if (named.count > pasted->list.values &&
        (is_usual ? is_table_header : pasted->header_prose == ONLY_NAMES))
        nm_warn(pasted->list.scanner->messages, pasted->header_at,
                SAY("more_names",
                    "this line has more names than the entries have columns; their order is taken "
                    "to be {0}",
                    is_usual ? usual_order(&pasted->list)
                             : WORDS("order_named", "that of the coordinates named here")));
}

/* Bare entries under a sentence that names y first. True if they keep their usual order. */
static bool disregards_prose(struct pasted_list *pasted) {
    struct list *list = &pasted->list;
    const size_t *column = list->columns.of_value;
    bool is_usual = true;
    for (size_t i = 1; i < list->values; i++) is_usual &= column[i - 1] < column[i];
    if (is_usual || pasted->header_prose == ONLY_NAMES || list->row.words.count != list->values)
        return false;
    bool disregards = pasted->header_is_comment && pasted->header_prose == PROSE;
    nm_phrase comment = WORDS("comment", "skipped this line as a comment");
    if (disregards)
        nm_warn(list->scanner->messages, pasted->header_at,
                ORDER_TAKEN(comment, usual_order(list)));
    else
        nm_warn(list->scanner->messages, pasted->header_at,
                ORDER_TAKEN(WORDS("as_header", "read this line as a header"),
                            WORDS("order_named", "that of the coordinates named here")));
    return disregards;
}

void nm_settle_layout(struct pasted_list *pasted) {
    struct messages *messages = pasted->list.scanner->messages;
    struct row *row = &pasted->list.row;
    if (!pasted->has_header) {
        if (row->words.count == pasted->list.values && !row->is_code &&
            nm_labels_in_row(row).kind == LABELS_OR_CELLS)
            nm_warn(
                messages, nm_word(row, 0).at,
                WORDS("entry_or_header",
                      "read this line as an entry, but it counts from 0 like the header that "
                      "pandas writes; if it is one, name the columns or save with header=False"));
        return;
    }
    /* A comment is not counted among the fields. The row itself is cut when it is read. */
    struct row whole = *row;
    nm_drop_comment(row, BY_BLANK, pasted->list.values - 1);
    if (nm_study_row(row).numbers < pasted->list.values) *row = whole;
    if (disregards_prose(pasted)) {
        pasted->list.columns = (struct columns){.of_value = {0, 1, 2, 3}};
        pasted->doubts = (struct header_doubts){0};
    } else if (is_table(pasted)) {
        pasted->list.layout = LIST_TABLE;
    } else {
        keep_only_order(pasted);
    }
    if (pasted->doubts.has_rivals)
        nm_warn(
            messages, pasted->header_at,
            WORDS("rival_columns",
                  "several columns name the same axis; x and y were preferred to column and row"));

    *row = whole;
}
