#include "read/text/messages.h"

static nm_message message_at(const struct messages *messages, struct position at,
                             const nm_phrase *phrase, char text[MESSAGE_SIZE]) {
    return (nm_message){.text = write_ascii(text, MESSAGE_SIZE, phrase),
                        .brief = text,
                        .phrase = phrase,
                        .line = at.line,
                        .column = at.column,
                        .case_number = messages->case_number};
}

bool nm_fail(struct messages *messages, struct position at, nm_phrase cause) {
    if (messages->status != NM_OK) return false;
    messages->status = NM_ERROR_INPUT;
    messages->error =
        message_at(messages, at, keep_phrase(&messages->phrase, cause), messages->brief);
    return false;
}

bool nm_add_to_error(struct messages *messages, nm_phrase clause) {
    if (messages->status != NM_ERROR_INPUT) return false;
    struct kept_phrase both;
    keep_phrase(&both, CLAUSES(messages->phrase.whole, clause));
    write_ascii(messages->brief, MESSAGE_SIZE, keep_phrase(&messages->phrase, both.whole));
    return false;
}

void nm_set_cause(struct messages *messages, nm_cause cause) {
    if (messages->status == NM_ERROR_INPUT) messages->error.cause = cause;
}

void nm_advise_caller(struct messages *messages, const char *advice) {
    if (messages->status != NM_ERROR_INPUT) return;
    snprintf(messages->with_advice, sizeof messages->with_advice, "%s; %s", messages->brief,
             advice);
    messages->error.text = messages->with_advice;
}

static bool is_greek_or_cyrillic(struct token word) {
    unsigned code;
    return word.length == 2 && decode_utf8(word.text, 2, &code) && code >= 0x370 && code < 0x530;
}

bool nm_fail_expected(struct messages *messages, struct token found, nm_phrase expected) {
    if (messages->status != NM_OK) return false;
    nm_fail(messages, found.at,
            EXPECTED(expected, found.kind == TOKEN_END ? WORDS("file_end", "the end of the file")
                               : found.kind == TOKEN_ROW_END
                                   ? WORDS("line_end", "the end of the line")
                               : found.length == 0 ? WORDS("empty_cell", "an empty cell")
                                                   : QUOTE(found)));
    if (is_greek_or_cyrillic(found))
        nm_add_to_error(messages, WORDS("not_latin", "that letter is Greek or Cyrillic"));
    if (found.length > 0 && memchr(found.text, 0, found.length))
        nm_add_to_error(
            messages, WORDS("binary", "this is a binary file, or UTF-16 with no byte-order mark"));
    return false;
}

bool nm_fail_empty(struct messages *messages, struct token end, nm_phrase expected) {
    if (end.at.line == 1 && end.at.column == 1)
        return nm_fail(messages, end.at, EXPECTED(expected, WORDS("empty_file", "an empty file")));
    return nm_fail_expected(messages, end, expected);
}

bool nm_fail_empty_cell(struct messages *messages, struct position at) {
    return nm_fail_expected(messages, (struct token){TOKEN_WORD, .at = at},
                            WORDS("value", "a value"));
}

bool nm_fail_open_quote(struct messages *messages, struct position at) {
    return nm_fail(messages, at, WORDS("open_quote", "expected a closing quote, found none"));
}

bool nm_fail_with(struct messages *messages, struct position at, nm_status status) {
    if (messages->status != NM_OK) return false;
    nm_fail(messages, at,
            status == NM_ERROR_MEMORY ? WORDS("no_memory", "out of memory")
                                      : WORDS("unreadable", "cannot read the input"));
    messages->status = status;
    return false;
}

void nm_warn_of(struct messages *messages, struct position at, nm_cause cause, nm_phrase doubt) {
    if (!messages->warn || messages->is_muted || messages->status != NM_OK) return;
    char text[MESSAGE_SIZE];
    struct kept_phrase kept;
    nm_message warning = message_at(messages, at, keep_phrase(&kept, doubt), text);
    warning.cause = cause;
    messages->warn(messages->context, &warning);
}

void nm_warn(struct messages *messages, struct position at, nm_phrase doubt) {
    nm_warn_of(messages, at, NM_CAUSE_OTHER, doubt);
}
