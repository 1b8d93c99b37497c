#include "report.h"

#include <stdarg.h>
#include <string.h>

/* A path from a YAML file could hold a terminal's escape codes, those of Latin-1 too. */
static void blank_controls(char *text) {
    for (unsigned char *at = (unsigned char *)text; *at; at++) {
        if (at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0) at[0] = at[1] = '?';
        if (*at < ' ' || *at == 0x7F) *at = '?';
    }
}

PRINTF_LIKE(3, 0)
static nm_message compose(const struct report *report, char text[MESSAGE_SIZE], const char *format,
                          va_list arguments) {
    int length = report->file ? snprintf(text, MESSAGE_SIZE, "%.1000s: ", report->file) : 0;
    vsnprintf(text + length, MESSAGE_SIZE - (size_t)length, format, arguments);
    blank_controls(text);
    return (nm_message){.text = text,
                        .brief = text,
                        .line = report->place.line,
                        .column = report->place.column,
                        .case_number = report->case_number};
}

void nmi_set_error(struct report *report, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report->error = compose(report, report->text, format, arguments);
    va_end(arguments);
}

void nmi_warn(const struct report *report, const char *format, ...) {
    if (!report->warn) return;
    char text[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    nm_message warning = compose(report, text, format, arguments);
    va_end(arguments);
    report->warn(report->context, &warning);
}

struct excerpt nmi_excerpt(const char *text) {
    struct excerpt excerpt = {{0}};
    size_t length = 0;
    for (; text[length] && length < EXCERPT_SIZE - sizeof "..."; length++)
        excerpt.text[length] = text[length] >= ' ' && text[length] <= '~' ? text[length] : '?';
    if (text[length]) memcpy(excerpt.text + length, "...", sizeof "...");
    return excerpt;
}
