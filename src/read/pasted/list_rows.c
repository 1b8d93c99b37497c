/* Finds the rows of a list, in code or among comments, and hands them to the strict readers. */
#include "read/movingai/movingai.h"
#include "read/pasted/code.h"
#include "read/pasted/pasted_list.h"
#include "read/pasted/row_stats.h"

static bool add_words(struct scanner *scanner, struct row *row, bool spans_lines) {
    struct token token;
    for (;;) {
        while ((token = next_token(scanner, LONGEST_ROW)).kind == TOKEN_WORD)
            if (!nm_add_word(scanner, row, token)) return false;
        for (size_t i = 0; i < row->words.count; i++)
            row->words.items[i].token.text = row->text.items + row->words.items[i].offset;
        row->has_open_quote = scanner->place.gap.ends_in_quotes;
        if (!spans_lines || !row->has_open_quote || token.kind == TOKEN_END ||
            row->words.count == 0 || nm_is_comment(row->words.items))
            break;
        scanner->place.quoted = true;
    }
    row->end = (struct token){TOKEN_ROW_END, .at = token.at};
    if (token.kind == TOKEN_END) row->end.kind = TOKEN_END;
    return scanner->messages->status == NM_OK;
}

bool nm_read_row(struct scanner *scanner, struct row *row, bool in_table) {
    scanner->place.lenient = true;
    do {
        row->words.count = row->text.count = 0;
        if (!scanner->place.code.is_active && !nm_skip_blank_lines(scanner)) {
            row->end = (struct token){TOKEN_END, .at = scanner->place.next};
            return false;
        }
        row->is_code = scanner->place.code.is_active || (!in_table && nm_enter_code(scanner));
        if (!add_words(scanner, row, in_table)) return false;
    } while (row->words.count == 0 || nm_is_fence(nm_word(row, 0)));
    return true;
}

/* Where the first column is a name, #7 may be one. */
static void warn_of_comment(struct list *list) {
    const struct columns *columns = &list->columns;
    const struct row *row = &list->row;
    if (list->layout != LIST_TABLE || nm_word(row, 0).length == 1) return;
    for (size_t i = 0; i < list->values; i++)
        if (!nm_token_is_number(nm_field(row, columns->delimiter, columns->of_value[i]))) return;
    nm_warn(
        list->scanner->messages, nm_word(row, 0).at,
        WORDS("comment_or_entry",
              "skipped this line as a comment; if it is an entry, put its first field in quotes"));
}

static bool read_bare_row(struct list *list, struct list_entry *entry) {
    struct row *row = &list->row;
    /* In code, two pairs make a query. */
    if (list->scanner->place.code.is_active && list->values == QUERY_VALUES &&
        row->words.count == POINT_VALUES && !add_words(list->scanner, row, false))
        return false;
    return nm_read_bare_row(list, entry);
}

bool nm_read_entry(struct pasted_list *pasted, struct list_entry *entry) {
    struct list *list = &pasted->list;
    struct row *row = &list->row;
    while (pasted->row_is_waiting || nm_read_row(list->scanner, row, list->layout == LIST_TABLE)) {
        pasted->row_is_waiting = false;
        if (nm_is_comment(row->words.items)) {
            warn_of_comment(list);
            continue;
        }
        if (list->layout == LIST_TABLE && nm_skips_total(list)) continue;
        *entry = (struct list_entry){.at = nm_word(row, 0).at, .excess = row->end};
        if (list->layout == LIST_TABLE) return nm_read_table_row(list, entry);
        if (list->layout == LIST_BARE) return read_bare_row(list, entry);
        nm_drop_comment(row, BY_BLANK, 6);
        return nm_check_cells(list) && nm_read_scenario_line(list, entry);
    }
    return false;
}
