/* Errors and warnings. What they quote from the input is escaped to printable ASCII. */
#include "format/scanner.h"

#include <stdarg.h>
#include <string.h>

enum { LONGEST_QUOTE = 24 };

static nm_message message_at(const struct scanner *scanner, struct position at, const char *text) {
    return (nm_message){text,           at.line, at.column, scanner->case_number, NM_FORMAT_DETECT,
                        NM_CAUSE_OTHER, text};
}

static bool begin_error(struct scanner *scanner, nm_status status, struct position at) {
    if (scanner->status != NM_OK) return false;
    scanner->status = status;
    scanner->error = message_at(scanner, at, scanner->error_text);
    scanner->error_text[0] = '\0';
    return true;
}

PRINTF_LIKE(2, 0) static void append(struct scanner *scanner, const char *format, va_list values) {
    size_t used = strlen(scanner->error_text);
    vsnprintf(scanner->error_text + used, sizeof scanner->error_text - used, format, values);
}

void nm_add_to_error(struct scanner *scanner, const char *format, ...) {
    if (scanner->status != NM_ERROR_INPUT) return;
    va_list values;
    va_start(values, format);
    append(scanner, format, values);
    va_end(values);
}

bool nm_fail(struct scanner *scanner, struct position at, const char *format, ...) {
    if (!begin_error(scanner, NM_ERROR_INPUT, at)) return false;
    va_list values;
    va_start(values, format);
    append(scanner, format, values);
    va_end(values);
    return false;
}

static void add_quoted(struct scanner *scanner, struct token word) {
    nm_add_to_error(scanner, "'");
    size_t i = 0;
    for (int shown = 0; i < word.length && shown < LONGEST_QUOTE; shown++) {
        unsigned code, byte = word.text[i];
        size_t size = nm_decode_utf8(word.text + i, word.length - i, &code);
        if (size)
            nm_add_to_error(scanner, "<U+%04X>", code);
        else
            nm_add_to_error(scanner, is_plain((int)byte) ? "%c" : "\\x%02X", byte);
        i += size ? size : 1;
    }
    nm_add_to_error(scanner, i < word.length ? "...'" : "'");
    if (memchr(word.text, 0, i))
        nm_add_to_error(scanner, "; this is a binary file, or UTF-16 with no byte-order mark");
}

bool nm_fail_expected(struct scanner *scanner, struct token found, const char *format, ...) {
    if (!begin_error(scanner, NM_ERROR_INPUT, found.at)) return false;
    nm_add_to_error(scanner, "expected ");
    va_list values;
    va_start(values, format);
    append(scanner, format, values);
    va_end(values);
    nm_add_to_error(scanner, ", found ");
    if (found.kind == TOKEN_WORD)
        add_quoted(scanner, found);
    else
        nm_add_to_error(scanner, "the end of the %s", found.kind == TOKEN_END ? "file" : "line");
    return false;
}

static bool fail_with(struct scanner *scanner, nm_status status) {
    if (begin_error(scanner, status, scanner->place.next))
        scanner->error.brief = scanner->error.text = nm_status_text(status);
    return false;
}

bool nm_fail_memory(struct scanner *scanner) { return fail_with(scanner, NM_ERROR_MEMORY); }

void nm_fail_as_source(struct scanner *scanner) {
    if (scanner->source.failure != NM_OK) fail_with(scanner, scanner->source.failure);
}

void nm_warn(struct scanner *scanner, struct position at, const char *format, ...) {
    /* Text under a bookmark is only being tried, and will be read again. */
    if (!scanner->warn || scanner->source.holds || scanner->status != NM_OK) return;
    char text[MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    nm_message warning = message_at(scanner, at, text);
    scanner->warn(scanner->warn_context, &warning);
}
