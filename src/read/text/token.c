#include "read/text/token.h"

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
    size_t size = decode_utf8(word.text + offset, word.length - offset, &code);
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

static bool read_number(struct token token, struct decimal *number) {
    return token.kind == TOKEN_WORD && token.length > 0 && token.length <= SHORT_WORD &&
           parse_decimal((const char *)token.text, token.length, number);
}

bool nm_token_decimal(struct token token, char decimal[DECIMAL_SIZE]) {
    struct decimal number;
    if (!read_number(token, &number)) return false;
    int64_t highest = number.point > 0 ? number.point - 1 : 0;
    int64_t lowest = number.count > number.point ? number.point - number.count : 0;
    if (highest - lowest + 4 > DECIMAL_SIZE) return false;
    if (number.is_negative) *decimal++ = '-';
    for (int64_t power = highest; power >= lowest; power--) {
        if (power == -1) *decimal++ = '.';
        *decimal++ = (char)('0' + digit_of(&number, power));
    }
    *decimal = '\0';
    return true;
}

bool nm_token_is_number(struct token token) {
    struct decimal number;
    return read_number(token, &number);
}

bool nm_token_whole(struct token token, int64_t *value) {
    enum { SAFE_DIGITS = 18 };
    size_t plain = 0;
    for (*value = 0; plain < token.length && plain < SAFE_DIGITS && is_digit(token.text[plain]);)
        *value = *value * 10 + (token.text[plain++] - '0');
    if (plain == token.length) return plain > 0;
    struct decimal number;
    if (!read_number(token, &number) || has_more_decimals(&number, 0)) return false;
    *value = number.is_negative ? -scaled_size(&number, 0) : scaled_size(&number, 0);
    return true;
}
