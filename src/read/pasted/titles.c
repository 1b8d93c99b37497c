#include "read/pasted/titles.h"

static bool mostly_numbers(const struct line *line) {
    if (2 * line->numbers > line->words) return true;
    if (line->begins_in_prose || (line->has_prose && line->numbers == 0)) return false;
    return 2 * line->numeric >= line->characters;
}

/* S, E and R are common letters, so a word such as "Escape" needs more to count as a row. */
static bool mostly_drawn(const struct line *line) {
    return 2 * line->drawn >= line->characters && !line->is_markdown &&
           (line->has_ground || line->foreign_letters < 2);
}

/* Such as "Depot,4,0", "NA,NA" or "a,b,4,0". */
static bool holds_entry(const struct line *line, size_t values) {
    return line->is_binary || line->longest_run >= values ||
           (line->missing > 0 && 2 * (line->numbers + line->missing) >= line->words) ||
           (line->words == 4 && line->numbers == 2 && line->delimiters == 3);
}

bool nm_may_be_title(const struct line *line, enum data data) {
    if (data == DRAWN) return !mostly_drawn(line);
    return !mostly_numbers(line) && (data == DIGITS || !holds_entry(line, (size_t)data));
}
