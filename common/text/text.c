#include "text/text.h"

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

void text_add_number(struct text *text, int64_t number) {
    char digits[20], *first = digits + sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0) *--first = '-';
    text_add_bytes(text, first, (size_t)(digits + sizeof digits - first));
}

void text_add_decimal(struct text *text, double number, int most_decimals) {
    int64_t one = 1;
    for (int i = 0; i < most_decimals && fabs(number) * (double)one < 1e17; i++) one *= 10;
    int64_t parts = llround(fabs(number) * (double)one);
    if (number < 0 && parts) text_add(text, "-");
    text_add_number(text, parts / one);
    if (parts % one) text_add(text, ".");
    while ((parts %= one) != 0) text_add_number(text, parts / (one /= 10));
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

/* The size of the well-formed character that begins `bytes`, or 0. */
static size_t character_size(const unsigned char *bytes, size_t available) {
    unsigned lead = bytes[0];
    size_t size = lead < 0x80 ? 1 : lead < 0xC2 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead > 0xF4 || size > available) return 0;
    unsigned least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    unsigned most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    for (size_t i = 1; i < size; i++, least = 0x80, most = 0xBF)
        if (bytes[i] < least || bytes[i] > most) return 0;
    return size;
}

void text_add_visible(struct text *text, const char *bytes, size_t size) {
    const unsigned char *at = (const unsigned char *)bytes;
    for (size_t step; size > 0; at += step, size -= step) {
        step = character_size(at, size);
        if (step == 0 || *at < ' ' || *at == 0x7F || (*at == 0xC2 && at[1] < 0xA0)) {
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
        step = character_size(at, size);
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
