#include "read/lists/entries.h"

static bool check_quotes(struct list *list) {
    return !list->row.has_open_quote ||
           nm_fail_open_quote(list->scanner->messages, list->row.end.at);
}

bool nm_check_cells(struct list *list) {
    for (size_t i = 0; i < list->row.words.count; i++) {
        const struct word *word = &list->row.words.items[i];
        if (word->empty_cell)
            return nm_fail_empty_cell(list->scanner->messages,
                                      (struct position){word->token.at.line, word->empty_cell});
    }
    return check_quotes(list);
}

/* Where commas do not set fields apart, one within a field is a decimal comma. Before three digits
 * it may mark thousands instead, and is left to be refused. */
static struct token number_in(struct row *row, enum delimiter delimiter, size_t index) {
    struct token field = nm_field(row, delimiter, index);
    for (size_t i = 1; i + 1 < field.length; i++) {
        bool may_be_thousands = field.length - i == 4 && field.text[i - 1] != '0';
        may_be_thousands |= field.length - i == 4 && i > 1 && is_digit(field.text[i - 2]);
        if (field.text[i] != ',' || may_be_thousands) continue;
        uint8_t *comma = row->text.items + (field.text - row->text.items) + i;
        *comma = '.';
        if (!nm_token_is_number(field)) *comma = ',';
    }
    return field;
}

static void take_fields(struct list *list, struct list_entry *entry) {
    const struct columns *columns = &list->columns;
    for (size_t i = 0; i < list->values; i++)
        entry->values[i] = number_in(&list->row, columns->delimiter, columns->of_value[i]);
    if (columns->has_timer)
        entry->timer = number_in(&list->row, columns->delimiter, columns->of_timer);
    /* That is how R writes an empty field. */
    if (nm_token_is(entry->timer, "na")) entry->timer.length = 0;
}

/* A stray delimiter shifts the fields after it, which does no harm only in text at the end. */
bool nm_read_table_row(struct list *list, struct list_entry *entry) {
    const struct columns *columns = &list->columns;
    size_t last = last_coordinate(list);
    if (columns->has_timer && columns->of_timer > last) last = columns->of_timer;
    nm_drop_comment(&list->row, columns->delimiter, last);
    size_t fields = nm_count_fields(&list->row, columns->delimiter);
    bool ends_in_text = last + 1 == list->values + columns->has_timer &&
                        last + 1 < columns->count &&
                        !nm_token_is_number(nm_field(&list->row, columns->delimiter, last + 1));
    bool is_short = columns->delimiter == BY_BLANK && fields < columns->count &&
                    last + 1 > list->values + columns->has_timer;
    if ((fields > columns->count && !ends_in_text) || is_short)
        return nm_fail(list->scanner->messages, entry->at,
                       SAY("field_count",
                           "expected {0} fields, as in the header, found {1}; put text that holds "
                           "a separator in quotes",
                           NUMBER(columns->count), NUMBER(fields)));
    take_fields(list, entry);
    return check_quotes(list);
}

bool nm_read_bare_row(struct list *list, struct list_entry *entry) {
    struct row *row = &list->row;
    const struct columns *columns = &list->columns;
    nm_drop_comment(row, BY_BLANK, 0);

    if (row->words.count > list->values && columns->delimiter != BY_BLANK &&
        nm_count_fields(row, columns->delimiter) == list->values) {
        take_fields(list, entry);
    } else {
        for (size_t i = 0; i < list->values; i++)
            entry->values[i] = nm_word(row, columns->of_value[i]);
        entry->excess = nm_word(row, list->values);
    }
    return nm_check_cells(list);
}
