#include "read/lists/row.h"

#include <string.h>

bool nm_add_word(struct scanner *scanner, struct row *row, struct token token) {
    const struct gap *gap = &scanner->place.gap;
    if (row->text.count + token.length > LONGEST_ROW)
        return nm_fail_expected(
            scanner->messages, token,
            SAY("long_line", "a line of at most {0} bytes", NUMBER(LONGEST_ROW)));
    if (!LIST_RESERVE(row->words, 1) || !LIST_RESERVE(row->text, token.length + 1))
        return scanner_fail_memory(scanner);
    struct word *word = &row->words.items[row->words.count];
    static const struct word no_word;
    const struct word *before = row->words.count++ > 0 ? word - 1 : &no_word;
    bool begins_field = before != &no_word && (!gap->ends_in_quotes || gap->quotes > 0);
    word->token = token;
    word->field[BY_BLANK] = before->field[BY_BLANK] + begins_field;
    word->field[BY_COMMA] = before->field[BY_COMMA] + gap->commas;
    word->field[BY_TAB] = before->field[BY_TAB] + gap->tabs;
    word->field[BY_SEMICOLON] = before->field[BY_SEMICOLON] + gap->semicolons;
    word->empty_cell = gap->empty_cell;
    word->is_quoted = gap->ends_in_quotes;
    word->follows_blank = gap->spaces > 0 || gap->tabs > 0;
    if (before != &no_word) row->text.items[row->text.count++] = gap->size == 1 ? gap->first : ' ';
    word->offset = row->text.count;
    memcpy(row->text.items + row->text.count, token.text, token.length);
    row->text.count += token.length;
    return true;
}

struct token nm_word(const struct row *row, size_t index) {
    return index < row->words.count ? row->words.items[index].token : row->end;
}

struct token nm_field(const struct row *row, enum delimiter delimiter, size_t index) {
    const struct word *word = row->words.items, *end = word + row->words.count;
    while (word < end && word->field[delimiter] < index) word++;
    if (word == end) return row->end;
    struct token field = word->token;
    field.length = 0;
    for (size_t first = word->offset; word < end && word->field[delimiter] == index; word++)
        field.length = word->offset + word->token.length - first;
    if (field.length == 0 && field.at.column > 1) field.at.column--;
    return field;
}

size_t nm_count_fields(const struct row *row, enum delimiter delimiter) {
    return row->words.count ? row->words.items[row->words.count - 1].field[delimiter] + 1 : 0;
}

enum delimiter nm_find_delimiter(const struct row *row) {
    enum delimiter best = BY_COMMA;
    for (enum delimiter other = BY_TAB; other < DELIMITERS; other++)
        if (nm_count_fields(row, other) >= nm_count_fields(row, best)) best = other;
    return row->words.items[0].field[best] + 1 < nm_count_fields(row, best) ? best : BY_BLANK;
}

/* Excel's #N/A and #DIV/0! are values that went wrong. */
bool nm_is_comment(const struct word *word) {
    struct token token = word->token;
    if (word->is_quoted) return false;
    if (token.text[0] != '#') return token.length > 1 && !memcmp(token.text, "//", 2);
    return !nm_token_among(token, " #n/a #div/0! #value! #ref! #name? #num! #null! #spill! ");
}

void nm_drop_comment(struct row *row, enum delimiter delimiter, size_t first_field) {
    for (size_t i = 1; i < row->words.count; i++) {
        const struct word *word = &row->words.items[i];
        bool is_within_field = word->field[delimiter] == word[-1].field[delimiter];
        bool is_late = word->field[delimiter] + is_within_field > first_field;
        if (is_late && nm_is_comment(word) && word->follows_blank) {
            row->end = (struct token){TOKEN_ROW_END, .at = word->token.at};
            row->words.count = i;
            row->has_open_quote = false;
        }
    }
}
