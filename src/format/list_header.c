/* What precedes a list's entries: comments, titles, metadata and a header. Skipping an entry would
 * lose it, so a line that could be one is skipped only if a header comes after it. */
#include "format/list.h"

enum { MOST_TITLES = 3, MOST_METADATA = 64 };

/* One number, bare or dressed as in (4 or x=4, but not the end of a name such as x1. */
static bool is_value(struct token word) {
    size_t numbers = 0;
    for (size_t i = 0; i < word.length; i++) {
        uint8_t before = i > 0 ? word.text[i - 1] : ' ';
        if (!is_digit(word.text[i]) || is_digit(before)) continue;
        if (is_letter(before) || before == '_' || before >= 0x80) return nm_token_is_number(word);
        numbers++;
    }
    return numbers == 1 || nm_token_is_number(word);
}

struct tally {
    size_t digits, numbers, values, longest_run, missing;
    bool is_binary;
};

static struct tally tally_of(const struct row *row) {
    struct tally tally = {0};
    for (size_t i = 0, run = 0; i < row->words.count; i++) {
        struct token word = nm_word(row, i);
        run = is_value(word) ? run + 1 : 0;
        if (run > tally.longest_run) tally.longest_run = run;
        for (size_t c = 0; c < word.length; c++) tally.digits += is_digit(word.text[c]);
        tally.values += run > 0;
        tally.numbers += nm_token_is_number(word);
        tally.missing += nm_token_among(word, " na n/a nan <na> null none nil inf -inf ") ||
                         (word.text[0] == '#' && !nm_is_comment(&row->words.items[i]));
        tally.is_binary |= word.text[word.length - 1] < ' ';
    }
    return tally;
}

static enum header read_header(const struct list *list, const struct row *row,
                               struct columns *columns) {
    enum header header = row->is_code ? NO_HEADER : nm_find_columns(row, list->values, columns);
    return header != NO_HEADER && tally_of(row).values < list->values ? header : NO_HEADER;
}

static bool is_entry(const struct list *list, const struct row *row) {
    const struct columns *columns = &list->columns;
    size_t leading = 0, named = 0;
    for (size_t i = 0; i < list->values; i++) {
        leading += nm_token_is_number(nm_word(row, i));
        struct token field = nm_field(row, columns->delimiter, columns->of_value[i]);
        named +=
            list->has_header && field.length > 0 && (is_digit(field.text[0]) || is_value(field));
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
    struct tally tally = tally_of(row);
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

static const char *usual_order(const struct list *list) {
    return list->values == POINT_VALUES ? "x,y (column, then row)"
                                        : "sx,sy,gx,gy (column, then row)";
}

static void warn_of_order(struct list *list, const char *what) {
    nm_warn(list->scanner->messages, nm_word(&list->row, 0).at, NM_CAUSE_OTHER,
            "skipped this line as %s; the order of the columns is taken to be %s", what,
            usual_order(list));
}

static bool counts_from_zero(const struct row *row) {
    int64_t number;
    for (size_t i = 0; i < row->words.count; i++)
        if (nm_word(row, i).length > 1 || !nm_token_whole(nm_word(row, i), &number) ||
            number != (int64_t)i)
            return false;
    return true;
}

/* pandas writes ",0,1" and R writes "","V1","V2" over a column of labels and the values. */
static bool take_labels(struct list *list) {
    const struct row *row = &list->row;
    enum delimiter delimiter = nm_find_delimiter(row);
    if (list->has_header || row->words.count != list->values ||
        row->words.items[0].field[delimiter] != 1 ||
        !(counts_from_zero(row) || (tally_of(row).numbers == 0 && delimiter != BY_TAB)))
        return false;
    list->columns = (struct columns){delimiter, list->values + 1, .of_value = {1, 2, 3, 4}};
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

/* What is known of the header besides its columns. */
struct search {
    bool is_comment, is_indented;
    int titles;
    bool has_metadata;
};

static bool take_header(struct list *list, struct search *search, bool is_comment) {
    const struct word *first = list->row.words.items;
    struct columns columns;
    if (is_comment && list->has_header && !search->is_comment) return false;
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
    search->is_comment = is_comment;
    search->is_indented = first->follows_blank;
    return list->has_header = true;
}

/* True if the row is no entry. */
static bool pass_row(struct list *list, struct search *search) {
    const struct row *row = &list->row;
    bool is_comment = nm_is_comment(row->words.items);
    if (take_header(list, search, is_comment)) return true;
    /* An entry that is commented out shows the layout as well as any. */
    if (is_comment) return !list->has_header || search->is_comment || !is_entry(list, row);
    if (take_labels(list)) return true;
    if (is_entry(list, row)) return false;
    if (header_follows(list)) {
        if (!search->has_metadata)
            nm_warn(list->scanner->messages, nm_word(row, 0).at, NM_CAUSE_OTHER,
                    "skipped the lines from here to the header");
        return search->has_metadata = true;
    }
    if ((list->has_header && !search->is_comment) || search->titles == MOST_TITLES ||
        is_entry_with_slip(list, search->titles > 0))
        return false;
    if (!list->has_header) warn_of_order(list, "a title or header");
    search->titles++;
    return true;
}

/* The header holds the names of a table's columns if the first entry has fields to match. If not,
 * as under "Stations as x y", it gives only their order. */
static bool is_table(struct list *list, const struct search *search) {
    struct columns *columns = &list->columns;
    const struct row *row = &list->row;
    size_t fields = nm_count_fields(row, columns->delimiter), last = 0;
    for (size_t i = 0; i < list->values; i++)
        if (columns->of_value[i] > last) last = columns->of_value[i];
    /* R and pandas print a column of labels with no name above it. */
    if (fields == columns->count + 1 && !search->is_comment &&
        row->words.items[0].field[columns->delimiter] == 0 &&
        (search->is_indented ||
         (row->words.items[0].is_quoted && !row->words.items[1].is_quoted))) {
        for (size_t i = 0; i < list->values; i++) columns->of_value[i]++;
        columns->of_timer++;
        columns->count++;
        return true;
    }
    if (columns->count == list->values || row->is_code) return false;
    bool is_bare = row->words.count == list->values && tally_of(row).numbers == list->values;
    if (columns->delimiter == BY_BLANK) return last + 1 == list->values || !is_bare;
    return fields > last || !is_bare;
}

static void keep_only_order(struct list *list, const struct search *search) {
    struct columns *columns = &list->columns, named = *columns;
    bool is_usual = true;
    for (size_t i = 0; i < list->values; i++) {
        columns->of_value[i] = 0;
        for (size_t other = 0; other < list->values; other++)
            columns->of_value[i] += named.of_value[other] < named.of_value[i];
        is_usual &= columns->of_value[i] == i;
    }
    columns->has_timer = false;
    bool is_table_header = named.delimiter != BY_BLANK && !search->is_comment;
    if (named.count > list->values && (!is_usual || is_table_header))
        nm_warn(list->scanner->messages, list->header_at, NM_CAUSE_OTHER,
                "this line has more names than the entries have columns; their order is taken to "
                "be %s",
                is_usual ? usual_order(list) : "that of the coordinates named here");
}

static void settle_layout(struct list *list, const struct search *search) {
    struct messages *messages = list->scanner->messages;
    struct row *row = &list->row;
    if (!list->has_header) {
        if (row->words.count == list->values && counts_from_zero(row) && !row->is_code &&
            nm_find_delimiter(row) != BY_BLANK)
            nm_warn(messages, nm_word(row, 0).at, NM_CAUSE_OTHER,
                    "read this line as an entry, but it counts from 0 like the header that pandas "
                    "writes; if it is one, name the columns or save with header=False");
        return;
    }
    if (list->columns.has_rivals)
        nm_warn(messages, list->header_at, NM_CAUSE_OTHER,
                "several columns name the same axis; x and y were preferred to column and row");
    /* A comment is not counted among the fields. The row itself is cut when it is read. */
    struct row whole = *row;
    nm_drop_comment(row, BY_BLANK, list->values - 1);
    if (tally_of(row).numbers < list->values) *row = whole;
    if (is_table(list, search))
        list->layout = LIST_TABLE;
    else
        keep_only_order(list, search);
    *row = whole;
}

void nm_begin_list(struct list *list, size_t values) {
    struct search search = {0};
    list->values = values;
    list->columns = (struct columns){.of_value = {0, 1, 2, 3}};
    while (nm_read_row(list->scanner, &list->row,
                       list->has_header && list->columns.count > values && !search.is_comment &&
                           list->columns.delimiter != BY_BLANK)) {
        if (values == QUERY_VALUES && nm_is_scenario_header(&list->row) && !header_follows(list)) {
            nm_read_scenario_header(list);
            return;
        }
        bool is_scenario = values == QUERY_VALUES && (!list->has_header || search.is_comment) &&
                           nm_is_scenario_line(&list->row, &list->scenario_has_sizes);
        if (!is_scenario && pass_row(list, &search)) continue;
        list->row_is_waiting = true;
        if (is_scenario)
            list->layout = LIST_SCENARIO;
        else
            settle_layout(list, &search);
        return;
    }
}
