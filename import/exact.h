/* Sums on numbers as they were written, so that 0.3 m at 0.05 m a cell is six cells. */
#ifndef IMPORT_EXACT_H
#define IMPORT_EXACT_H

#include "read/text/decimal.h"

/* Perhaps between spaces. A size of 10^9 or more becomes 999999999, which is beyond every map. */
bool nmi_parse_decimal(const char *text, struct decimal *number);
struct decimal nmi_decimal_of(int32_t whole);
/* In billionths, rounded down or to the nearest. */
int64_t nmi_billionths_below(const struct decimal *number);
int64_t nmi_billionths(const struct decimal *number);
double nmi_double_of(const struct decimal *number);
/* (a / a_unit) * (b / b_unit), rounded down, and at most 2^60. Signs are ignored, and the units are
 * in billionths. */
int64_t nmi_product(const struct decimal *a, int64_t a_unit, const struct decimal *b,
                    int64_t b_unit);

#endif
