#include "decimal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BILLIONTH_DIGITS = WHOLE_DIGITS + 9, MAX_EXPONENT = 1000000 };

static bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

static const char *skip_digits(const char *text) {
    while (is_digit(*text)) text++;
    return text;
}

/* Returns the text after an exponent, if there is one, or NULL after half of one. */
static const char *parse_exponent(const char *text, int64_t *exponent) {
    *exponent = 0;
    if (*text != 'e' && *text != 'E') return text;
    bool negative = *++text == '-';
    text += negative || *text == '+';
    if (!is_digit(*text)) return NULL;
    for (; is_digit(*text); text++)
        if (*exponent < MAX_EXPONENT) *exponent = *exponent * 10 + (*text - '0');
    if (negative) *exponent = -*exponent;
    return text;
}

bool nmi_parse_decimal(const char *text, struct decimal *number) {
    text += strspn(text, " \t");
    bool negative = *text == '-';
    text += negative || *text == '+';
    const char *point = skip_digits(text), *end = *point == '.' ? skip_digits(point + 1) : point;
    if (end - text == (*point == '.')) return false;
    int64_t exponent;
    const char *rest = parse_exponent(end, &exponent);
    if (!rest || rest[strspn(rest, " \t")]) return false;

    *number = (struct decimal){0};
    for (int64_t place = WHOLE_DIGITS - (point - text) - exponent; text < end; text++) {
        if (text == point) continue;
        if (*text != '0') {
            number->negative = negative; /* so -0 is not */
            if (place < 0) {
                memset(number->digits, 9, WHOLE_DIGITS);
                break;
            }
            if (place < DIGITS)
                number->digits[place] = (uint8_t)(*text - '0');
            else
                number->has_more = true;
        }
        place++;
    }
    return true;
}

struct decimal nmi_decimal_of(uint32_t whole) {
    struct decimal number = {0};
    for (int i = WHOLE_DIGITS - 1; i >= 0; i--, whole /= 10)
        number.digits[i] = (uint8_t)(whole % 10);
    return number;
}

static bool has_digits_from(const struct decimal *number, int first) {
    for (int i = first; i < DIGITS; i++)
        if (number->digits[i]) return true;
    return number->has_more;
}

bool nmi_is_whole(const struct decimal *number) { return !has_digits_from(number, WHOLE_DIGITS); }

static int64_t size_in_billionths(const struct decimal *number) {
    int64_t size = 0;
    for (int i = 0; i < BILLIONTH_DIGITS; i++) size = size * 10 + number->digits[i];
    return size;
}

int64_t nmi_billionths_below(const struct decimal *number) {
    int64_t size = size_in_billionths(number);
    return number->negative ? -size - has_digits_from(number, BILLIONTH_DIGITS) : size;
}

int64_t nmi_billionths(const struct decimal *number) {
    int64_t size = size_in_billionths(number) + (number->digits[BILLIONTH_DIGITS] >= 5);
    return number->negative ? -size : size;
}

/* With an exponent in place of the point, the locale has no say. */
double nmi_double_of(const struct decimal *number) {
    char text[DIGITS + sizeof "e-99"];
    for (int i = 0; i < DIGITS; i++) text[i] = (char)('0' + number->digits[i]);
    snprintf(text + DIGITS, sizeof text - DIGITS, "e-%d", DECIMALS);
    double size = strtod(text, NULL);
    return number->negative ? -size : size;
}

static void divide(uint32_t *digits, int count, int64_t divisor) {
    int64_t rest = 0;
    for (int i = 0; i < count; i++) {
        rest = rest * 10 + digits[i];
        digits[i] = (uint32_t)(rest / divisor);
        rest %= divisor;
    }
}

int64_t nmi_product(const struct decimal *a, int64_t a_unit, const struct decimal *b,
                    int64_t b_unit) {
    const int64_t most = INT64_C(1) << 60;
    uint32_t digits[2 * DIGITS] = {0};
    for (int i = 0; i < DIGITS; i++)
        for (int j = 0; a->digits[i] && j < DIGITS; j++)
            digits[i + j + 1] += (uint32_t)a->digits[i] * b->digits[j];
    for (int i = 2 * DIGITS - 1; i > 0; i--) {
        digits[i - 1] += digits[i] / 10;
        digits[i] %= 10;
    }
    /* Rounding down at each step gives what rounding down once would. */
    divide(digits, 2 * BILLIONTH_DIGITS, a_unit);
    divide(digits, 2 * BILLIONTH_DIGITS, b_unit);
    int64_t product = 0;
    for (int i = 0; i < 2 * BILLIONTH_DIGITS; i++) {
        if (product >= most / 10) return most;
        product = product * 10 + digits[i];
    }
    return product;
}

char *nmi_write_fixed(char *text, int64_t value, int decimals) {
    if (value < 0) *text++ = '-';
    uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    for (; decimals > 0 && size % 10 == 0; decimals--) size /= 10;
    char reversed[24];
    int count = 0;
    for (; size > 0 || count <= decimals; size /= 10) reversed[count++] = (char)('0' + size % 10);
    while (count > 0) {
        if (count == decimals) *text++ = '.';
        *text++ = reversed[--count];
    }
    return text;
}
