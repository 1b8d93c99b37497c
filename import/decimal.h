/* Numbers as they were written, so that 0.3 m at 0.05 m a cell is six cells. */
#ifndef IMPORT_DECIMAL_H
#define IMPORT_DECIMAL_H

#include <stdbool.h>
#include <stdint.h>

enum { WHOLE_DIGITS = 9, DECIMALS = 39, DIGITS = WHOLE_DIGITS + DECIMALS };

/* A size of 10^9 or more is held as 999999999, which is beyond every map. */
struct decimal {
    bool negative;
    bool has_more;          /* digits other than 0 follow those that are held */
    uint8_t digits[DIGITS]; /* the most significant first */
};

/* Such as "-12.5", ".5" or "1e-3", perhaps between spaces, whatever the locale. */
bool nmi_parse_decimal(const char *text, struct decimal *number);
struct decimal nmi_decimal_of(uint32_t whole);
bool nmi_is_whole(const struct decimal *number);
/* In billionths, rounded down or to the nearest. */
int64_t nmi_billionths_below(const struct decimal *number);
int64_t nmi_billionths(const struct decimal *number);
double nmi_double_of(const struct decimal *number);
/* (a / a_unit) * (b / b_unit), rounded down, and at most 2^60. Signs are ignored, and the units are
 * in billionths. */
int64_t nmi_product(const struct decimal *a, int64_t a_unit, const struct decimal *b,
                    int64_t b_unit);
/* Writes value / 10^decimals with no needless zeros and no NUL, and returns the end. */
char *nmi_write_fixed(char *text, int64_t value, int decimals);

#endif
