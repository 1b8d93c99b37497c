/* Growable text. A zeroed one is empty. One that runs out of memory keeps what it has, ignores all
 * that is added later and says so in `failed`, so a writer checks once, at the end. */
#ifndef COMMON_TEXT_H
#define COMMON_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define FORMATTED(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define FORMATTED(text, first) __attribute__((format(printf, text, first)))
#else
#define FORMATTED(text, first)
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

struct text {
    char *bytes; /* ends in a zero byte once anything has been added */
    size_t length, capacity;
    bool failed;
};

/* For a program that would rather stop than check: `handler` is called whenever any text fails.
 * Set it before there are threads. */
void text_on_failure(void (*handler)(void));
/* For a writer that ran out of other memory. */
void text_fail(struct text *text);

/* Where to write up to `size` more bytes, or NULL. The caller then adds to `length`. */
char *text_room(struct text *text, size_t size);
void text_add_bytes(struct text *text, const void *bytes, size_t size);
void text_add(struct text *text, const char *string);
void text_add_number(struct text *text, int64_t number);
/* Rounded, without trailing zeros, and with a point whatever the locale. */
void text_add_decimal(struct text *text, double number, int most_decimals);
void text_format(struct text *text, const char *format, ...) FORMATTED(2, 3);
void text_vformat(struct text *text, const char *format, va_list values) FORMATTED(2, 0);
/* For a terminal: control characters and broken UTF-8 become \xNN. */
void text_add_visible(struct text *text, const char *bytes, size_t size);
/* In quotes, with broken UTF-8 replaced by U+FFFD. */
void text_add_json_string(struct text *text, const char *string);
void text_free(struct text *text);

static inline const char *text_string(const struct text *text) {
    return text->length ? text->bytes : "";
}

static inline const char *plural(int64_t count) { return count == 1 ? "" : "s"; }
bool has_ending(const char *path, const char *lower_case_ending);

#endif
