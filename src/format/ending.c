/* Whether the text may end where it does. */
#include "format/reader.h"

bool nm_end_cases(nm_reader *reader, struct token end, const char *what, bool is_due) {
    const struct progress *progress = &reader->progress;
    if (progress->cases_read < progress->cases_promised)
        return nm_fail_expected(&reader->messages, end, "%s, as the count is %" PRId64, what,
                                progress->cases_promised);
    return (progress->cases_read == 0 || is_due) && nm_fail_empty(&reader->messages, end, what);
}
