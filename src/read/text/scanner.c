#include "read/text/scanner.h"

#include <string.h>

static struct character peek_wide(struct source *source, int lead) {
    size_t size = utf8_size(lead), arrived = 1;
    while (arrived < size && (source_peek(source, arrived) & 0xC0) == 0x80) arrived++;
    if (size == 0 && lead != 0xA0 && source_peek(source, 1) != END_OF_TEXT) arrived++;
    return nm_first_character(source->bytes + source->at, arrived);
}

static inline struct character peek(struct scanner *scanner) {
    struct source *source = &scanner->source;
    if (source_looked_too_far(source)) return (struct character){END_OF_TEXT, 0};
    int byte = source_peek(source, 0);
    if (byte == END_OF_TEXT && source->failure != NM_OK)
        nm_fail_with(scanner->messages, scanner->place.next, source->failure);
    return byte < 0x80 ? (struct character){byte, 1} : peek_wide(source, byte);
}

static inline void advance(struct scanner *scanner, struct character next) {
    scanner->source.at += next.size;
    scanner->place.next.column += next.as != INVISIBLE;
}

/* Python's csv module on Windows ends a line with CR CR LF. */
static void finish_line_end(struct scanner *scanner) {
    size_t ahead = source_peek(&scanner->source, 0) == '\r';
    if (source_peek(&scanner->source, ahead) == '\n') scanner->source.at += ahead + 1;
    scanner->place.after_cr = false;
}

static inline void take_line_end(struct scanner *scanner, int c) {
    struct place *place = &scanner->place;
    scanner->source.at++;
    place->next = (struct position){place->next.line + 1, 1};
    place->after_cr = c == '\r';
    place->in_gap = place->row_has_word = place->quoted = false;
}

struct character nm_peek(struct scanner *scanner) {
    if (scanner->place.after_cr) finish_line_end(scanner);
    return scanner->messages->status == NM_OK ? peek(scanner) : (struct character){END_OF_TEXT, 0};
}

void nm_pass(struct scanner *scanner, struct character next) {
    if (!ends_line(next.as))
        advance(scanner, next);
    else if (next.as != END_OF_TEXT)
        take_line_end(scanner, next.as);
}

bool nm_keep(struct scanner *scanner, struct character next) {
    if (!LIST_RESERVE(scanner->word, next.size)) return scanner_fail_memory(scanner);
    uint8_t *end = scanner->word.items + scanner->word.count;
    if (next.as == NOT_ASCII) {
        memcpy(end, scanner->source.bytes + scanner->source.at, next.size);
        scanner->word.count += next.size;
    } else if (next.as != INVISIBLE) {
        *end = (uint8_t)next.as;
        scanner->word.count++;
    }
    advance(scanner, next);
    return true;
}

struct token nm_line_ahead(struct scanner *scanner) {
    struct source *source = &scanner->source;
    size_t length = 0;
    while (length < SHORT_WORD && !ends_line(source_peek(source, length))) length++;
    return (struct token){TOKEN_WORD, false, scanner->place.next, source->bytes + source->at,
                          length};
}

static inline bool is_gap(const struct scanner *scanner, int c) {
    if (c == ' ' || c == ',' || c == ';' || c == '"')
        return !(scanner->place.keys_are_cells && scanner->is_key[c]);
    return c == '\t' || c == '\v' || c == '\f' || c == CTRL_Z || c == INVISIBLE;
}

static void note_in_gap(struct scanner *scanner, int c) {
    struct place *place = &scanner->place;
    struct gap *gap = &place->gap;
    /* Straight after a word, a quote that closes nothing stands for inches. */
    bool is_inches = place->lenient && !place->quoted && place->row_has_word && gap->size == 0;
    if (c == '"' && !is_inches) {
        place->quoted = !place->quoted;
        gap->quotes++;
    }
    place->closed |= c == CTRL_Z;
    gap->commas += c == ',' && !place->quoted;
    gap->semicolons += c == ';' && !place->quoted;
    gap->tabs += c == '\t' && !place->quoted;
    bool separates = c == ',' || c == ';' || (c == '\t' && scanner->tabs_separate);
    if (separates && gap->separators < 2 && ++gap->separators == 2)
        gap->empty_cell = place->next.column;
}

static struct character skip_any_gap(struct scanner *scanner) {
    struct place *place = &scanner->place;
    struct gap *gap = &place->gap;
    if (place->after_cr) finish_line_end(scanner);
    struct character next;
    for (; next = peek(scanner), is_gap(scanner, next.as); advance(scanner, next)) {
        if (next.as == INVISIBLE) continue;
        if (next.as == ' ')
            gap->spaces++;
        else
            note_in_gap(scanner, next.as);
        if (gap->size++ == 0) gap->first = (uint8_t)next.as;
    }
    gap->ends_in_quotes = place->quoted;
    return next;
}

/* Passes over what lies between words, and returns what comes after. Most often that is at hand. */
static ALWAYS_INLINE int skip_gap(struct scanner *scanner) {
    struct place *place = &scanner->place;
    const struct source *source = &scanner->source;
    if (!place->in_gap) place->gap = (struct gap){.separators = !place->row_has_word};
    place->in_gap = true;
    if (source->at < source->filled && !source->holds && !place->after_cr && !place->quoted) {
        int next = source->bytes[source->at];
        if (is_plain(next) || next == '\n' || next == '\r') return next;
    }
    return skip_any_gap(scanner).as;
}

static void check_gap(struct scanner *scanner, int next) {
    const struct place *place = &scanner->place;
    struct position empty_cell = {place->next.line, place->gap.empty_cell};
    if (ends_line(next)) {
        /* Three quotes end a block of text in Python. */
        if (place->quoted && !place->lenient && place->gap.quotes != 3)
            nm_fail_open_quote(scanner->messages, place->next);
    } else if (place->closed) {
        nm_fail(
            scanner->messages, place->next,
            WORDS("after_ctrl_z", "expected the end of the file after Ctrl-Z, found more text"));
    } else if (empty_cell.column && !place->lenient) {
        nm_fail_empty_cell(scanner->messages, empty_cell);
    }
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

static inline void scan_word_text(struct scanner *scanner, size_t longest) {
    struct source *source = &scanner->source;
    for (scanner->word.count = 0; scanner->word.count <= longest;) {
        const uint8_t *run = source->bytes + source->at;
        /* A long word is cut at a fixed length, so that where the buffer ends does not show. */
        size_t length = plain_run(run), room = longest + 1 - scanner->word.count;
        if (length > room) length = room;
        if (!LIST_RESERVE(scanner->word, length + 1)) {
            scanner_fail_memory(scanner);
            return;
        }
        if (length == 1)
            scanner->word.items[scanner->word.count] = *run;
        else
            memcpy(scanner->word.items + scanner->word.count, run, length);
        source->at += length;
        scanner->place.next.column += (int64_t)length;
        scanner->word.count += length;
        if (length == room || run[length] == '\n') return;

        struct character next = peek(scanner);
        if (next.as != INVISIBLE && (is_gap(scanner, next.as) || ends_line(next.as))) return;
        /* No format takes a control character, so there is no use in collecting a binary file. */
        if (!nm_keep(scanner, next) || next.as < ' ') return;
    }
}

static struct token end_of_text(struct position at) { return (struct token){TOKEN_END, .at = at}; }

struct token nm_scan(struct scanner *scanner, size_t longest) {
    struct place *place = &scanner->place;
    if (scanner->messages->status != NM_OK) return end_of_text(place->next);
    int next = skip_gap(scanner);
    if (place->quoted || place->closed || place->gap.empty_cell) check_gap(scanner, next);

    int64_t line = place->next.line, column = place->next.column;
    bool starts_row = !place->row_has_word;
    if (next == END_OF_TEXT || scanner->messages->status != NM_OK) return end_of_text(place->next);
    if (ends_line(next)) {
        take_line_end(scanner, next);
        return (struct token){TOKEN_ROW_END, starts_row, .at = {line, column}};
    }
    scan_word_text(scanner, longest);
    if (scanner->messages->status != NM_OK) return end_of_text(place->next);
    place->row_has_word = true;
    place->in_gap = false;
    return (struct token){
        TOKEN_WORD, starts_row, {line, column}, scanner->word.items, scanner->word.count};
}

struct token nm_scan_word(struct scanner *scanner, size_t longest) {
    struct token token = nm_scan(scanner, longest);
    while (token.kind == TOKEN_ROW_END) token = nm_scan(scanner, longest);
    return token;
}

bool nm_at_line_end(struct scanner *scanner) { return ends_line(skip_gap(scanner)); }

bool nm_skip_blank_lines(struct scanner *scanner) {
    while (scanner->messages->status == NM_OK) {
        int next = skip_gap(scanner);
        if (!ends_line(next) || next == END_OF_TEXT) return next != END_OF_TEXT;
        take_line_end(scanner, next);
    }
    return false;
}

void nm_skip_line(struct scanner *scanner) {
    for (struct character next; next = nm_peek(scanner), !ends_line(next.as);)
        advance(scanner, next);
    scanner->place.quoted = scanner->place.in_gap = false;
}

struct bookmark nm_look_ahead(struct scanner *scanner) {
    struct messages *messages = scanner->messages;
    struct bookmark bookmark = {scanner->place, source_offset(&scanner->source),
                                messages->status != NM_OK, messages->is_muted};
    if (scanner->source.holds++ == 0) scanner->source.held = bookmark.offset;
    messages->is_muted = scanner->place.lenient = true;
    scanner->place.keys_are_cells = false;
    return bookmark;
}

void nm_return_to(struct scanner *scanner, const struct bookmark *bookmark) {
    struct messages *messages = scanner->messages;
    scanner->source.holds--;
    scanner->source.at = (size_t)(bookmark->offset - scanner->source.origin);
    scanner->place = bookmark->place;
    messages->is_muted = bookmark->was_muted;
    if (messages->status == NM_ERROR_INPUT && !bookmark->had_failed) messages->status = NM_OK;
}
