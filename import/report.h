/* Errors and warnings. Names with external linkage begin nmi_, as this is a static library. */
#ifndef IMPORT_REPORT_H
#define IMPORT_REPORT_H

#include <nightmare_import.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

enum { MESSAGE_SIZE = 1536, EXCERPT_SIZE = 44 };

struct place {
    int64_t line, column;
};

struct report {
    /* What later messages are about. `file` names one other than the map's own, or is NULL. */
    struct place place;
    int64_t case_number;
    const char *file;

    nm_warning_fn *warn;
    void *context;

    nm_message error; /* its text is NULL until there is one */
    int error_number;
    char text[MESSAGE_SIZE];
};

PRINTF_LIKE(2, 3) void nmi_set_error(struct report *report, const char *format, ...);
PRINTF_LIKE(2, 3) void nmi_warn(const struct report *report, const char *format, ...);
/* A macro, so that a static analyser sees which status comes back. */
#define FAIL(report, status, ...) (nmi_set_error(report, __VA_ARGS__), status)

/* The start of a user's text, as printable ASCII. */
struct excerpt {
    char text[EXCERPT_SIZE];
};
struct excerpt nmi_excerpt(const char *text);

#endif
