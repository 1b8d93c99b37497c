/* Growable text. A zeroed one is empty. Running out of memory ends the program. */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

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
};

/* Zeroed memory. */
void *allocate(size_t count, size_t size);
/* Makes an array hold at least `wanted` items. */
void *enlarge(void *items, size_t *capacity, size_t wanted, size_t size);

/* Where to write up to `size` more bytes. The caller then adds to `length`. */
char *text_room(struct text *text, size_t size);
void text_add_bytes(struct text *text, const void *bytes, size_t size);
void text_add(struct text *text, const char *string);
void text_add_number(struct text *text, int64_t number);
void text_format(struct text *text, const char *format, ...) FORMATTED(2, 3);
void text_vformat(struct text *text, const char *format, va_list values) FORMATTED(2, 0);
/* For a terminal: control characters and broken UTF-8 become \xNN. */
void text_add_visible(struct text *text, const char *bytes, size_t size);
/* In quotes, with broken UTF-8 replaced by U+FFFD. */
void text_add_json_string(struct text *text, const char *string);
void text_free(struct text *text);

static inline const char *plural(int64_t count) { return count == 1 ? "" : "s"; }
bool has_ending(const char *path, const char *lower_case_ending);

#endif
