#include "read/movingai/movingai.h"

bool nm_read_scenario_header(struct list *list) {
    struct token token = nm_word(&list->row, 1);
    int64_t version;
    if (!nm_token_whole(token, &version) || version < 0 || version > 1)
        return nm_fail_expected(list->scanner->messages, token,
                                WORDS("scenario_version", "scenario version 1 or 1.0"));
    list->layout = LIST_SCENARIO;
    list->scenario_has_sizes = version == 1;
    return true;
}

/* The map's path may hold spaces and numbers, which the .map at its end tells from what follows. */
static size_t end_of_name(const struct row *row) {
    for (size_t i = row->words.count; i-- > 2;) {
        struct token word = nm_word(row, i);
        if (word.length >= 3 && is_letter(word.text[word.length - 1])) return i + 1;
    }
    return 2;
}

bool nm_is_scenario_line(const struct row *row, bool *has_size) {
    size_t first = end_of_name(row), count = row->words.count;
    if (count < first + 5 || count > first + 8 || !nm_token_is_number(nm_word(row, 0)))
        return false;
    for (size_t i = first; i < count; i++)
        if (!nm_token_is_number(nm_word(row, i))) return false;
    struct token name = nm_word(row, first - 1);
    *has_size = count >= first + 7;
    return nm_token_holds(name, ".map") ||
           (!nm_token_is_number(name) && nm_count_fields(row, BY_COMMA) == 1 &&
            (count - first) % 2);
}

bool nm_read_scenario_line(struct list *list, struct list_entry *entry) {
    struct messages *messages = list->scanner->messages;
    const struct row *row = &list->row;
    int64_t number;
    if (!nm_token_whole(nm_word(row, 0), &number))
        return nm_fail_expected(messages, nm_word(row, 0), WORDS("bucket", "a bucket number"));
    if (row->words.count < 2)
        return nm_fail_expected(messages, row->end, WORDS("map_name", "a map's name"));
    size_t next = end_of_name(row);
    for (int side = 0; side < 2 && list->scenario_has_sizes; side++) {
        entry->map_size[side] = nm_word(row, next++);
        if (!nm_token_whole(entry->map_size[side], &number))
            return nm_fail_expected(messages, entry->map_size[side],
                                    side ? WORDS("map_height", "the map's height")
                                         : WORDS("map_width", "the map's width"));
    }
    for (int i = 0; i < QUERY_VALUES; i++) entry->values[i] = nm_word(row, next++);
    if (next > row->words.count) return true; /* the missing value is the better complaint */
    struct token length = nm_word(row, next++);
    if (length.kind != TOKEN_WORD || !(is_digit(length.text[0]) || length.text[0] == '-'))
        return nm_fail_expected(messages, length,
                                WORDS("scenario_length", "the scenario's length"));
    /* Spreadsheets in many countries write 2.41 as 2,41, so the length may be two words. */
    entry->excess = nm_word(row, next + nm_token_whole(nm_word(row, next), &number));
    return true;
}
