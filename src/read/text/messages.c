#include "read/text/messages.h"

#include <stdarg.h>
#include <string.h>

static nm_message message_at(const struct messages *messages, struct position at,
                             const char *text) {
    return (nm_message){.text = text,
                        .brief = text,
                        .line = at.line,
                        .column = at.column,
                        .case_number = messages->case_number};
}

static bool begin_error(struct messages *messages, nm_status status, struct position at) {
    if (messages->status != NM_OK) return false;
    messages->status = status;
    messages->error = message_at(messages, at, messages->brief);
    messages->brief[0] = '\0';
    return true;
}

PRINTF_LIKE(2, 0)
static void append(struct messages *messages, const char *format, va_list values) {
    size_t used = strlen(messages->brief);
    vsnprintf(messages->brief + used, sizeof messages->brief - used, format, values);
}

bool nm_add_to_error(struct messages *messages, const char *format, ...) {
    va_list values;
    va_start(values, format);
    if (messages->status == NM_ERROR_INPUT) append(messages, format, values);
    va_end(values);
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

bool nm_fail(struct messages *messages, struct position at, const char *format, ...) {
    if (!begin_error(messages, NM_ERROR_INPUT, at)) return false;
    va_list values;
    va_start(values, format);
    append(messages, format, values);
    va_end(values);
    return false;
}

bool nm_fail_expected(struct messages *messages, struct token found, const char *format, ...) {
    if (!begin_error(messages, NM_ERROR_INPUT, found.at)) return false;
    nm_add_to_error(messages, "expected ");
    va_list values;
    va_start(values, format);
    append(messages, format, values);
    va_end(values);
    char quoted[QUOTED_SIZE];
    bool is_binary = found.length > 0 && memchr(found.text, 0, found.length);
    return nm_add_to_error(messages, ", found %s%s",
                           found.kind == TOKEN_END       ? "the end of the file"
                           : found.kind == TOKEN_ROW_END ? "the end of the line"
                           : found.length == 0           ? "an empty cell"
                                                         : nm_quote(found, quoted),
                           is_binary ? "; this is a binary file, or UTF-16 with no byte-order mark"
                                     : "");
}

bool nm_fail_empty(struct messages *messages, struct token end, const char *what) {
    if (end.at.line == 1 && end.at.column == 1)
        return nm_fail(messages, end.at, "expected %s, found an empty file", what);
    return nm_fail_expected(messages, end, "%s", what);
}

bool nm_fail_with(struct messages *messages, struct position at, nm_status status) {
    if (begin_error(messages, status, at))
        messages->error.text = messages->error.brief = nm_status_text(status);
    return false;
}

void nm_warn(struct messages *messages, struct position at, nm_cause cause, const char *format,
             ...) {
    if (!messages->warn || messages->is_muted || messages->status != NM_OK) return;
    char text[MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    nm_message warning = message_at(messages, at, text);
    warning.cause = cause;
    messages->warn(messages->context, &warning);
}
