#include "exact.h"

#include <stdlib.h>

/* The places that count in a double or a product. */
enum {
    WHOLE_DIGITS = 9,
    DECIMALS = 39,
    DIGITS = WHOLE_DIGITS + DECIMALS,
    BILLIONTH_DIGITS = WHOLE_DIGITS + 9
};

struct decimal nmi_decimal_of(int32_t whole) {
    char text[NM_NUMBER_SIZE];
    struct decimal number = {0};
    parse_decimal(text, write_decimal(whole, 0, text), &number);
    return number;
}

bool nmi_parse_decimal(const char *text, struct decimal *number) {
    text += strspn(text, " \t");
    size_t length = strcspn(text, " \t");
    if (text[length + strspn(text + length, " \t")] || !parse_decimal(text, length, number))
        return false;
    if (number->point > WHOLE_DIGITS)
        *number = nmi_decimal_of(number->is_negative ? -999999999 : 999999999);
    return true;
}

int64_t nmi_billionths_below(const struct decimal *number) {
    int64_t size = scaled_size(number, 9);
    return number->is_negative ? -size - has_more_decimals(number, 9) : size;
}

int64_t nmi_billionths(const struct decimal *number) {
    int64_t size = scaled_size(number, 9) + (digit_of(number, -10) >= 5);
    return number->is_negative ? -size : size;
}

static uint32_t digit_at(const struct decimal *number, int place) {
    return (uint32_t)digit_of(number, WHOLE_DIGITS - 1 - place);
}

/* With an exponent in place of the point, the locale has no say. */
double nmi_double_of(const struct decimal *number) {
    char text[DIGITS + sizeof "e-99"];
    for (int i = 0; i < DIGITS; i++) text[i] = (char)('0' + digit_at(number, i));
    snprintf(text + DIGITS, sizeof text - DIGITS, "e-%d", DECIMALS);
    double size = strtod(text, NULL);
    return number->is_negative ? -size : size;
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
        for (int j = 0; digit_at(a, i) && j < DIGITS; j++)
            digits[i + j + 1] += digit_at(a, i) * digit_at(b, j);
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
