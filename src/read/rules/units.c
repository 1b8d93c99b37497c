#include "read/rules/units.h"

#include <string.h>

/* a * b / c, or INT64_MAX if that is too large. Long multiplication by 16-bit digits keeps every
 * step within 64 bits, given that c is below 2^47. */
static int64_t scale(int64_t a, int64_t b, int64_t c, enum rounding rounding) {
    uint64_t divisor = (uint64_t)c, a_rest = (uint64_t)(a % c), part = 0, rest = 0;
    for (int shift = 48; shift >= 0; shift -= 16) {
        rest = (rest << 16) + a_rest * ((uint64_t)b >> shift & 0xFFFF);
        part = (part << 16) + rest / divisor;
        rest %= divisor;
    }
    part += rounding == ROUND_UP ? rest > 0 : rounding == ROUND_NEAREST && 2 * rest >= divisor;
    return a / c > (INT64_MAX - (int64_t)part) / b ? INT64_MAX : a / c * b + (int64_t)part;
}

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool nm_parse_billionths(const char *text, enum rounding rounding, int64_t *billionths) {
    bool has_digit = false, has_more = false;
    int64_t whole = 0, fraction = 0, place = BILLION;
    for (; is_digit(*text) && whole <= INT32_MAX; text++, has_digit = true)
        whole = whole * 10 + (*text - '0');
    for (text += *text == '.'; whole <= INT32_MAX && is_digit(*text); text++, has_digit = true) {
        place /= 10;
        fraction += place * (*text - '0');
        has_more |= place == 0 && *text != '0';
    }
    if (!has_digit || *text || whole > INT32_MAX) return false;
    *billionths = whole * BILLION + fraction + (has_more && rounding == ROUND_UP);
    return *billionths <= INT32_MAX * BILLION;
}

bool nm_parse_units(const nm_rules *rules, const char *text, enum rounding rounding,
                    int64_t *units) {
    int64_t billionths;
    bool is_whole_only = !rules_have_fractions(rules);
    if (!nm_parse_billionths(text, is_whole_only ? ROUND_UP : rounding, &billionths) ||
        (is_whole_only && billionths % BILLION))
        return false;
    *units = scale(billionths, rules->straight, rules->cell_size, rounding);
    return *units <= NM_MAX_TIMER;
}

nm_status nm_parse_minutes(const nm_rules *rules, const char *text, int64_t *minutes) {
    return nm_parse_units(nm_rules_or_default(rules), text, ROUND_DOWN, minutes)
               ? NM_OK
               : NM_ERROR_ARGUMENT;
}

/* Writes value / 10^decimals, with no zeros at the end of its fraction. */
static size_t write_decimal(int64_t value, int decimals, char *text) {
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

static size_t write_units(const nm_rules *rules, int64_t units, int decimals,
                          enum rounding rounding, char *text) {
    if (units < 0 || !rules_have_fractions(rules)) return write_decimal(units, 0, text);
    int64_t divisor = rules->straight * (decimals == 6 ? INT64_C(1000) : INT64_C(1000000));
    return write_decimal(scale(units, rules->cell_size, divisor, rounding), decimals, text);
}

size_t nm_format_minutes(const nm_rules *rules, int64_t minutes, char text[NM_NUMBER_SIZE]) {
    return write_units(nm_rules_or_default(rules), minutes, 6, ROUND_NEAREST, text);
}

size_t nm_format_least_timer(const nm_rules *rules, int64_t timer, char text[NM_NUMBER_SIZE]) {
    return write_units(nm_rules_or_default(rules), timer, 3, ROUND_UP, text);
}

double nm_minutes_value(const nm_rules *rules, int64_t minutes) {
    rules = nm_rules_or_default(rules);
    if (minutes < 0) return (double)minutes;
    return (double)minutes / rules->straight * ((double)rules->cell_size / (double)BILLION);
}
