#include "format/scanner.h"

#include <string.h>

static struct character peek_wide(struct source *source, int lead) {
    size_t size = utf8_size(lead), arrived = 1;
    while (arrived < size && (source_peek(source, arrived) & 0xC0) == 0x80) arrived++;
    if (size == 0 && lead != 0xA0 && source_peek(source, 1) != END_OF_TEXT) arrived++;
    return nm_first_character(source->bytes + source->at, arrived);
}

static inline struct character peek(struct source *source) {
    int byte = source_peek(source, 0);
    return byte < 0x80 ? (struct character){byte, 1} : peek_wide(source, byte);
}

static inline void take(struct scanner *scanner, struct character character) {
    scanner->source.at += character.size;
    scanner->place.next.column += character.as != INVISIBLE;
}

static inline bool ends_line(int c) { return c == '\n' || c == '\r' || c == END_OF_TEXT; }

static inline bool is_gap(int c) {
    return c == ' ' || c == ',' || c == '\t' || c == ';' || c == '"' || c == '\v' || c == '\f' ||
           c == CTRL_Z || c == INVISIBLE;
}

/* Passes over what lies between words, and returns what comes after. */
static inline struct character skip_gap(struct scanner *scanner) {
    struct place *place = &scanner->place;
    if (place->after_cr && source_peek(&scanner->source, 0) == '\n') scanner->source.at++;
    place->after_cr = false;
    int separators = !place->line_has_word, tabs = 0;
    struct position empty_cell = {0, 0}, second_tab = {0, 0};
    struct character next;
    for (; next = peek(&scanner->source), is_gap(next.as); take(scanner, next)) {
        if (next.as == ' ') continue;
        if (next.as == '"') place->quoted = !place->quoted;
        if (next.as == CTRL_Z) place->closed = true;
        if (next.as == '\t' && ++tabs == 2) second_tab = place->next;
        bool separates =
            next.as == ',' || next.as == ';' || (next.as == '\t' && scanner->tabs_separate);
        if (separates && separators < 2 && ++separators == 2) empty_cell = place->next;
    }
    if (next.as == END_OF_TEXT) nm_fail_as_source(scanner);
    if (scanner->lenient) return next;
    if (ends_line(next.as)) {
        if (place->quoted) nm_fail(scanner, place->next, "expected a closing quote, found none");
    } else if (place->closed) {
        nm_fail(scanner, place->next, "expected the end of the file after Ctrl-Z, found more text");
    } else if (empty_cell.line) {
        nm_fail(scanner, empty_cell, "expected a value, found an empty cell");
    } else if (tabs > 1 && place->line_has_word) {
        scanner->doubled_tab = second_tab;
    }
    return next;
}

/* The zero bytes after the text end any run. A map's rows are long, so past the first few bytes it
 * tests whole blocks, in a loop that compilers vectorise. */
static inline size_t plain_run(const uint8_t *text) {
    enum { BLOCK = 32 };
    size_t length = 0;
    while (length < BLOCK && is_plain(text[length])) length++;
    if (length < BLOCK) return length;
    for (;; length += BLOCK) {
        uint8_t stops = 0;
        for (size_t i = 0; i < BLOCK; i++) stops |= !is_plain(text[length + i]);
        if (stops) break;
    }
    while (is_plain(text[length])) length++;
    return length;
}

static inline bool scan_word_text(struct scanner *scanner, size_t longest) {
    struct source *source = &scanner->source;
    scanner->word.count = 0;
    for (;;) {
        const uint8_t *run = source->bytes + source->at;
        /* A long word is cut at a fixed length, so that where the buffer ends does not show. */
        size_t room = scanner->word.count > longest ? 0 : longest + 1 - scanner->word.count;
        size_t length = plain_run(run);
        if (length > room) length = room;
        if (!LIST_RESERVE(scanner->word, length + 4)) return nm_fail_memory(scanner);
        uint8_t *out = scanner->word.items + scanner->word.count;
        if (length == 1)
            *out = *run;
        else
            memcpy(out, run, length);
        source->at += length;
        scanner->place.next.column += (int64_t)length;
        scanner->word.count += length;
        out += length;
        if (scanner->word.count > longest) return true;

        struct character next = peek(source);
        if (next.as == END_OF_TEXT) nm_fail_as_source(scanner);
        if (next.as != INVISIBLE && (is_gap(next.as) || ends_line(next.as))) return true;
        if (next.as == NOT_ASCII) {
            memcpy(out, source->bytes + source->at, next.size);
            scanner->word.count += next.size;
        } else if (next.as != INVISIBLE) {
            scanner->word.items[scanner->word.count++] = (uint8_t)next.as;
        }
        take(scanner, next);
        /* No format takes a control character, so there is no use in collecting a binary file. */
        if (next.as < ' ') return true;
    }
}

struct token nm_scan(struct scanner *scanner, size_t longest) {
    struct place *place = &scanner->place;
    struct token token = {.kind = TOKEN_END, .at = place->next};
    if (scanner->status != NM_OK) return token;
    struct character next = skip_gap(scanner);
    token.at = place->next;
    token.starts_row = !place->line_has_word;
    if (next.as == END_OF_TEXT || scanner->status != NM_OK) return token;

    if (ends_line(next.as)) {
        scanner->source.at++;
        *place = (struct place){.next = {place->next.line + 1, 1},
                                .after_cr = next.as == '\r',
                                .closed = place->closed};
        token.kind = TOKEN_ROW_END;
    } else if (scan_word_text(scanner, longest) && scanner->status == NM_OK) {
        place->line_has_word = true;
        token.kind = TOKEN_WORD;
        token.text = scanner->word.items;
        token.length = scanner->word.count;
        if (token.length > longest) token.length = longest + 1;
    }
    return token;
}

struct token nm_scan_word(struct scanner *scanner, size_t longest) {
    for (;;) {
        struct token token = nm_scan(scanner, longest);
        if (token.kind != TOKEN_ROW_END) return token;
    }
}

bool nm_at_line_end(struct scanner *scanner) { return ends_line(skip_gap(scanner).as); }

void nm_skip_line(struct scanner *scanner) {
    for (struct character next; next = peek(&scanner->source), !ends_line(next.as);)
        take(scanner, next);
    scanner->place.quoted = false;
}

struct bookmark nm_bookmark(struct scanner *scanner) {
    scanner->source.holds++;
    return (struct bookmark){scanner->place, scanner->source.at, scanner->status != NM_OK};
}

void nm_return_to(struct scanner *scanner, struct bookmark bookmark) {
    scanner->source.holds--;
    scanner->source.at = bookmark.at;
    scanner->place = bookmark.place;
    if (scanner->status == NM_ERROR_INPUT && !bookmark.had_failed) scanner->status = NM_OK;
}

bool nm_token_number(struct token token, int64_t *value) {
    if (token.kind != TOKEN_WORD) return false;
    *value = token.length > SHORT_WORD ? INT64_MAX : 0;
    for (size_t i = 0; i < token.length; i++) {
        if (!is_digit(token.text[i])) return false;
        *value = *value >= INT64_MAX / 10 ? INT64_MAX : *value * 10 + (token.text[i] - '0');
    }
    return true;
}
