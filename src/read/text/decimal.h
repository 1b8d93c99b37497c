/* The one parser and the one writer of decimals, exact and whatever the locale. They are inline so
 * that import/ and common/ can use them beside a shared library, which exports neither. */
#ifndef NM_DECIMAL_H
#define NM_DECIMAL_H

#include "nightmare.h"

#include <string.h>

enum { HELD_DIGITS = 64, LARGEST_EXPONENT = 1000000 };

struct decimal {
    bool is_negative;            /* never for 0 */
    bool has_more;               /* digits other than 0 follow those that are held */
    int64_t count, point;        /* of the digits, and of the places before the point */
    uint8_t digits[HELD_DIGITS]; /* with no zeros at either end */
};

/* Not <ctype.h>, which follows the locale. */
static inline bool is_digit(int c) { return c >= '0' && c <= '9'; }

static inline bool take_sign(const char **text, const char *end) {
    return *text < end && (**text == '-' || **text == '+') && *(*text)++ == '-';
}

static inline bool parse_exponent(const char *text, const char *end, int64_t *exponent) {
    int sign = take_sign(&text, end) ? -1 : 1;
    const char *first = text;
    for (*exponent = 0; text < end && is_digit(*text); text++)
        if (*exponent < LARGEST_EXPONENT) *exponent = *exponent * 10 + (*text - '0');
    *exponent *= sign;
    return text == end && text > first;
}

/* Such as -1, 2., .5 or 2.50e+01. */
static inline bool parse_decimal(const char *text, size_t length, struct decimal *number) {
    const char *end = text + length;
    bool is_negative = take_sign(&text, end), has_digit = false, has_point = false;
    int64_t exponent = 0, seen = 0;
    number->count = number->point = number->has_more = false;
    for (; text < end && (is_digit(*text) || (*text == '.' && !has_point)); text++) {
        has_point |= *text == '.';
        if (*text == '.') continue;
        has_digit = true;
        if (seen < HELD_DIGITS) number->digits[seen] = (uint8_t)(*text - '0');
        seen += seen > 0 || *text != '0';
        number->point += seen > 0 ? !has_point : -has_point;
        if (*text != '0' && seen <= HELD_DIGITS) number->count = seen;
        number->has_more |= *text != '0' && seen > HELD_DIGITS;
    }
    if (text < end && ((*text != 'e' && *text != 'E') || !parse_exponent(text + 1, end, &exponent)))
        return false;
    number->is_negative = is_negative && seen > 0;
    number->point = seen > 0 ? number->point + exponent : 0;
    return has_digit;
}

/* The digit that stands for 10^power. */
static inline int digit_of(const struct decimal *number, int64_t power) {
    int64_t place = number->point - 1 - power;
    return place >= 0 && place < number->count ? number->digits[place] : 0;
}

static inline bool has_more_decimals(const struct decimal *number, int decimals) {
    return number->has_more || number->count > number->point + decimals;
}

/* Its size times 10^decimals, rounded down, or INT64_MAX if that is too large. */
static inline int64_t scaled_size(const struct decimal *number, int decimals) {
    int64_t size = 0;
    for (int64_t power = number->point - 1; power >= -decimals && size < INT64_MAX; power--)
        size = size >= INT64_MAX / 10 ? INT64_MAX : size * 10 + digit_of(number, power);
    return size;
}

/* Writes value / 10^decimals, for up to 18 of those, with no needless zeros. Returns the length. */
static inline size_t write_decimal(int64_t value, int decimals, char *text) {
    char digits[NM_NUMBER_SIZE], *end = digits + sizeof digits, *first = end;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    for (; decimals > 0 && rest % 10 == 0; decimals--) rest /= 10;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
        if (--decimals == 0) *--first = '.';
    } while (rest || decimals >= 0);
    if (value < 0) *--first = '-';
    size_t length = (size_t)(end - first);
    memcpy(text, first, length);
    text[length] = '\0';
    return length;
}

#endif
