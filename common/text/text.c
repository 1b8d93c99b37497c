#include "text/text.h"

#include "read/text/decimal.h"
#include "read/text/utf8.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void (*failure_handler)(void);

void text_on_failure(void (*handler)(void)) { failure_handler = handler; }

void text_fail(struct text *text) {
    text->failed = true;
    if (failure_handler) failure_handler();
}

char *text_room(struct text *text, size_t size) {
    if (text->failed) return NULL;
    if (size >= text->capacity - text->length) {
        size_t capacity = 2 * (text->length + size + 1);
        char *grown = size < SIZE_MAX / 2 - text->length ? realloc(text->bytes, capacity) : NULL;
        if (!grown) {
            text_fail(text);
            return NULL;
        }
        text->bytes = grown;
        text->capacity = capacity;
    }
    return text->bytes + text->length;
}

void text_add_bytes(struct text *text, const void *bytes, size_t size) {
    char *end = text_room(text, size);
    if (!end) return;
    if (size) memcpy(end, bytes, size);
    end[size] = '\0';
    text->length += size;
}

void text_add(struct text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

static void add_scaled(struct text *text, int64_t value, int decimals) {
    char *end = text_room(text, NM_NUMBER_SIZE);
    if (end) text->length += write_decimal(value, decimals, end);
}

void text_add_number(struct text *text, int64_t number) { add_scaled(text, number, 0); }

void text_add_decimal(struct text *text, double number, int most_decimals) {
    int decimals = 0;
    double one = 1;
    for (; decimals < most_decimals && fabs(number) * one < 1e17; decimals++) one *= 10;
    add_scaled(text, llround(number * one), decimals);
}

void text_vformat(struct text *text, const char *format, va_list values) {
    va_list again;
    va_copy(again, values);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *end = text_room(text, length < 0 ? SIZE_MAX : (size_t)length);
    if (!end) return;
    vsnprintf(end, (size_t)length + 1, format, values);
    text->length += (size_t)length;
}

void text_format(struct text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    text_vformat(text, format, values);
    va_end(values);
}

void text_add_visible(struct text *text, const char *bytes, size_t size) {
    const unsigned char *at = (const unsigned char *)bytes;
    for (size_t step; size > 0; at += step, size -= step) {
        unsigned code;
        step = decode_utf8(at, size, &code);
        if (step == 0 || is_control(code)) {
            text_format(text, "\\x%02X", *at);
            step = 1;
        } else {
            text_add_bytes(text, at, step);
        }
    }
}

void text_add_json_string(struct text *text, const char *string) {
    const unsigned char *at = (const unsigned char *)string;
    text_add(text, "\"");
    for (size_t step, size = strlen(string); size > 0; at += step, size -= step) {
        unsigned code;
        step = decode_utf8(at, size, &code);
        if (step == 0 || *at < ' ' || *at == 0x7F) {
            text_format(text, "\\u%04x", step ? *at : 0xFFFDU);
            step = 1;
            continue;
        }
        if (*at == '"' || *at == '\\') text_add(text, "\\");
        text_add_bytes(text, at, step);
    }
    text_add(text, "\"");
}

void text_free(struct text *text) {
    free(text->bytes);
    *text = (struct text){0};
}

bool has_ending(const char *path, const char *lower_case_ending) {
    size_t length = strlen(path), size = strlen(lower_case_ending);
    if (length < size) return false;
    for (size_t i = 0; i < size; i++)
        if (tolower((unsigned char)path[length - size + i]) != lower_case_ending[i]) return false;
    return true;
}
