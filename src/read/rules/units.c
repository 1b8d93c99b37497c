#include "read/rules/units.h"

#include "read/text/decimal.h"
#include "support/compiler.h"

/* a * b / c, or INT64_MAX if that is too large. Long multiplication by 16-bit digits keeps every
 * step within 64 bits, given that c is below 2^47. */
static int64_t scale(int64_t a, int64_t b, int64_t c, enum rounding rounding) {
    uint64_t divisor = (uint64_t)c, a_rest = (uint64_t)(a % c), part = 0, rest = 0;
    for (int shift = highest_bit((uint64_t)b) / 16 * 16; shift >= 0; shift -= 16) {
        rest = (rest << 16) + a_rest * ((uint64_t)b >> shift & 0xFFFF);
        part = (part << 16) + rest / divisor;
        rest %= divisor;
    }
    part += rounding == ROUND_UP ? rest > 0 : rounding == ROUND_NEAREST && 2 * rest >= divisor;
    return a / c > (INT64_MAX - (int64_t)part) / b ? INT64_MAX : a / c * b + (int64_t)part;
}

bool nm_parse_billionths(const char *text, enum rounding rounding, int64_t *billionths) {
    struct decimal number;
    size_t length = strspn(text, "0123456789.");
    if (text[length] || !parse_decimal(text, length, &number) ||
        scaled_size(&number, 0) > INT32_MAX)
        return false;
    *billionths = scaled_size(&number, 9) + (has_more_decimals(&number, 9) && rounding == ROUND_UP);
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
