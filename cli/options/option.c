#include "options/option.h"

#include <string.h>

bool take_number(const char **text, uint64_t most, uint64_t *value) {
    const char *first = *text;
    for (*value = 0; **text >= '0' && **text <= '9'; ++*text) {
        uint64_t digit = (uint64_t)(**text - '0');
        if (*value > (most - digit) / 10) return false;
        *value = *value * 10 + digit;
    }
    return *text > first;
}

bool parse_whole(const char *text, int64_t least, int64_t most, int64_t *value) {
    uint64_t number;
    if (!take_number(&text, (uint64_t)most, &number) || *text) return false;
    *value = (int64_t)number;
    return *value >= least;
}

bool parse_pair(const char *text, const char *separators, int64_t *first, int64_t *second) {
    uint64_t number;
    if (!take_number(&text, INT32_MAX, &number) || !*text || !strchr(separators, *text))
        return false;
    *first = (int64_t)number;
    return parse_whole(text + 1 + strspn(text + 1, " "), 0, INT32_MAX, second);
}

bool as_text(const char *text, void *field) {
    *(const char **)field = text;
    return *text != '\0';
}

bool as_positive(const char *text, void *field) { return parse_whole(text, 1, INT64_MAX, field); }

bool as_amount(const char *text, void *field) { return parse_whole(text, 0, INT32_MAX, field); }
