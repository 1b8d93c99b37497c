#include "read/text/token.h"

#include <stdio.h>
#include <string.h>

static bool matches(const uint8_t *text, const char *lower_case, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (to_lower(text[i]) != (uint8_t)lower_case[i]) return false;
    return true;
}

bool nm_token_is(struct token token, const char *lower_case) {
    return token.length == strlen(lower_case) && matches(token.text, lower_case, token.length);
}

bool nm_token_holds(struct token token, const char *lower_case) {
    size_t length = strlen(lower_case);
    for (size_t i = 0; i + length <= token.length; i++)
        if (matches(token.text + i, lower_case, length)) return true;
    return false;
}

bool nm_token_among(struct token token, const char *words) {
    for (const char *next; (next = strchr(words + 1, ' ')) != NULL; words = next)
        if ((size_t)(next - words - 1) == token.length &&
            matches(token.text, words + 1, token.length))
            return true;
    return false;
}

struct token nm_character_of(struct token word, size_t offset) {
    unsigned code;
    size_t size = nm_decode_utf8(word.text + offset, word.length - offset, &code);
    word.text += offset;
    word.length = size ? size : 1;
    word.at.column += (int64_t)offset;
    return word;
}

size_t nm_count_characters(struct token word) {
    size_t count = 0;
    for (size_t i = 0; i < word.length; count++)
        i += word.text[i] < 0x80 ? 1 : nm_character_of(word, i).length;
    return count;
}

/* A number's digits without the zeros at either end, and how many places precede its point. */
struct digits {
    char text[SHORT_WORD];
    int count, point;
    bool is_negative;
};

static bool read_exponent(const uint8_t *text, const uint8_t *end, int *exponent) {
    bool is_negative = text < end && *text == '-';
    text += text < end && (*text == '-' || *text == '+');
    if (text == end || end - text > 3) return false;
    for (*exponent = 0; text < end && is_digit(*text); text++)
        *exponent = *exponent * 10 + (*text - '0');
    if (is_negative) *exponent = -*exponent;
    return text == end;
}

static bool read_digits(struct token token, struct digits *digits) {
    if (token.kind != TOKEN_WORD || token.length == 0 || token.length > SHORT_WORD) return false;
    const uint8_t *text = token.text, *end = text + token.length;
    digits->count = digits->point = 0;
    digits->is_negative = *text == '-';
    text += *text == '-' || *text == '+';
    bool has_digit = false, has_point = false;
    for (; text < end && (is_digit(*text) || (*text == '.' && !has_point)); text++) {
        if (*text == '.') {
            has_point = true;
            continue;
        }
        has_digit = true;
        if (*text != '0' || digits->count > 0) digits->text[digits->count++] = (char)*text;
        digits->point += digits->count > 0 ? !has_point : -has_point;
    }
    int exponent = 0;
    if (text < end && (to_lower(*text) != 'e' || !read_exponent(text + 1, end, &exponent)))
        return false;
    while (digits->count > 0 && digits->text[digits->count - 1] == '0') digits->count--;
    digits->point = digits->count > 0 ? digits->point + exponent : 0;
    return has_digit;
}

static char digit_at(const struct digits *digits, int place) {
    return place >= 0 && place < digits->count ? digits->text[place] : '0';
}

bool nm_token_decimal(struct token token, char decimal[DECIMAL_SIZE]) {
    struct digits digits;
    if (!read_digits(token, &digits)) return false;
    int first = digits.point > 0 ? 0 : digits.point - 1;
    int end = digits.count > digits.point ? digits.count : digits.point;
    if (end - first + 3 > DECIMAL_SIZE) return false;
    if (digits.is_negative && digits.count > 0) *decimal++ = '-';
    for (int place = first; place < end; place++) {
        if (place == digits.point) *decimal++ = '.';
        *decimal++ = digit_at(&digits, place);
    }
    *decimal = '\0';
    return true;
}

bool nm_token_is_number(struct token token) {
    struct digits digits;
    return read_digits(token, &digits);
}

bool nm_token_whole(struct token token, int64_t *value) {
    enum { SAFE_DIGITS = 18 };
    size_t plain = 0;
    for (*value = 0; plain < token.length && plain < SAFE_DIGITS && is_digit(token.text[plain]);)
        *value = *value * 10 + (token.text[plain++] - '0');
    if (plain == token.length) return plain > 0;
    struct digits digits;
    if (!read_digits(token, &digits) || digits.count > digits.point) return false;
    int64_t size = 0;
    for (int place = 0; place < digits.point; place++)
        size = size >= INT64_MAX / 10 ? INT64_MAX : size * 10 + (digit_at(&digits, place) - '0');
    *value = digits.is_negative ? -size : size;
    return true;
}

const char *nm_quote(struct token token, char quoted[QUOTED_SIZE]) {
    enum { MOST_SHOWN = 24, LONGEST_ESCAPE = sizeof "<U+10FFFF>" };
    char *out = quoted;
    *out++ = '\'';
    size_t i = 0;
    for (int shown = 0; i < token.length && shown < MOST_SHOWN; shown++) {
        unsigned code, byte = token.text[i];
        size_t size = nm_decode_utf8(token.text + i, token.length - i, &code);
        if (size)
            out += snprintf(out, LONGEST_ESCAPE, "<U+%04X>", code);
        else
            out +=
                snprintf(out, LONGEST_ESCAPE, byte >= ' ' && byte < 0x7F ? "%c" : "\\x%02X", byte);
        i += size ? size : 1;
    }
    snprintf(out, sizeof "...'", i < token.length ? "...'" : "'");
    return quoted;
}
